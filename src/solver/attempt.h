#pragma once

#include <memory>
#include <optional>

#include "rubik/solver/solve.h"
#include "solver/shared/deadline.h"
#include "solver/two_phase/two_phase.h"

namespace rubik::solver {

/// One call of a solver: what is known of the position so far, and who is to be told.
class Attempt {
 public:
  /// Throws std::invalid_argument for a position that cannot be reached.
  Attempt(const Permutation& position, TableSource& tables, const Request& request);

  const Cubies& cube() const { return cube_; }
  const Request& request() const { return request_; }
  Metric metric() const { return request_.metric; }
  const Deadline& deadline() const { return deadline_; }
  TwoPhaseSearch& two_phase() { return two_phase_; }

  bool has_answer() const { return has_answer_; }
  const Answer& best() const { return best_; }
  bool is_within(int length) const { return has_answer_ && best_.length() <= length; }
  bool is_proved() const { return has_answer_ && best_.is_shortest(); }
  /// The lengths of solutions differ by multiples of this: every quarter turn changes the parity.
  int length_step() const { return metric() == Metric::QuarterTurn ? 2 : 1; }

  /// The solution as moves. Throws std::logic_error if it is wrong.
  Moves checked(const Turns& solution) const;
  /// Keeps the solution if it is the shortest so far. Throws std::logic_error if it is wrong.
  void offer(const Turns& solution);
  /// Records that no solution has fewer turns.
  void raise_bound(int length);

  /// Reports the best answer, and from now on every change to it.
  void start_reporting();
  /// Reports that `fraction` of some work is done, which began at Deadline::now() = `start`.
  void report(double fraction, double start, std::optional<TableId> table = {}) const;

  bool knows_huge_tables() const { return tables_.knows_huge_tables(); }
  /// Null if it cannot be had with that effort before `deadline` expires.
  std::shared_ptr<const Table> table(TableId id, Effort effort, const Deadline& deadline);

  Answer finish(Outcome outcome);
  /// Done if `succeeded`, or else whatever made the deadline expire.
  Answer finish_if(bool succeeded);

 private:
  void report_change() const;

  Permutation position_;
  Cubies cube_;
  TableSource& tables_;
  const Request& request_;
  Deadline deadline_;
  TwoPhaseSearch two_phase_{cube_};
  Answer best_;
  bool has_answer_ = false;
  bool reporting_ = false;
};

}  // namespace rubik::solver
