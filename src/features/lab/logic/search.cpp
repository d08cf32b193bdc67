#include "features/lab/logic/search.h"

namespace rubik::app {

group::SearchResult LabSearch::run(const Permutation& position, group::SearchGoal goal,
                                   const std::stop_token& stop) {
  if (goal == group::SearchGoal::Any) return {solvers_.solve(position, {.stop = stop}).moves};
  const solver::Metric metric = goal == group::SearchGoal::FewestFaceTurns
                                    ? solver::Metric::HalfTurn
                                    : solver::Metric::QuarterTurn;
  solver::Request request{.metric = metric,
                          .if_table_missing = solver::IfTableMissing::Stop,
                          .stop = stop,
                          .on_progress = [this](const solver::Progress& progress) {
                            const std::lock_guard lock{mutex_};
                            status_.progress = progress;
                          }};
  solver::Answer answer = solvers_.shortest(position, request);
  if (answer.outcome == solver::Outcome::NeedsTable &&
      wait_for_permission(info(optimal_table(metric)), stop)) {
    request.if_table_missing = solver::IfTableMissing::Build;
    const solver::Answer again = solvers_.shortest(position, request);
    if (again.length() < answer.length()) answer.moves = again.moves;
    answer.lower_bound = std::max(answer.lower_bound, again.lower_bound);
  }
  const std::lock_guard lock{mutex_};
  status_ = {};
  return {std::move(answer.moves), answer.lower_bound};
}

group::TurnsFound LabSearch::find(const group::TurnsWanted& wanted, const std::stop_token& stop) {
  group::TurnsFound found;
  solver::Question question;
  question.goal.patterns.emplace_back(wanted.target);
  question.goal.may_end_rotated = false;
  question.moves = wanted.layers;
  question.metric = wanted.metric;
  const solver::FindRequest request{
      .max_length = wanted.best - 1,
      .stop = stop,
      .on_solution =
          [&](const solver::Solution& solution) {
            found.turns = solution.moves;
            return false;
          },
      .on_progress =
          [&](const solver::FindProgress& progress) {
            const std::lock_guard lock{mutex_};
            status_ = {.work = group::WorkProgress{wanted.best, progress.length, progress.fraction},
                       .is_preparing = progress.table_bytes.has_value()};
          }};
  found.lower_bound = solvers_.find(question, request).lower_bound;
  report(std::nullopt);
  return found;
}

void LabSearch::report(std::optional<group::WorkProgress> work) {
  const std::lock_guard lock{mutex_};
  status_ = {.work = work};
}

LabSearch::Status LabSearch::status() const {
  const std::lock_guard lock{mutex_};
  return status_;
}

void LabSearch::allow_table() {
  const std::lock_guard lock{mutex_};
  status_.wanted_table.reset();
  permission_given_.notify_all();
}

bool LabSearch::wait_for_permission(const solver::TableInfo& table, const std::stop_token& stop) {
  std::unique_lock lock{mutex_};
  status_.wanted_table = table;
  return permission_given_.wait(lock, stop, [this] { return !status_.wanted_table; });
}

}  // namespace rubik::app
