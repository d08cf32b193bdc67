#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/finder/tracker.h"
#include "solver/finder/work.h"

namespace rubik::solver::finder {

/// Every arrangement within some distance of a goal, once each, by breadth-first search.
class Frontier {
 public:
  struct Entry {
    Hash hash = 0;
    Arrangement arrangement{};
    std::uint8_t distance = 0;
    /// The move that led here, unless it is a goal.
    Letter last = 0;
  };

  /// Bytes for each entry, at worst: its list and its set may both have just doubled.
  static constexpr std::size_t kEntryBytes = 2 * sizeof(Entry) + 4 * sizeof(Hash);

  /// `tracker` must outlive it.
  explicit Frontier(const Tracker& tracker) : tracker_(tracker) {}

  /// -1 until it has the goals.
  int radius() const { return static_cast<int>(starts_.size()) - 1; }
  std::span<const Entry> entries() const { return entries_; }
  /// Those from which a move can lead beyond the radius, and the moves that may.
  std::span<const Entry> rim() const;
  LetterSet ways_out(const Entry& entry) const;
  /// Of the arrangements that the last step met, the share that were known already.
  double repeats() const { return repeats_; }
  std::size_t bytes() const;

  void start_at(std::span<const Arrangement> goals);
  /// Adds one to the radius, unless the deadline expires first.
  bool step(const Deadline& deadline);

 private:
  /// Returns whether it is new.
  bool remember(Hash hash);
  void make_room(std::size_t entries);

  const Tracker& tracker_;
  /// By distance.
  std::vector<Entry> entries_;
  std::vector<std::size_t> starts_;
  /// The hashes, with open addressing.
  std::vector<Hash> known_;
  double repeats_ = 0;
};

}  // namespace rubik::solver::finder
