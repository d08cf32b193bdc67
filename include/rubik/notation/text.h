// Text files as editors save them.
#pragma once

#include <cstddef>
#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>

#include "rubik/notation/diagnostic.h"

namespace rubik::notation {

inline constexpr std::size_t kMaxTextBytes = std::size_t{16} << 20U;

/// Valid UTF-8 with "\n" line ends and no byte-order mark, from UTF-8, UTF-16, UTF-32 or a
/// code page such as Shift-JIS or Windows-1252, with any line ends.
std::string decode_text(std::string_view bytes);

/// Reads and decodes a stream of at most kMaxTextBytes.
Parsed<std::string> read_text(std::istream& input);

/// Reads and decodes a file of at most kMaxTextBytes.
Parsed<std::string> read_text_file(const std::filesystem::path& path);

}  // namespace rubik::notation
