// Scrambles depend on the random numbers alone: not on the platform, nor on the tables at hand.
#pragma once

#include "rubik/core/move.h"
#include "rubik/core/random.h"
#include "rubik/solver/table.h"

namespace rubik::solver {

/// At most 21 face turns that lead to a position drawn uniformly from all positions.
Moves scramble(Random& random, TableSource& tables);

inline constexpr int kMaxExactDistance = 8;

/// `distance` face turns, 0 to kMaxExactDistance, that lead to a position which no fewer solve.
Moves scramble_at_distance(Random& random, int distance);

}  // namespace rubik::solver
