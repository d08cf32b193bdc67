#include "features/solve/logic/finder_search.h"

#include <algorithm>
#include <iterator>
#include <mutex>
#include <utility>

namespace rubik::app {

/// From the search's threads to the window's.
struct FinderSearch::Inbox {
  /// Returns whether there is room for more.
  bool post(const solver::Solution& answer) {
    // It is nothing to watch or to copy, and every longer one would pass through the goal.
    if (answer.length == 0) return false;
    const std::size_t width = to_string(answer).size();
    const std::lock_guard lock{mutex};
    answers.push_back(answer);
    widest_answer = std::max(widest_answer, width);
    return --room > 0;
  }

  void post(const solver::FindProgress& latest) {
    const std::lock_guard lock{mutex};
    progress = latest;
  }

  std::mutex mutex;
  std::vector<solver::Solution> answers;
  std::size_t room = 0;
  std::size_t widest_answer = 0;
  solver::FindProgress progress;
};

void FinderSearch::start(FinderQuery asked) {
  reset();
  phase_ = Phase::Running;
  ++number_;
  query_ = std::move(asked);
  inbox_ = std::make_shared<Inbox>();
  inbox_->room = most_answers;
  searching_.start([&solvers = workspace_.solvers, task = query_, limit = memory,
                    inbox = inbox_](std::stop_token stop) {
    return solvers.find(
        task.question,
        {.max_length = task.max_length,
         .memory = limit,
         .stop = std::move(stop),
         .on_solution = [&](const solver::Solution& answer) { return inbox->post(answer); },
         .on_progress = [&](const solver::FindProgress& latest) { inbox->post(latest); }});
  });
}

void FinderSearch::cancel() {
  if (!is_running()) return;
  searching_.cancel();
  empty_inbox();
  phase_ = Phase::Cancelled;
  if (!answers_.empty() || !progress_.unproved) return;
  phase_ = Phase::Unproved;
  answers_.push_back(*progress_.unproved);
  widest_answer_ = to_string(answers_.front()).size();
}

void FinderSearch::reset() {
  searching_.cancel();
  phase_ = Phase::Idle;
  answers_ = std::vector<solver::Solution>{};
  widest_answer_ = 0;
  progress_ = {};
}

bool FinderSearch::poll() {
  if (!is_running()) return false;
  try {
    const std::optional<solver::Findings> findings = searching_.take();
    empty_inbox();
    if (findings) finish(*findings);
  } catch (const std::bad_alloc&) {
    phase_ = Phase::OutOfMemory;
  }
  return is_running();
}

void FinderSearch::empty_inbox() {
  const std::lock_guard lock{inbox_->mutex};
  std::ranges::move(inbox_->answers, std::back_inserter(answers_));
  inbox_->answers.clear();
  widest_answer_ = inbox_->widest_answer;
  progress_ = inbox_->progress;
}

void FinderSearch::finish(const solver::Findings& findings) {
  reason_ = findings.reason;
  switch (findings.outcome) {
    case solver::FindOutcome::Done:
      phase_ = answers_.empty() ? Phase::NothingToDo : Phase::Done;
      if (findings.count >= most_answers) phase_ = Phase::ListFull;
      break;
    case solver::FindOutcome::Impossible: phase_ = Phase::Impossible; break;
    case solver::FindOutcome::NoneThatShort: phase_ = Phase::NoneThatShort; break;
    case solver::FindOutcome::TimeUp:
    case solver::FindOutcome::Cancelled: phase_ = Phase::Cancelled; break;
  }
}

}  // namespace rubik::app
