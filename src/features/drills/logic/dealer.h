#pragma once

#include "features/drills/logic/case_notes.h"

namespace rubik::app {

/// How a case stands beside the others of its set.
struct CaseStanding {
  /// Its mean time over the median of their means; 1 if it has no time.
  double slowness = 1;
  bool was_missed_last = false;
  /// How often it is to come up, where 1 is usual.
  double weight = 1;

  bool is_slow() const { return slowness >= 1.25; }
};

/// One for each of `cases`.
std::vector<CaseStanding> standings_of(const CaseList& cases, const CaseRecords& records);

/// Picks the cases of one drill. Each waits for a time that is shorter the more it weighs, with
/// enough chance in it that the next cannot be foreseen. None comes twice running.
class Dealer {
 public:
  explicit Dealer(CaseList cases) : cases_(std::move(cases)), last_dealt_(cases_.size()) {}

  const CaseList& cases() const { return cases_; }
  const tutor::cfop::Case& deal(const CaseRecords& records, Random& random);

 private:
  CaseList cases_;
  /// The value of deals_ when each last came.
  std::vector<std::optional<std::size_t>> last_dealt_;
  std::size_t deals_ = 0;
  bool last_was_recalled_ = false;
};

}  // namespace rubik::app
