#include "features/solve/logic/search.h"

#include <algorithm>
#include <mutex>
#include <utility>

#include "i18n/tr.h"

namespace rubik::app {

std::optional<solver::TableSize> table_worth_building(
    solver::Metric metric, double seconds_left,
    const std::function<bool(solver::TableId)>& is_built,
    const std::function<bool(solver::TableId)>& fits) {
  // A solution tends to turn up long before the end of a pass.
  constexpr double kMargin = 4;
  for (const solver::TableSize size : {solver::TableSize::Huge, solver::TableSize::Large}) {
    const solver::TableId id = solver::optimal_table(metric, size);
    if (is_built(id)) break;
    if (kMargin * solver::info(id).build_seconds < seconds_left && fits(id)) return size;
  }
  return std::nullopt;
}

/// The latest progress, from the search's thread to the window's.
struct Search::SharedProgress {
  std::optional<solver::Progress> exchange(std::optional<solver::Progress> progress) {
    const std::lock_guard lock{mutex};
    return std::exchange(latest, std::move(progress));
  }

  std::mutex mutex;
  std::optional<solver::Progress> latest;
};

void Search::start(const Permutation& position, Moves known) {
  reset();
  position_ = position;
  known_ = std::move(known);
  launch(Phase::Improving, {});
}

void Search::resume(const Permutation& position, const Moves& answer) {
  reset();
  position_ = position;
  record({.moves = answer});
}

void Search::prove(solver::Metric metric, solver::IfTableMissing if_missing) {
  metric_ = metric;
  has_tried_proof_ = true;
  if (is_shortest()) {
    stop();
  } else {
    launch(Phase::Proving, {.metric = metric, .if_table_missing = if_missing});
  }
}

void Search::launch(Phase phase, solver::Request request) {
  phase_ = phase;
  progress_ = {};
  better_table_.reset();
  error_.clear();
  shared_ = std::make_shared<SharedProgress>();
  request.on_progress = [shared = shared_](const solver::Progress& now) { shared->exchange(now); };
  searching_.start([&solvers = workspace_.solvers, position = position_, phase,
                    task = std::move(request)](std::stop_token stop) mutable {
    task.stop = std::move(stop);
    return phase == Phase::Proving ? solvers.shortest(position, task)
                                   : solvers.improve(position, task);
  });
}

void Search::stop() {
  prove_after_build_ = false;
  if (best().empty() && searching_.is_running()) {
    searching_.request_stop();
    return;
  }
  searching_.cancel();
  phase_ = Phase::Idle;
}

void Search::reset() {
  searching_.cancel();
  phase_ = Phase::Idle;
  prove_after_build_ = false;
  has_tried_proof_ = false;
  bounds_ = {};
  known_.clear();
  metric_ = solver::Metric::HalfTurn;
}

void Search::record(const solver::Answer& answer) {
  const Moves moves = simplified(answer.moves);
  if (!moves.empty() && !known_.empty()) record({.moves = std::exchange(known_, {})});
  for (const solver::Metric metric : {solver::Metric::HalfTurn, solver::Metric::QuarterTurn}) {
    Bounds& so_far = bounds_[static_cast<std::size_t>(metric)];
    if (so_far.best.empty() ||
        solver::length(moves, metric) < solver::length(so_far.best, metric)) {
      so_far.best = moves;
    }
    if (metric == metric_) so_far.lower_bound = std::max(so_far.lower_bound, answer.lower_bound);
  }
}

bool Search::poll() {
  try {
    poll_build();
    poll_search();
  } catch (const std::bad_alloc&) {
    error_ = tr("There is not enough memory for this search.");
    phase_ = Phase::Idle;
  }
  return searching_.is_running() || building_.is_running();
}

void Search::poll_search() {
  if (!searching_.is_running()) return;
  if (std::optional<solver::Progress> latest = shared_->exchange(std::nullopt)) {
    progress_ = *std::move(latest);
    record(progress_.best);
    // Once offered it stays, so that the button does not change under the pointer.
    if (!better_table_ && !progress_.table && progress_.seconds_left) {
      const auto is_built = [this](solver::TableId id) {
        return workspace_.solvers.status(id).is_built();
      };
      better_table_ = table_worth_building(metric_, *progress_.seconds_left, is_built,
                                           storage::Solvers::has_room_for);
    }
  }
  if (const std::optional<solver::Answer> answer = searching_.take()) {
    record(*answer);
    const bool needs_table = answer->outcome == solver::Outcome::NeedsTable;
    phase_ = needs_table ? Phase::AskingForTable : Phase::Idle;
  }
  // An earlier search may have found the answer that this one's bound now proves.
  if (is_shortest()) stop();
}

void Search::build(solver::TableSize size) {
  searching_.cancel();
  table_ = solver::optimal_table(metric_, size);
  phase_ = Phase::Idle;
  prove_after_build_ = true;
  build_start_ = workspace_.now;
  error_.clear();
  building_.start([&solvers = workspace_.solvers, table = table_](std::stop_token stop) {
    return solvers.build(table, {.stop = std::move(stop)});
  });
}

void Search::poll_build() {
  const std::optional<std::optional<std::string>> failure = building_.take();
  if (!failure) return;
  // A table that could not be stored still serves this run.
  if (std::exchange(prove_after_build_, false) && workspace_.solvers.status(table_).is_built()) {
    prove(metric_, solver::IfTableMissing::Continue);
  }
  error_ = failure->value_or("");
}

std::optional<Search::Build> Search::table_being_built() const {
  if (!building_.is_running()) return std::nullopt;
  const storage::TableStatus status = workspace_.solvers.status(table_);
  const double fraction = status.is_built() ? 1 : status.fraction;
  const double spent = workspace_.now - build_start_;
  // The stated time stands until enough is done to measure the pace.
  const double whole = fraction < 0.1 ? status.info.build_seconds : spent / fraction;
  return Build{status.info.bytes, fraction, whole * (1 - fraction)};
}

}  // namespace rubik::app
