#include "features/drills/logic/dealer.h"

#include <algorithm>

namespace rubik::app {

std::vector<CaseStanding> standings_of(const CaseList& cases, const CaseRecords& records) {
  constexpr double kUntriedWeight = 2;
  constexpr double kFading = 0.6;
  std::map<tutor::cfop::CaseSet, std::vector<double>> means;
  for (const auto& [id, record] : records) {
    if (const auto times = record.times()) {
      means[tutor::cfop::case_with_id(id)->set].push_back(static_cast<double>(times->mean()));
    }
  }
  for (auto& [set, list] : means) std::ranges::sort(list);

  std::vector<CaseStanding> standings;
  for (const tutor::cfop::Case* which : cases) {
    const CaseRecord& record = record_of(records, *which);
    CaseStanding& standing = standings.emplace_back();
    if (const auto times = record.times()) {
      const std::vector<double>& list = means[which->set];
      const double median = (list[(list.size() - 1) / 2] + list[list.size() / 2]) / 2;
      standing.slowness = static_cast<double>(times->mean()) / std::max(median, 1.0);
    }
    // A miss counts for less with each try that follows it.
    double misses = 0;
    for (const CaseTry& each : record.tries) misses = kFading * misses + (each.missed ? 1 : 0);
    standing.was_missed_last = !record.tries.empty() && record.tries.back().missed;
    standing.weight =
        record.tries.empty()
            ? kUntriedWeight
            : std::clamp(standing.slowness * standing.slowness, 0.5, 4.0) + 2 * misses;
  }
  return standings;
}

const tutor::cfop::Case& Dealer::deal(const CaseRecords& records, Random& random) {
  const std::vector<CaseStanding> standings = standings_of(cases_, records);
  // However long the list, a miss comes back while it is fresh; but misses never have every deal.
  const std::size_t recall_after = 3 + random.below(3);
  std::size_t best = 0;
  std::pair best_claim{false, 0.0};
  ++deals_;
  for (std::size_t each = 0; each < cases_.size(); ++each) {
    const std::size_t wait =
        last_dealt_[each] ? deals_ - *last_dealt_[each] : deals_ + cases_.size();
    if (wait == 1) continue;
    const bool is_recalled = standings[each].was_missed_last && last_dealt_[each] &&
                             wait >= recall_after && !last_was_recalled_;
    const double chance = 1 + static_cast<double>(random.below(1000)) / 500;
    const std::pair claim{is_recalled, standings[each].weight * static_cast<double>(wait) * chance};
    if (claim <= best_claim) continue;
    best = each;
    best_claim = claim;
  }
  last_was_recalled_ = best_claim.first;
  last_dealt_[best] = deals_;
  return *cases_[best];
}

}  // namespace rubik::app
