#include "solver/optimal/filter.h"

#include <cassert>
#include <vector>

#include "rubik/core/random.h"
#include "solver/optimal/kernel.h"

namespace rubik::solver {
namespace {

constexpr std::uint64_t words_in(std::uint64_t megabytes) { return megabytes * 1'000'000 / 8; }

struct OwnedFilter {
  explicit OwnedFilter(const FilterDesign& design)
      : words(design.word_count), filter(words.data(), design) {
    fill_filter(words, design, {.threads = 1}, best_kernel());
  }

  std::vector<std::uint64_t> words;
  Filter filter;
};

}  // namespace

FilterDesign design_of(TableId id) {
  assert(id != TableId::TwoPhase);
  constexpr std::array<FilterDesign, 8> kDesigns{{
      {Metric::HalfTurn, 8, 1, words_in(43)},
      {Metric::QuarterTurn, 9, 2, words_in(43)},
      {Metric::HalfTurn, 9, 1, words_in(315)},
      {Metric::QuarterTurn, 10, 2, words_in(315)},
      {Metric::HalfTurn, 9, 3, words_in(1296)},
      {Metric::QuarterTurn, 11, 1, words_in(1296)},
      {Metric::HalfTurn, 10, 2, words_in(7000)},
      {Metric::QuarterTurn, 11, 3, words_in(5000)},
  }};
  return kDesigns[index(id) - 1];
}

PatternsByDistance patterns_for(const FilterDesign& design) {
  // Each distance has about a tenth as many keys as the next, so these take little room.
  constexpr int kMoreBitsWhenNearer = 3;
  // The patterns are part of every stored table.
  Random random{1};
  PatternsByDistance all{};
  for (std::size_t number = 0; number < all[0].patterns.size(); ++number) {
    std::uint64_t pattern = 0;
    for (int distance = design.reach; distance >= 0; --distance) {
      const int bits = design.bits + kMoreBitsWhenNearer * (design.reach - distance);
      while (std::popcount(pattern) < bits) pattern |= std::uint64_t{1} << random.next() % 64;
      all[distance].patterns[number] = pattern;
    }
  }
  return all;
}

const Filter& Filter::nearby(Metric metric) {
  if (metric == Metric::HalfTurn) {
    static const OwnedFilter half_turns{{metric, 6, 4, words_in(1)}};
    return half_turns.filter;
  }
  static const OwnedFilter quarter_turns{{metric, 7, 4, words_in(1)}};
  return quarter_turns.filter;
}

}  // namespace rubik::solver
