// The tables of the optimal search are Bloom filters of keys. A key's distance is the fewest turns
// that solve it between the two axial turns which it ignores. Each key within the table's reach
// sets some bits of one word, the more the nearer it is. So a word can wrongly show a key as near,
// which costs time, but never as far.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "rubik/solver/table.h"

namespace rubik::solver {

struct FilterDesign {
  static constexpr int kMostReach = 12;

  Metric metric;
  /// It holds the keys up to this distance,
  int reach;
  /// of which the farthest set this many bits each.
  int bits;
  std::uint64_t word_count;
};

/// `id` is any but the two-phase table's.
FilterDesign design_of(TableId id);

/// The words that belong to one row. A table starts with these, one word for each row.
struct RowWords {
  std::uint32_t first;
  std::uint32_t count;
};

/// A key's word, and a hash that chooses the bits in it.
struct Slot {
  std::uint32_t word;
  std::uint32_t hash;
};

/// The bits that a key of one distance sets. They include those of all greater distances.
struct BitPatterns {
  std::uint64_t of(std::uint32_t hash) const {
    return std::rotl(patterns[hash >> 24U], static_cast<int>(hash >> 18U & 63U));
  }

  std::array<std::uint64_t, 256> patterns;
};

/// Indexed by distance.
using PatternsByDistance = std::array<BitPatterns, FilterDesign::kMostReach + 1>;
PatternsByDistance patterns_for(const FilterDesign& design);

struct Kernel;

/// `words` must be all zero. Returns false if it was stopped.
bool fill_filter(std::span<std::uint64_t> words, const FilterDesign& design, const TableJob& job,
                 const Kernel& kernel);

/// Reads a table, in memory that it does not own.
class Filter {
 public:
  /// The table of 1 MB that is made in every run, for searches that have no other.
  static const Filter& nearby(Metric metric);

  Filter(const std::uint64_t* words, const FilterDesign& design)
      : words_(words), reach_(design.reach), patterns_(patterns_for(design)) {}

  int reach() const { return reach_; }
  const std::uint64_t* words() const { return words_; }

  /// False only if the key is farther than `distance`, which is from 0 to reach().
  bool may_be_within(int distance, Slot slot) const {
    return (patterns_[distance].of(slot.hash) & ~words_[slot.word]) == 0;
  }

 private:
  const std::uint64_t* words_;
  int reach_;
  PatternsByDistance patterns_;
};

}  // namespace rubik::solver
