#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace rubik::control {

/// "1 turn", "12,000 turns".
inline std::string counted(std::size_t count, std::string_view noun) {
  std::string text = std::to_string(count);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
  return text + ' ' + std::string{noun} + (count == 1 ? "" : "s");
}

/// With its first letter, if that is ASCII, as a capital.
inline std::string capitalised(std::string_view text) {
  std::string result{text};
  if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') result[0] += 'A' - 'a';
  return result;
}

}  // namespace rubik::control
