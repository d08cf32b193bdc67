#include "rubik/tutor/plan.h"

#include <algorithm>
#include <limits>

#include "tutor/methods/beginner/steps.h"
#include "tutor/places.h"

namespace rubik::tutor {
namespace {

Step holding_step(const Cube& cube, Face base, Stage stage) {
  StepBuilder step{cube, base, stage, {normal(base)}};
  step.add(Reason::BaseDown, {holding_turn(cube, base)});
  return step.finish(Aim::Hold);
}

/// As a person would, it frees or tips a piece only when none can be placed at once.
std::vector<Step> sensible_steps(const Cube& cube, Face base) {
  std::vector<Step> steps = possible_steps(cube, base);
  const auto needs_preparing = [](const Step& step) { return piece_in_hand(step).has_value(); };
  if (!std::ranges::all_of(steps, needs_preparing)) std::erase_if(steps, needs_preparing);
  return steps;
}

/// The fewest turns that finish the stage, starting with this step.
std::size_t turns_to_finish(const Step& step) {
  const Moves moves = step.moves();
  const Cube cube = step.start.after(moves);
  if (stage_of(cube, step.base) != step.stage) return moves.size();
  if (const std::optional<Cell> piece = piece_in_hand(step)) {
    return moves.size() + turns_to_finish(piece_step(cube, step.base, step.stage, *piece));
  }
  std::size_t fewest = std::numeric_limits<std::size_t>::max();
  for (const Step& next : sensible_steps(cube, step.base)) {
    fewest = std::min(fewest, turns_to_finish(next));
  }
  return moves.size() + fewest;
}

}  // namespace

Moves Step::moves() const {
  Moves all;
  for (const Part& part : parts) all.insert(all.end(), part.moves.begin(), part.moves.end());
  return all;
}

std::optional<Cell> piece_in_hand(const Step& step) {
  if (step.aim != Aim::Free && step.aim != Aim::Tip) return std::nullopt;
  return step.pieces.front();
}

std::vector<Step> possible_steps(const Cube& cube, Face base) {
  const Stage stage = stage_of(cube, base);
  if (stage == Stage::Solved) return {};
  if (cube.side_of(base) != Face::D) return {holding_step(cube, base, stage)};
  if (stage > Stage::MiddleLayer) return {top_step(cube, base, stage)};

  std::vector<Step> steps;
  if (std::optional<Step> line_up = bottom_line_up(cube, base)) steps.push_back(*line_up);
  for (const Cell piece : unfinished_pieces(cube, stage, base)) {
    steps.push_back(piece_step(cube, base, stage, piece));
  }
  return steps;
}

std::optional<Step> next_step(const Cube& cube, Face base, std::optional<Cell> piece) {
  if (piece) {
    for (const Step& step : possible_steps(cube, base)) {
      if (step.pieces == std::vector{*piece}) return step;
    }
  }
  const std::vector<Step> steps = sensible_steps(cube, base);
  if (steps.empty()) return std::nullopt;
  if (steps.size() == 1) return steps.front();
  std::vector<std::size_t> lengths(steps.size());
  std::ranges::transform(steps, lengths.begin(), turns_to_finish);
  return steps[std::ranges::min_element(lengths) - lengths.begin()];
}

}  // namespace rubik::tutor
