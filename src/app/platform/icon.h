#pragma once

#include <string_view>

namespace rubik::app {

/// A picture that the build embeds.
std::string_view icon_file(std::string_view name);

}  // namespace rubik::app
