// Bringing a cube from the way it was held to the way that cases are seen.
#pragma once

#include <optional>

#include "rubik/core/cube.h"

namespace rubik::review {

/// The rotations that put `base` underneath, and `slot` at the front right; then the turn that
/// aligns the cross, if one does.
Moves setting_down(const Cube& cube, Face base, std::optional<Cell> slot = {});

}  // namespace rubik::review
