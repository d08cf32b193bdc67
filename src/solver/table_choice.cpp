#include "solver/table_choice.h"

#include <utility>

#include "solver/shared/table_words.h"

namespace rubik::solver {
namespace {

/// The lengths from which a table repays the time to get it.
struct Thresholds {
  int for_small;
  int for_stored;
  int for_building;
  int for_huge;
};

Thresholds thresholds(Metric metric) {
  return metric == Metric::HalfTurn ? Thresholds{13, 15, 16, 17} : Thresholds{15, 18, 19, 20};
}

}  // namespace

bool TableChoice::prepare_for(int length, double expected_seconds) {
  const Thresholds from = thresholds(attempt_.metric());
  // Without a table that knows the flips, some patterns are slow at any length.
  const bool worth_loading = length >= from.for_stored || expected_seconds > 0.5;
  const Effort effort = worth_loading ? Effort::Load : Effort::InMemory;
  if (get_huge(length >= from.for_huge)) return true;
  if (get(TableSize::Large, effort) || get(TableSize::Default, effort)) return true;

  if (length >= from.for_building) {
    if (get_huge(true)) return true;
    const IfTableMissing policy = attempt_.request().if_table_missing;
    if (policy == IfTableMissing::Stop) return attempt_.deadline().expired();
    if (policy == IfTableMissing::Build && !std::exchange(has_tried_building_, true) &&
        get(TableSize::Default, Effort::Build)) {
      return true;
    }
  }
  get(TableSize::Small, length >= from.for_small ? Effort::Build : effort);
  return true;
}

SearchTools TableChoice::tools() const {
  KeyTables::get();
  return {attempt_.metric(), reader_ ? &*reader_ : &Filter::nearby(attempt_.metric())};
}

bool TableChoice::get_huge(bool worth_loading) {
  // Loading it would use up a shorter limit.
  constexpr double kLeastSecondsLeft = 30;
  const bool loads = worth_loading && attempt_.deadline().seconds_left() >= kLeastSecondsLeft;
  return attempt_.knows_huge_tables() &&
         get(TableSize::Huge, loads ? Effort::Load : Effort::InMemory);
}

bool TableChoice::get(TableSize size, Effort effort) {
  const TableId id = optimal_table(attempt_.metric(), size);
  if (table_ && table_->id() == id) return true;
  std::shared_ptr<const Table> table = attempt_.table(id, effort, attempt_.deadline());
  if (!table) return false;
  table_ = std::move(table);
  reader_.emplace(words_of(*table_), design_of(id));
  return true;
}

}  // namespace rubik::solver
