#include "features/review/logic/solve_recorder.h"

#include <algorithm>
#include <cmath>

namespace rubik::app {

bool RecordedSolve::can_be_reviewed() const {
  return !start.is_solved() && turns.size() <= review::kMostMoves &&
         !std::ranges::all_of(turns, is_rotation, &play::TimedTurn::move);
}

std::optional<RecordedSolve> SolveRecorder::latest() const {
  if (current_.can_be_reviewed()) return current_;
  if (earlier_.can_be_reviewed()) return earlier_;
  const play::History& history = workspace().session.history();
  const auto turns = history.turns_since_jump();
  if (turns.size() > review::kMostMoves) return std::nullopt;
  RecordedSolve untimed{history.cube().after(inverse(turns)), history.scheme()};
  for (const Move move : turns) untimed.turns.push_back({move});
  return untimed.can_be_reviewed() ? std::optional{untimed} : std::nullopt;
}

void SolveRecorder::restart(const Cube& start) {
  if (current_.can_be_reviewed()) earlier_ = std::move(current_);
  current_ = {start, workspace().session.history().scheme()};
  set_up_at_ = workspace().now;
  clock_started_at_.reset();
}

void SolveRecorder::on_change(const Change& change) {
  const play::History& history = workspace().session.history();
  const std::size_t from = std::exchange(position_, history.position());
  Moves turns{change.turns.begin(), change.turns.end()};
  if (change.origin == kByHand && change.kind == Change::Kind::Seek) {
    // Undo and redo are turns like any other.
    const auto path = history.turns_between(std::min(from, position_), std::max(from, position_));
    if (path.size() == 1) turns = {position_ < from ? inverse(path[0]) : path[0]};
  }
  if (change.origin != kByHand || change.was_solved || turns.empty() ||
      current_.turns.size() + turns.size() > review::kMostMoves) {
    return restart(history.cube());
  }
  const double now = workspace().now;
  for (const Move move : turns) {
    if (!clock_started_at_ && !is_rotation(move)) {
      clock_started_at_ = now;
      current_.inspection = std::llround(1000 * (now - set_up_at_));
    }
    current_.turns.push_back({move, std::llround(1000 * (now - clock_started_at_.value_or(now)))});
  }
}

}  // namespace rubik::app
