#pragma once

#include <memory>
#include <optional>

#include "solver/attempt.h"
#include "solver/optimal/walker.h"

namespace rubik::solver {

/// Holds the best table that an optimal search has had reason to get.
class TableChoice {
 public:
  explicit TableChoice(Attempt& attempt) : attempt_(attempt) {}

  /// Returns false if the search is to stop for want of the default table.
  bool prepare_for(int length, double expected_seconds = 0);

  bool has_table() const { return reader_.has_value(); }
  /// Makes what every run needs once, so that a pass's time foretells the next one's.
  SearchTools tools() const;

 private:
  bool get(TableSize size, Effort effort);
  bool get_huge(bool worth_loading);

  Attempt& attempt_;
  std::shared_ptr<const Table> table_;
  std::optional<Filter> reader_;
  bool has_tried_building_ = false;
};

}  // namespace rubik::solver
