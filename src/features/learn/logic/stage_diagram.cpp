#include "features/learn/logic/stage_diagram.h"

#include <algorithm>

namespace rubik::app {
namespace {

Cube solved_on(Face base) {
  const auto frames = Rotation::all();
  return Cube{Permutation{},
              *std::ranges::find(frames, Face::D, [&](Rotation frame) { return frame(base); })};
}

}  // namespace

diagram::Mask StageDiagram::mask_of(const tutor::Method& method, std::size_t stage, Face base) {
  diagram::Mask mask;
  for (std::size_t home = 0; home < kStickerCount; ++home) {
    mask[home] = method.sticker_matters(home, stage, base);
  }
  return mask;
}

StageDiagram StageDiagram::of_goal(const tutor::Method& method, std::size_t stage, Face base) {
  using enum diagram::View;
  return {solved_on(base), base, mask_of(method, stage, base),
          method.stage(stage).is_underneath() ? CubeFromBelow : Cube};
}

StageDiagram StageDiagram::of_case(const tutor::Method& method, const tutor::Sequence& sequence,
                                   Face base) {
  using enum diagram::View;
  const std::size_t stage = index(sequence.stage);
  const auto side = sequence.moves.front().layer == Layer::L ? CubeFromLeft : Cube;
  return {diagram::case_of(sequence.moves, solved_on(base)), base, mask_of(method, stage, base),
          method.stage(stage).is_on_top() ? Top : side};
}

StageDiagram StageDiagram::of_step(const tutor::Method& method, const tutor::Method::Step& step,
                                   const Cube& cube) {
  const bool from_top =
      method.stage(step.stage).is_on_top() && step.kind != tutor::Method::Step::Kind::Hold;
  int rightwards = 0;
  for (const Cell home : step.pieces) rightwards += cube.pose(home)(home).x + cube.frame()(home).x;
  const diagram::View side = rightwards < 0 ? diagram::View::CubeFromLeft : diagram::View::Cube;
  return {cube, step.base, mask_of(method, step.stage, step.base),
          from_top ? diagram::View::Top : side};
}

}  // namespace rubik::app
