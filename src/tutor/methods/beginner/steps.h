// The rules of each stage. All of them expect the base underneath.
#pragma once

#include <algorithm>
#include <utility>

#include "rubik/tutor/plan.h"
#include "tutor/methods/method.h"
#include "tutor/places.h"

namespace rubik::tutor {

/// In the order of Stage.
std::vector<Method::Stage> beginner_stages();

/// Collects the parts of a step, and keeps the cube as they leave it.
class StepBuilder {
 public:
  StepBuilder(const Cube& cube, Face base, Stage stage, std::vector<Cell> pieces)
      : step_{.stage = stage, .base = base, .start = cube, .pieces = std::move(pieces)},
        cube_(cube) {}

  const Cube& cube() const { return cube_; }

  void add(Reason reason, Moves moves) {
    cube_.apply(moves);
    step_.parts.push_back({reason, std::move(moves)});
  }

  void run(SequenceId id) {
    step_.sequence = id;
    add(Reason::RunSequence, sequence(id).moves);
  }

  void run_other_way(SequenceId id) {
    Moves moves = sequence(id).moves;
    std::ranges::replace(moves, turn(Face::U), turn(Face::U, -1));
    step_.sequence = id;
    add(Reason::RunOtherWay, moves);
  }

  Step finish(Aim aim) {
    step_.aim = aim;
    return std::move(step_);
  }

 private:
  Step step_;
  Cube cube_;
};

/// The next step for one unfinished piece of the first three stages.
Step piece_step(const Cube& cube, Face base, Stage stage, Cell piece);
/// A turn of the bottom layer that starts the cross, if there is one.
std::optional<Step> bottom_line_up(const Cube& cube, Face base);
/// The next step of one of the last four stages.
Step top_step(const Cube& cube, Face base, Stage stage);

/// Every step that the method allows here: one for each piece that could be taken next.
std::vector<Step> possible_steps(const Cube& cube, Face base);
/// The piece on which the next step must go on working, if any.
std::optional<Cell> piece_in_hand(const Step& step);

}  // namespace rubik::tutor
