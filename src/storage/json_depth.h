#pragma once

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rubik::storage {

/// Json copies, compares and prints itself by recursion, so what is read must be shallow.
inline bool nests_too_deep(const nlohmann::json& value, int levels_left = 64) {
  if (!value.is_structured()) return false;
  return levels_left == 0 || std::any_of(value.begin(), value.end(), [&](const auto& child) {
           return nests_too_deep(child, levels_left - 1);
         });
}

}  // namespace rubik::storage
