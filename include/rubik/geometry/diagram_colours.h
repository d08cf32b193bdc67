// The sRGB colours that tell the parts of the mechanism apart.
#pragma once

#include <array>

#include "rubik/geometry/parts.h"

namespace rubik::geometry {

inline constexpr glm::vec3 kShellColour{0.93F, 0.24F, 0.72F};

constexpr glm::vec3 diagram_colour(PartKind kind) {
  constexpr std::array<glm::vec3, kPartKindCount> kByKind{{
      {0.13F, 0.80F, 0.90F},   // core
      {0.72F, 0.90F, 0.94F},   // shaft
      {0.50F, 0.53F, 0.60F},   // cap
      {0.33F, 0.35F, 0.41F},   // edge
      {0.25F, 0.265F, 0.31F},  // corner
      {0.80F, 0.82F, 0.86F},   // screw
      {0.90F, 0.74F, 0.36F},   // spring
  }};
  return kByKind[static_cast<std::size_t>(kind)];
}

}  // namespace rubik::geometry
