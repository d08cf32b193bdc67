#pragma once

#include <optional>

#include "session/activity.h"
#include "session/job.h"

namespace rubik::app {

/// Positions that are exactly a few face turns from solved.
class ShortPuzzles final : public Activity {
 public:
  struct Attempt {
    /// No shorter one exists.
    Moves solution;
    /// Where in the history the puzzle starts.
    std::size_t start = 0;
    /// Until the next turn.
    bool shows_hint = false;
  };

  explicit ShortPuzzles(const Feature& feature) : Activity(feature), feature_(feature) {}

  /// `distance` is from 1 to solver::kMaxExactDistance.
  void start(int distance);
  const std::optional<Attempt>& attempt() const { return attempt_; }
  bool is_solved() const { return attempt_ && workspace().session.cube().is_solved(); }
  /// In face turns, as the distance is: a half turn is one, and a slice two.
  std::size_t turns_used() const { return turns_of_centres().size(); }
  /// The next turn towards solved, as the cube is now held, if it has been asked for.
  std::optional<Move> hint() const;

  bool on_action(Action action) override;
  std::string turn_refusal() const override;
  std::string name_of(const JumpLabel& jump) const override;
  void on_change(const Change& change) override;
  void stop() override;
  Pace update() override;

 private:
  Moves turns_of_centres() const;

  const Feature& feature_;
  std::optional<Attempt> attempt_;
  Job<Moves> scramble_;
};

}  // namespace rubik::app
