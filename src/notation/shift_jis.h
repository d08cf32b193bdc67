#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rubik::notation {

/// UTF-8 from Windows' Shift-JIS (code page 932); empty if `bytes` is not that.
std::optional<std::string> from_shift_jis(std::string_view bytes);

}  // namespace rubik::notation
