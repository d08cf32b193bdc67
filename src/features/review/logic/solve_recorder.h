#pragma once

#include <optional>
#include <vector>

#include "review/attempt.h"
#include "session/activity.h"

namespace rubik::app {

/// Turns that were made in a row.
struct RecordedSolve {
  Cube start;
  /// The cube's own colours, if it has any.
  std::optional<Scheme> scheme;
  /// The clock starts with the first that is not a rotation.
  std::vector<play::TimedTurn> turns;
  /// From when the position was set up until then.
  play::Milliseconds inspection = 0;

  bool can_be_reviewed() const;
  review::Attempt attempt() const { return review::attempt_of(start, turns); }
};

/// Times all turns by hand, so that a solve can be reviewed although no timer ran.
class SolveRecorder final : public Activity {
 public:
  using Activity::Activity;

  /// Since the cube was last solved, or changed in any other way.
  const RecordedSolve& current() const { return current_; }
  /// That, or the one before it. Failing those, the history's last turns, which have no times.
  std::optional<RecordedSolve> latest() const;

  void on_change(const Change& change) override;

 private:
  void restart(const Cube& start);

  RecordedSolve current_;
  RecordedSolve earlier_;
  double set_up_at_ = 0;
  std::optional<double> clock_started_at_;
  std::size_t position_ = 0;
};

}  // namespace rubik::app
