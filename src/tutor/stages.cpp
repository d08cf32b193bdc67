#include <algorithm>
#include <cassert>

#include "rubik/tutor/method.h"
#include "tutor/places.h"

namespace rubik::tutor {
namespace {

bool is_finished(const Cube& cube, Cell home, Stage stage, Face base) {
  if (stage != Stage::TopCross && stage != Stage::TopFace) return is_home(cube, home);
  const Face top = opposite(base);
  return facing(cube, home, top) == cube.side_of(top);
}

}  // namespace

std::string_view name(Stage stage) {
  constexpr std::array<std::string_view, kStages.size() + 1> kNames{
      "Bottom cross", "Bottom corners", "Middle layer", "Top cross",
      "Top face",     "Top corners",    "Top edges",    "Solved"};
  return kNames[index(stage)];
}

std::array<Cell, 4> pieces_of(Stage stage, Face base) {
  assert(stage != Stage::Solved);
  constexpr std::array kDepths{1, 1, 0, -1, -1, -1, -1};
  constexpr std::array kBetweenTwoSides{false, true, true, false, true, true, false};
  std::array<Cell, 4> pieces;
  Cell side = normal(kFaces[(index(base) + 1) % kFaces.size()]);
  for (Cell& piece : pieces) {
    const Cell next_side = cross(normal(base), side);
    piece = kDepths[index(stage)] * normal(base) + side;
    if (kBetweenTwoSides[index(stage)]) piece = piece + next_side;
    side = next_side;
  }
  return pieces;
}

std::vector<Cell> unfinished_pieces(const Cube& cube, Stage stage, Face base) {
  std::vector<Cell> unfinished;
  for (const Cell home : pieces_of(stage, base)) {
    if (!is_finished(cube, home, stage, base)) unfinished.push_back(home);
  }
  return unfinished;
}

Stage stage_of(const Cube& cube, Face base) {
  for (const Stage stage : kStages) {
    for (const Cell home : pieces_of(stage, base)) {
      if (!is_finished(cube, home, stage, base)) return stage;
    }
  }
  return Stage::Solved;
}

bool matters(Cell home, Stage stage, Face base) {
  if (dot(home, home) <= 1) return true;
  return std::ranges::any_of(kStages, [&](Stage earlier) {
    return earlier <= stage && std::ranges::count(pieces_of(earlier, base), home) > 0;
  });
}

Face best_base(const Cube& cube, Face preferred) {
  Face best = preferred;
  Stage furthest = std::max(stage_of(cube, preferred), Stage::BottomCorners);
  for (const Face base : kFaces) {
    const Stage stage = stage_of(cube, base);
    if (stage <= furthest) continue;
    best = base;
    furthest = stage;
  }
  return best;
}

}  // namespace rubik::tutor
