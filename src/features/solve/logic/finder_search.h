#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "features/solve/logic/finder_options.h"
#include "session/job.h"
#include "session/workspace.h"

namespace rubik::app {

/// One search of the finder, run in the background, and the answers that it has given so far.
class FinderSearch {
 public:
  enum class Phase : std::uint8_t {
    Idle,
    Running,
    Done,
    /// The cube is at the goal.
    NothingToDo,
    ListFull,
    NoneThatShort,
    Impossible,
    Cancelled,
    /// Cancelled before any answer, so the list has the long one that was in hand.
    Unproved,
    OutOfMemory,
  };

  explicit FinderSearch(Workspace& workspace) : workspace_(workspace) {}

  /// Bytes for tables, in place of the finder's own limit.
  std::optional<std::uint64_t> memory;
  /// The search ends at this many.
  std::size_t most_answers = 10'000;

  void start(FinderQuery asked);
  /// Keeps what was found.
  void cancel();
  void reset();
  /// Takes in what the thread has found, and says whether it has more to do.
  bool poll();

  Phase phase() const { return phase_; }
  bool is_running() const { return phase_ == Phase::Running; }
  /// Grows with every start.
  std::size_t number() const { return number_; }
  /// Unless it is idle.
  const FinderQuery& query() const { return query_; }
  /// Shortest first.
  std::span<const solver::Solution> answers() const { return answers_; }
  /// How many characters the longest of them has.
  std::size_t widest_answer() const { return widest_answer_; }
  const solver::FindProgress& progress() const { return progress_; }
  /// Why it is impossible.
  const std::string& reason() const { return reason_; }

 private:
  struct Inbox;

  void empty_inbox();
  void finish(const solver::Findings& findings);

  Workspace& workspace_;
  Phase phase_ = Phase::Idle;
  std::size_t number_ = 0;
  FinderQuery query_;
  std::vector<solver::Solution> answers_;
  std::size_t widest_answer_ = 0;
  solver::FindProgress progress_;
  std::string reason_;
  std::shared_ptr<Inbox> inbox_;
  Job<solver::Findings> searching_;
};

}  // namespace rubik::app
