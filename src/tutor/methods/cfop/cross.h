#pragma once

#include "rubik/core/cube.h"

namespace rubik::tutor::cfop {

/// The fewest face turns, as the cube is held, that finish the cross round the centre `base`. Of
/// several it takes the one that is easiest on the fingers. Any thread may call it.
Moves shortest_cross(const Cube& cube, Face base);

}  // namespace rubik::tutor::cfop
