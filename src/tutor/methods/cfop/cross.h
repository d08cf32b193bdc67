#pragma once

#include <vector>

#include "rubik/core/cube.h"

namespace rubik::tutor::cfop {

/// How hard turns are on the fingers: what each side costs, by Face, and one more for a half turn.
int awkwardness(const Moves& moves, const std::array<int, 6>& by_side);

/// Every way to finish the cross round the centre `base` in the fewest face turns, as the cube is
/// held, those that are easiest on the fingers first. Any thread may call it.
std::vector<Moves> shortest_crosses(const Cube& cube, Face base);
inline Moves shortest_cross(const Cube& cube, Face base) {
  return shortest_crosses(cube, base).front();
}

}  // namespace rubik::tutor::cfop
