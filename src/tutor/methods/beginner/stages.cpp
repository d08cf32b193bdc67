#include <algorithm>
#include <cassert>

#include "tutor/methods/beginner/beginner.h"
#include "tutor/methods/beginner/steps.h"

namespace rubik::tutor {

std::vector<Method::Stage> beginner_stages() {
  using enum Method::Stage::Task;
  const auto edges = [](Cell layer) { return round_the_cube({layer + kLeft}); };
  const auto corners = [](Cell layer) { return round_the_cube({layer + kLeft + kBack}); };
  return {
      {tr_later("stage", "Bottom cross"), Build, edges(kDown),
       // Translators: {colour}, here and below, is a colour word as it is in the catalogue,
       // uninflected.
       tr_later("Make a {colour} cross underneath, with each of its four edges matching the centre "
                "above it too."),
       // Translators: {size}, here and below, is such as "size 6".
       tr_later("Make a flat cross round the {size} centre underneath, each edge flush with the "
                "centre above it too.")},
      {tr_later("stage", "Bottom corners"), Build, corners(kDown),
       tr_later("Add the four {colour} corners. That finishes the bottom layer."),
       tr_later("Add the four corners that have a {size} tile. That finishes the bottom layer.")},
      {tr_later("stage", "Middle layer"), Build, corners({}),
       tr_later("Put the four edges that have no {colour} between their centres. That finishes two "
                "layers."),
       tr_later("Put the four edges that have no {size} tile between their centres. That finishes "
                "two layers."),
       true},
      {tr_later("stage", "Top cross"), Orient, edges(kUp),
       tr_later("Make a {colour} cross on top. Its edges need not match the sides yet."),
       tr_later("Make a flat cross round the {size} centre on top. Its edges need not fit the "
                "sides yet."),
       true},
      {tr_later("stage", "Top face"), Orient, corners(kUp),
       tr_later("Twist the top corners until the whole top is {colour}. The sides can wait."),
       tr_later("Twist the top corners until the whole top is flat. The sides can wait."), true},
      {tr_later("stage", "Top corners"), Place, corners(kUp),
       tr_later("Move each top corner to the place where it matches the sides."),
       tr_later("Move each top corner to the place where it is flush with the sides.")},
      {tr_later("stage", "Top edges"), Place, edges(kUp),
       tr_later("Move the last edges home, and the cube is solved."),
       tr_later("Move the last edges home, and it is a cube again.")}};
}

std::string_view name(Stage stage) {
  return stage == Stage::Solved ? "Solved" : beginner_method()->stage(index(stage)).name.english;
}

std::string goal(Stage stage, Face base, const Wording& wording) {
  return beginner_method()->goal(index(stage), base, wording);
}

std::array<Cell, 4> pieces_of(Stage stage, Face base) {
  assert(stage != Stage::Solved);
  std::array<Cell, 4> pieces;
  std::ranges::transform(beginner_method()->units_of(index(stage), base), pieces.begin(),
                         [](const Method::Unit& unit) { return unit.front(); });
  return pieces;
}

std::vector<Cell> unfinished_pieces(const Cube& cube, Stage stage, Face base) {
  return beginner_method()->unfinished_pieces(cube, index(stage), base);
}

Stage stage_of(const Cube& cube, Face base) {
  return static_cast<Stage>(beginner_method()->stage_of(cube, base));
}

bool matters(Cell home, Stage stage, Face base) {
  return beginner_method()->matters(home, index(stage), base);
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
