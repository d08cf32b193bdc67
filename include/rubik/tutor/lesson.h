#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "rubik/tutor/plan.h"

namespace rubik::tutor {

class Follower;

enum class Verdict : std::uint8_t {
  /// The turn belongs to the step, which may move finished work for a while.
  OnPlan,
  StepDone,
  StageDone,
  /// Not the planned turn, but it spoils nothing: the plan now starts from here.
  OtherRoute,
  /// Finished work is out of place, and no step of the method is under way.
  Broken,
  /// It was broken, and is so no longer.
  Mended
};

/// Follows a learner's turns. It judges positions, not letters, so it makes no difference whether
/// a half turn is made in two quarters, or a sequence from another side or with wide turns.
class Lesson {
 public:
  /// The cube must be solvable.
  Lesson(const Cube& cube, Face base);

  Verdict follow(Move move);

  const Cube& cube() const { return cube_; }
  Face base() const;
  /// It does not fall back while a sequence is under way or work is broken.
  Stage stage() const { return step_ ? step_->stage : Stage::Solved; }
  /// Empty once the cube is solved.
  const std::optional<Step>& step() const { return step_; }
  /// How many of the step's turns have been made.
  std::size_t turns_made() const;
  /// The turns that finish the step from the present position, after a mistake too.
  Moves remaining() const;

  bool is_broken() const;
  /// The turns that lead back to the last position that was not broken.
  Moves way_back() const;
  /// The homes of the finished pieces that a mistake has moved.
  std::vector<Cell> broken_pieces() const;

 private:
  void become(Follower follower);

  /// Copies of a lesson share it, so a turn replaces it.
  std::shared_ptr<const Follower> follower_;
  /// References to these outlast a turn.
  Cube cube_;
  std::optional<Step> step_;
};

}  // namespace rubik::tutor
