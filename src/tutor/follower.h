#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "rubik/tutor/lesson.h"
#include "tutor/methods/method.h"

namespace rubik::tutor {

/// Follows a learner's turns through any method. It judges positions, not letters, so it makes no
/// difference whether a half turn is made in two quarters, or a sequence from another side or with
/// wide turns.
class Follower {
 public:
  /// A turn that left the plan, and the one that the plan had in its place.
  struct Slip {
    Move turned;
    Move wanted;
  };

  /// The cube must be solvable.
  Follower(std::shared_ptr<const Method> method, const Cube& cube, Face base);

  Verdict follow(Move move);

  const Method& method() const { return *method_; }
  const Cube& cube() const { return cube_; }
  Face base() const { return base_; }
  /// It does not fall back while a sequence is under way or work is broken.
  std::size_t stage() const { return step_ ? step_->stage : method_->stage_count(); }
  /// Empty once the cube is solved.
  const std::optional<Method::Step>& step() const { return step_; }
  /// How many of the step's turns have been made.
  std::size_t turns_made() const { return turns_made_; }
  /// The turns that finish the step from the present position, after a mistake too.
  Moves remaining() const;
  /// Those that the next turn is about. There must be a step.
  const std::vector<Cell>& pieces_in_hand() const;

  /// The turn that broke finished work, while that is so; otherwise the last, if it left the plan.
  const std::optional<Slip>& slip() const { return slip_; }
  bool is_broken() const { return !stray_.empty(); }
  /// The turns that lead back to the last position that was not broken.
  Moves way_back() const { return inverse(stray_); }
  /// The homes of the finished pieces that a mistake has moved.
  std::vector<Cell> broken_pieces() const;

 private:
  std::size_t stage_reached(const Cube& cube) const;
  std::vector<Cell> spoilt_pieces(const Cube& before, const Cube& now) const;
  void begin_step(std::optional<Cell> piece);
  Verdict finish_step();
  bool rejoin(const Method::Step& step, bool in_any_hold);
  bool rejoin_any_step();
  Verdict plan_again();
  Verdict judge();

  std::shared_ptr<const Method> method_;
  Cube cube_;
  Face base_;
  std::optional<Method::Step> step_;
  std::size_t turns_made_ = 0;
  Moves remaining_;
  /// The last position in which all finished work was in place.
  Cube whole_;
  /// Turns since the last position that was not broken.
  Moves stray_;
  std::optional<Slip> slip_;
};

}  // namespace rubik::tutor
