#include "solver/enumerate.h"

#include <array>
#include <cassert>
#include <set>

#include "solver/optimal/optimal.h"
#include "solver/table_choice.h"

namespace rubik::solver {
namespace {

/// Writes each run of turns about one axis in the one way that followers() allows.
Turns in_standard_order(const Turns& turns, Metric metric) {
  Turns ordered;
  for (auto turn = turns.begin(); turn != turns.end();) {
    const unsigned axis = axis_of(*turn);
    std::array<unsigned, 2> amounts{};
    for (; turn != turns.end() && axis_of(*turn) == axis; ++turn) {
      amounts[face_of(*turn) / kAxisCount] += *turn % 3 + 1;
    }
    for (unsigned side = 0; side < 2; ++side) {
      const unsigned amount = amounts[side] % 4;
      const auto clockwise = static_cast<Turn>(3 * (axis + side * kAxisCount));
      if (amount == 2 && metric == Metric::QuarterTurn) {
        ordered.insert(ordered.end(), 2, clockwise);
      } else if (amount != 0) {
        ordered.push_back(static_cast<Turn>(clockwise + amount - 1));
      }
    }
  }
  return ordered;
}

}  // namespace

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

  // Where the two ends of the search meet, turns may cancel, or be shared out in several ways.
  std::set<Turns> seen;
  const auto on_solution = [&](const Turns& solution) {
    const Turns turns = in_standard_order(solution, request.metric);
    if (turns.size() != solution.size() || !seen.insert(turns).second) return true;
    return found(attempt.checked(turns));
  };
  const double start = Deadline::now();
  const auto report = [&](double fraction) { attempt.report(fraction, start); };
  const PassResult pass = search_all(attempt.cube(), length, choice.tools(),
                                     {request.threads, attempt.deadline(), report}, on_solution);
  return attempt.finish_if(!pass.interrupted).outcome;
}

}  // namespace rubik::solver
