// Checks a plan by looking at stickers alone, without the tutor's own idea of progress.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "rubik/tutor/plan.h"

namespace rubik::testing {

/// The first stage after which a sticker must have its centre's colour, with the base underneath.
inline std::size_t stage_of_sticker(std::size_t sticker) {
  const Cell cell = sticker_cell(sticker);
  const bool corner = dot(cell, cell) == 3;
  if (cell.y < 0) return corner ? 1 : 0;
  if (cell.y == 0) return 2;
  if (sticker_face(sticker) == Face::U) return corner ? 4 : 3;
  return corner ? 5 : 6;
}

/// How many stages are finished on a cube that is held base down.
inline std::size_t stages_finished(const Cube& cube) {
  const Facelets seen = cube.facelets();
  std::size_t finished = tutor::kStages.size();
  for (std::size_t sticker = 0; sticker < kStickerCount; ++sticker) {
    if (seen[sticker] != sticker_face(sticker)) {
      finished = std::min(finished, stage_of_sticker(sticker));
    }
  }
  return finished;
}

/// The first promise that the steps break, or nothing.
inline std::string fault_in(const std::vector<tutor::Step>& steps, Cube cube) {
  std::size_t finished = 0;
  for (const tutor::Step& step : steps) {
    const Moves moves = step.moves();
    if (moves.empty()) return "a step has no turns";
    if (step.start != cube) return "a step starts from another position";
    if (std::ranges::adjacent_find(moves, {}, &Move::layer) != moves.end()) {
      return "adjacent turns of one layer in " + to_string(moves);
    }
    if (step.aim != tutor::Aim::Hold && index(step.stage) != stages_finished(cube)) {
      return "a step belongs to another stage";
    }
    cube.apply(moves);
    if (cube.side_of(step.base) != Face::D) return "the base is not underneath";
    if (stages_finished(cube) < finished) return to_string(moves) + " spoils an earlier stage";
    finished = stages_finished(cube);
  }
  return cube.is_solved() ? "" : "the cube is not solved";
}

/// Uniformly random, and held in any of the 24 ways.
inline Cube random_cube(Random& random) {
  const Permutation facets = permutation_of(random_pieces(random));
  return Cube{facets, Rotation::all()[random.below(Rotation::all().size())]};
}

}  // namespace rubik::testing
