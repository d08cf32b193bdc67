// Checks a plan by looking at stickers alone, without the tutor's own idea of progress.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "tutor/methods/method.h"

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

/// 0 without a cross, then 1 to 5 as the slots fill, 6 with the top oriented and 7 when solved. The
/// cube is held base down.
inline int cfop_progress(const Cube& cube) {
  const std::size_t finished = stages_finished(cube);
  if (finished == 0) return 0;
  if (finished >= 3) return finished == 7 ? 7 : finished >= 5 ? 6 : 5;
  const Facelets seen = cube.facelets();
  int progress = 1;
  for (const Cell slot : {Cell{1, 0, 1}, Cell{1, 0, -1}, Cell{-1, 0, 1}, Cell{-1, 0, -1}}) {
    bool filled = true;
    for (std::size_t sticker = 0; sticker < kStickerCount; ++sticker) {
      const Cell cell = sticker_cell(sticker);
      const bool in_slot = cell.x == slot.x && cell.z == slot.z && cell.y < 1;
      filled = filled && (!in_slot || seen[sticker] == sticker_face(sticker));
    }
    progress += filled ? 1 : 0;
  }
  return progress;
}

/// The same for CFOP, in which each stage takes at most `looks` algorithms for one piece of work.
inline std::string fault_in_cfop(const std::vector<tutor::Method::Step>& steps, Cube cube,
                                 int looks) {
  using Kind = tutor::Method::Step::Kind;
  constexpr std::array<std::size_t, 7> kStageAt{0, 1, 1, 1, 1, 2, 3};
  int steps_without_progress = 0;
  for (const tutor::Method::Step& step : steps) {
    const Moves moves = step.moves();
    if (moves.empty()) return "a step has no turns";
    if (step.start != cube) return "a step starts from another position";
    if (std::ranges::adjacent_find(moves, {}, &Move::layer) != moves.end()) {
      return "adjacent turns of one layer in " + to_string(moves);
    }
    cube.apply(moves);
    if (cube.side_of(step.base) != Face::D) return "the base is not underneath";
    if (step.kind == Kind::Hold) continue;
    const int before = cfop_progress(step.start);
    if (step.stage != kStageAt.at(before)) return "a step belongs to another stage";
    if (cfop_progress(cube) < before) return to_string(moves) + " spoils earlier work";
    steps_without_progress = cfop_progress(cube) > before ? 0 : steps_without_progress + 1;
    // Both pieces of a pair may need lifting out.
    const int allowed = step.kind == Kind::Prepare ? 2 : step.stage >= 2 ? looks - 1 : 0;
    if (steps_without_progress > allowed) return to_string(moves) + " achieves nothing";
  }
  return cube.is_solved() ? "" : "the cube is not solved";
}

/// Uniformly random, and held in any of the 24 ways.
inline Cube random_cube(Random& random) {
  const Permutation facets = permutation_of(random_pieces(random));
  return Cube{facets, Rotation::all()[random.below(Rotation::all().size())]};
}

}  // namespace rubik::testing
