// The sRGB colours that tell the parts of the mechanism apart.
#pragma once

#include <array>

#include "rubik/geometry/parts.h"

namespace rubik::geometry {

/// The edges' feet. The corners' are paler, so that the shell is seen to be split.
inline constexpr glm::vec3 kShellColour{0.93F, 0.20F, 0.68F};
inline constexpr glm::vec3 kCornerShellColour{0.98F, 0.58F, 0.88F};

constexpr glm::vec3 foot_colour(PartKind kind) {
  return kind == PartKind::Corner ? kCornerShellColour : kShellColour;
}

constexpr glm::vec3 diagram_colour(PartKind kind) {
  constexpr std::array<glm::vec3, kPartKindCount> kByKind{{
      {0.10F, 0.80F, 0.92F},  // core
      {0.62F, 0.86F, 0.92F},  // shaft
      {0.70F, 0.72F, 0.76F},  // cap
      {0.42F, 0.45F, 0.54F},  // edge
      {0.31F, 0.33F, 0.41F},  // corner
      {0.60F, 0.62F, 0.66F},  // screw
      {0.92F, 0.72F, 0.30F},  // spring
  }};
  return kByKind[static_cast<std::size_t>(kind)];
}

}  // namespace rubik::geometry
