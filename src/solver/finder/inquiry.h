#pragma once

#include <atomic>
#include <optional>

#include "rubik/solver/solve.h"
#include "solver/finder/tables.h"

namespace rubik::solver::finder {

/// One call of the finder: it tries one length after another, and tells the caller what it finds.
class Inquiry {
 public:
  Inquiry(const Question& question, const Plan& plan, const FindRequest& request,
          Deadline deadline);

  /// `optimal` has the tables of the optimal solver.
  Findings run(Tables& tables, TableSource& optimal);

 private:
  /// These return whether they got to the end.
  bool sweep_length(Tables& tables, std::span<Target* const> targets);
  bool enumerate_length(const Permutation& position, TableSource& optimal);
  void find_shortest(const Permutation& position, TableSource& optimal);

  /// The longest that is still to be tried.
  int last_length() const;
  Request optimal_request();
  /// Returns whether more are wanted. One that is `aim`'s to report, if any is given.
  bool offer(Solution solution, const Aim* aim = nullptr);
  Work work(std::optional<std::uint64_t> table_bytes, double start, double done = 0,
            double share = 1);
  void report(FindProgress progress);
  /// As Findings::unproved.
  std::optional<Solution> unproved();

  const Question& question_;
  const Plan& plan_;
  const FindRequest& request_;
  Deadline deadline_;
  /// That which is being tried.
  int length_ = 0;
  Findings findings_;
  /// Other threads may be counting while the calling one reports.
  std::atomic<bool> has_found_ = false;
  bool has_enough_ = false;
  double start_ = Deadline::now();
  double last_report_ = start_;
  bool has_sought_unproved_ = false;
  std::optional<Solution> unproved_;
};

}  // namespace rubik::solver::finder
