#include "solver/enumerate.h"

#include <cassert>

#include "solver/optimal/optimal.h"
#include "solver/table_choice.h"

namespace rubik::solver {

Outcome for_each_solution(const Permutation& position, int length, TableSource& tables,
                          const Request& request, const std::function<bool(const Moves&)>& found) {
  assert(length >= 0 && length <= int{SearchNode::kMaxTurns});
  Attempt attempt{position, tables, request};
  if (length > request.max_length.value_or(length)) return Outcome::NoneThatShort;
  if ((length - attempt.best().lower_bound) % attempt.length_step() != 0) return Outcome::Done;
  attempt.raise_bound(length);
  attempt.start_reporting();
  TableChoice choice{attempt};
  if (!choice.prepare_for(length)) return Outcome::NeedsTable;
  if (attempt.deadline().expired()) return attempt.finish_if(false).outcome;

  const auto on_solution = [&](const Turns& turns) { return found(attempt.checked(turns)); };
  const double start = Deadline::now();
  const auto report = [&](double fraction) { attempt.report(fraction, start); };
  const PassResult pass = search_all(attempt.cube(), length, choice.tools(),
                                     {request.threads, attempt.deadline(), report}, on_solution);
  return attempt.finish_if(!pass.interrupted).outcome;
}

}  // namespace rubik::solver
