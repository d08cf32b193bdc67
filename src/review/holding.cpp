#include "review/holding.h"

#include "core/rotation_turns.h"
#include "review/progress.h"

namespace rubik::review {

Moves setting_down(const Cube& cube, Face base, std::optional<Cell> slot) {
  constexpr Cell kFrontRight = normal(Face::F) + normal(Face::R);
  std::optional<Moves> fewest;
  for (const Rotation frame : Rotation::all()) {
    if (frame(base) != Face::D || (slot && frame(*slot) != kFrontRight)) continue;
    Moves rotations = rotations_between(cube.frame(), frame);
    if (!fewest || rotations.size() < fewest->size()) fewest = std::move(rotations);
  }
  Moves moves = std::move(fewest).value_or(Moves{});
  if (const int offset = cross_offset(base, cube.facets()).value_or(0); offset != 0) {
    moves.push_back(turn(Face::D, offset));
  }
  return moves;
}

}  // namespace rubik::review
