#include <atomic>
#include <chrono>
#include <mutex>
#include <thread>

#include "solver/finder/inquiry.h"

namespace rubik::solver {

struct Finder::State {
  TableSource& optimal;
  finder::Keeping keeping;
  /// Held for the whole of a search.
  std::mutex mutex;
  std::unique_ptr<finder::Tables> tables;
  std::atomic<bool> is_release_due = false;

  void release_if_due() {
    if (!is_release_due) return;
    const std::unique_lock lock{mutex, std::try_to_lock};
    if (lock && is_release_due.exchange(false)) tables.reset();
  }
};

Finder::Finder(TableSource& tables, FinderCache* cache, double slow_seconds)
    : state_(new State{tables, {cache, slow_seconds}}) {}

Finder::~Finder() = default;

Findings Finder::find(const Question& question, const FindRequest& request) {
  const Deadline deadline{request.stop, request.seconds};
  std::unique_lock lock{state_->mutex, std::defer_lock};
  while (!lock.try_lock()) {
    if (deadline.expired()) {
      return {deadline.cancelled() ? FindOutcome::Cancelled : FindOutcome::TimeUp};
    }
    std::this_thread::sleep_for(std::chrono::milliseconds{2});
  }
  // They are put back only if nothing is thrown, which may have left one half made.
  std::unique_ptr<finder::Tables> tables = std::move(state_->tables);
  if (!tables || !tables->serves(question)) {
    tables = std::make_unique<finder::Tables>(question.moves, question.metric, state_->keeping);
  }
  const auto plan = finder::plan_for(question, tables->alphabet(), tables->subgroup());
  const Findings findings =
      plan ? finder::Inquiry{question, *plan, request, deadline}.run(*tables, state_->optimal)
           : Findings{.outcome = FindOutcome::Impossible, .reason = plan.error()};
  state_->tables = std::move(tables);
  lock.unlock();
  state_->release_if_due();
  return findings;
}

void Finder::release() {
  state_->is_release_due = true;
  state_->release_if_due();
}

}  // namespace rubik::solver
