#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/finder/filter.h"
#include "solver/finder/frontier.h"

namespace rubik::solver::finder {

/// Where the slow tables go.
struct Keeping {
  FinderCache* cache = nullptr;
  double slow_seconds = 0;
};

/// What one search aims at: patterns whose tokens are alike, and for each distance up to a depth a
/// filter of the arrangements that are within it. The depth grows as the searches call for it.
class Target {
 public:
  /// `alphabet` must outlive it.
  Target(const Alphabet& alphabet, std::vector<Tokens> patterns);
  Target(const Target&) = delete;
  Target& operator=(const Target&) = delete;

  /// The same for two targets whose filters would be.
  static Hash key_of(const Alphabet& alphabet, const std::vector<Tokens>& patterns);

  const Tracker& tracker() const { return tracker_; }
  bool is_goal(const Arrangement& arrangement) const;

  /// -1 with no filter.
  int depth() const { return static_cast<int>(filters_.size()) - 1; }
  const Filter& within(int distance) const { return filters_[distance]; }
  std::uint64_t bytes() const;

  struct Growth {
    /// In the time of one look-up.
    double cost = 0;
    /// At most.
    std::uint64_t bytes = 0;
    /// Of the filter; none if it comes from a step of the frontier.
    std::size_t words = 0;
  };
  /// What one more filter would take. Empty if it would tell nothing or not fit in `room` bytes.
  std::optional<Growth> next_growth(std::uint64_t room, const Keeping& keeping) const;
  /// False if the deadline expired. Throws std::bad_alloc.
  bool grow(const Growth& growth, const Keeping& keeping, const Work& work);

 private:
  double sequences_from_rim() const;
  bool widen_frontier(const Deadline& deadline);
  bool fill(Filter& filter, const Work& work) const;
  Hash key_of_next(std::size_t words) const;

  std::vector<Tokens> patterns_;
  Tracker tracker_;
  Frontier frontier_{tracker_};
  std::vector<Filter> filters_;
};

}  // namespace rubik::solver::finder
