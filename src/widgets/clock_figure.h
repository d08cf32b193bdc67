#pragma once

#include <algorithm>
#include <string>

namespace rubik::app {

/// Digits differ in width, so a running clock is centred as if they were all noughts.
inline std::string with_noughts(std::string figure) {
  std::ranges::replace_if(
      figure, [](char each) { return each >= '0' && each <= '9'; }, '0');
  return figure;
}

}  // namespace rubik::app
