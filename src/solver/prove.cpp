#include <algorithm>

#include "solver/optimal.h"
#include "solver/strategy.h"
#include "solver/words.h"

namespace rubik::solver {
namespace {

/// The lengths from which a table repays the time to get it.
struct Thresholds {
  int for_small;
  int for_stored;
  int for_building;
};

Thresholds thresholds(Metric metric) {
  return metric == Metric::HalfTurn ? Thresholds{13, 15, 16} : Thresholds{15, 18, 19};
}

/// How many times longer each pass takes than the one before.
double growth_of(Metric metric) { return metric == Metric::HalfTurn ? 13.3 : 88; }

/// Holds the best table that the search has had reason to get.
class TableChoice {
 public:
  explicit TableChoice(Attempt& attempt) : attempt_(attempt) {}

  /// Returns false if the search is to stop for want of the default table.
  bool prepare_for(int length, double expected_seconds = 0) {
    const Thresholds from = thresholds(attempt_.metric());
    // Without a table that knows the flips, some patterns are slow at any length.
    const bool worth_loading = length >= from.for_stored || expected_seconds > 0.5;
    const Effort effort = worth_loading ? Effort::Load : Effort::InMemory;
    if (get(TableSize::Large, effort) || get(TableSize::Default, effort)) return true;

    if (length >= from.for_building) {
      const IfTableMissing policy = attempt_.request().if_table_missing;
      if (policy == IfTableMissing::Stop) return attempt_.watch().expired();
      if (policy == IfTableMissing::Build && !std::exchange(has_tried_building_, true) &&
          get(TableSize::Default, Effort::Build)) {
        return true;
      }
    }
    get(TableSize::Small, length >= from.for_small ? Effort::Build : effort);
    return true;
  }

  SearchTools tools() const { return {attempt_.metric(), reader_ ? &*reader_ : nullptr}; }

 private:
  bool get(TableSize size, Effort effort) {
    const TableId id = optimal_table(attempt_.metric(), size);
    if (table_ && table_->id() == id) return true;
    std::shared_ptr<const Table> table = attempt_.table(id, effort, attempt_.watch());
    if (!table) return false;
    table_ = std::move(table);
    reader_.emplace(words_of(*table_), design_of(id));
    return true;
  }

  Attempt& attempt_;
  std::shared_ptr<const Table> table_;
  std::optional<CosetTable> reader_;
  bool has_tried_building_ = false;
};

/// Before a long pass, two-phase search gets a small share of its time: a shorter answer is worth
/// showing, and one of the very length to be searched saves the pass.
void shorten_before_pass(Attempt& attempt, double pass_seconds) {
  const double seconds = pass_seconds / 12;
  if (seconds < 0.1) return;
  shorten(attempt, {.target = attempt.best().lower_bound}, attempt.watch().within(seconds));
}

/// Searches the length of the lower bound, and returns the seconds that it took.
double run_pass(Attempt& attempt, const SearchTools& tools, const Watch& watch) {
  const int length = attempt.best().lower_bound;
  const double start = Watch::now();
  const PassResult pass = search_length(attempt.cube(), length, tools,
                                        {attempt.request().threads, watch, [&](double fraction) {
                                           attempt.report(fraction, start);
                                         }});
  if (pass.solution) {
    attempt.offer(*pass.solution);
  } else if (!pass.interrupted) {
    attempt.raise_bound(length + 1);
  }
  return Watch::now() - start;
}

}  // namespace

bool prove_at_once(Attempt& attempt, int max_length) {
  constexpr double kMomentSeconds = 0.12;
  TableChoice tables{attempt};
  tables.prepare_for(0);
  if (tables.tools().table == nullptr) return false;

  // A pass that takes longer than foreseen is mostly worth finishing.
  const Watch watch = attempt.watch().within(3 * kMomentSeconds);
  double last_pass_seconds = 0;
  while (!attempt.is_proved() && attempt.best().lower_bound <= max_length && !watch.expired() &&
         last_pass_seconds * growth_of(attempt.metric()) < kMomentSeconds) {
    last_pass_seconds = run_pass(attempt, tables.tools(), watch);
  }
  if (attempt.is_proved()) attempt.start_reporting();
  return attempt.is_proved();
}

Answer prove(Attempt& attempt, int max_length) {
  TableChoice tables{attempt};
  double last_pass_seconds = 0;
  while (!attempt.is_proved()) {
    const int length = attempt.best().lower_bound;
    if (length > max_length) break;
    if (attempt.watch().expired()) return attempt.finish_if(false);
    const double expected_seconds = last_pass_seconds * growth_of(attempt.metric());
    if (!tables.prepare_for(length, expected_seconds)) return attempt.finish(Outcome::NeedsTable);
    shorten_before_pass(attempt, expected_seconds);
    if (attempt.is_proved() || attempt.watch().expired()) continue;
    last_pass_seconds = run_pass(attempt, tables.tools(), attempt.watch());
  }
  return attempt.finish(attempt.is_within(max_length) ? Outcome::Done : Outcome::NoneThatShort);
}

}  // namespace rubik::solver
