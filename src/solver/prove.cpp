#include <cmath>

#include "solver/optimal/optimal.h"
#include "solver/strategy.h"
#include "solver/table_choice.h"

namespace rubik::solver {
namespace {

/// Before a long pass, two-phase search gets a small share of its time: a shorter answer is worth
/// showing, and one of the very length to be searched saves the pass.
void shorten_before_pass(Attempt& attempt, double pass_seconds) {
  const double seconds = pass_seconds / 12;
  if (seconds < 0.1) return;
  shorten(attempt, {.target = attempt.best().lower_bound}, attempt.deadline().within(seconds));
}

/// Searches one length after another, from the lower bound, until the answer is proved, the bound
/// passes `max_length` or the deadline expires. Before each pass, `goes_on` is asked with the
/// seconds that the pass is expected to take.
void deepen(Attempt& attempt, int max_length, const TableChoice& tables, const Deadline& deadline,
            const std::function<bool(double)>& goes_on) {
  double expected_seconds = 0;
  while (!attempt.is_proved() && attempt.best().lower_bound <= max_length && !deadline.expired() &&
         goes_on(expected_seconds)) {
    const int length = attempt.best().lower_bound;
    const SearchTools tools = tables.tools();
    const double start = Deadline::now();
    const auto report = [&](double fraction) { attempt.report(fraction, start); };
    const PassResult pass =
        search_length(attempt.cube(), length, tools, {attempt.request().threads, deadline, report});
    if (pass.solution) {
      attempt.offer(*pass.solution);
    } else if (!pass.interrupted) {
      attempt.raise_bound(length + 1);
    }
    expected_seconds = (Deadline::now() - start) *
                       std::pow(growth_per_turn(attempt.metric()), attempt.length_step());
  }
}

}  // namespace

bool prove_at_once(Attempt& attempt, int max_length) {
  constexpr double kMomentSeconds = 0.12;
  TableChoice tables{attempt};
  tables.prepare_for(0);
  if (!tables.has_table()) return false;

  // A pass that takes longer than foreseen is mostly worth finishing.
  deepen(attempt, max_length, tables, attempt.deadline().within(3 * kMomentSeconds),
         [](double expected_seconds) { return expected_seconds < kMomentSeconds; });
  if (attempt.is_proved()) attempt.start_reporting();
  return attempt.is_proved();
}

Answer prove(Attempt& attempt, int max_length) {
  TableChoice tables{attempt};
  bool needs_table = false;
  deepen(attempt, max_length, tables, attempt.deadline(), [&](double expected_seconds) {
    needs_table = !tables.prepare_for(attempt.best().lower_bound, expected_seconds);
    if (!needs_table) shorten_before_pass(attempt, expected_seconds);
    return !needs_table && !attempt.is_proved() && !attempt.deadline().expired();
  });
  if (needs_table) return attempt.finish(Outcome::NeedsTable);
  if (!attempt.is_proved() && attempt.best().lower_bound <= max_length)
    return attempt.finish_if(false);
  return attempt.finish(attempt.is_within(max_length) ? Outcome::Done : Outcome::NoneThatShort);
}

}  // namespace rubik::solver
