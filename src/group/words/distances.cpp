// Breadth-first search over sets of bits. The chain is cut in two: a small subgroup at its end
// numbers the columns, and that subgroup's cosets the rows. A step takes a whole row to one row,
// and shuffles its columns by a member of the subgroup, so an element costs one look-up for each
// step.
#include "group/words/distances.h"

#include <algorithm>
#include <bit>

namespace rubik::group {
namespace {

using Levels = std::span<const PointGroup::Level>;

std::size_t coset_count(Levels levels) {
  std::size_t count = 1;
  for (const PointGroup::Level& level : levels) count *= level.cosets.size();
  return count;
}

/// Divides `element` by one representative from each level, and numbers that choice.
std::size_t take_rank(Levels levels, Points& element) {
  std::size_t rank = 0;
  for (const PointGroup::Level& level : levels) {
    const std::size_t coset = level.coset_of[element[level.base]];
    rank = rank * level.cosets.size() + coset;
    if (coset != 0) element = composed(element, level.cosets[coset].inverse);
  }
  return rank;
}

Points with_rank(Levels levels, std::size_t rank) {
  Points element = kFixedPoints;
  for (std::size_t depth = levels.size(); depth-- > 0;) {
    const auto& cosets = levels[depth].cosets;
    element = composed(element, cosets[rank % cosets.size()].representative);
    rank /= cosets.size();
  }
  return element;
}

/// How many levels number the rows. Wide rows share more work, but their shuffles cost the square.
std::size_t row_levels(Levels levels) {
  constexpr std::size_t kWidest = 4096;
  std::size_t cut = levels.size();
  for (; cut > 0; --cut) {
    const std::size_t width = coset_count(levels.subspan(cut - 1));
    if (width > kWidest || (width > 64 && width * width > coset_count(levels) / 8)) break;
  }
  return cut;
}

class DistanceCounter {
 public:
  DistanceCounter(Levels levels, std::span<const Step> steps)
      : rows_(levels.first(row_levels(levels))),
        columns_(levels.subspan(rows_.size())),
        steps_(steps),
        shuffles_(coset_count(columns_)),
        words_a_row_((shuffles_.size() + 63) / 64),
        seen_(coset_count(rows_) * words_a_row_),
        frontier_(seen_.size()),
        next_(seen_.size()) {
    for (std::size_t rank = 0; rank < shuffles_.size(); ++rank) {
      members_.push_back(with_rank(columns_, rank));
    }
    seen_[0] = frontier_[0] = 1;
  }

  std::optional<std::vector<std::uint64_t>> run(const Watcher& watcher) {
    constexpr std::uint64_t kWorkALook = 1U << 20U;
    const std::uint64_t order = coset_count(rows_) * members_.size();
    std::vector<std::uint64_t> counts{1};
    std::uint64_t expanded = 0;
    for (std::uint64_t found = 1; found < order; found += counts.back()) {
      std::uint64_t work = kWorkALook;
      for (std::size_t row = 0; row < seen_.size() / words_a_row_; ++row) {
        if (work >= kWorkALook) {
          const double done = static_cast<double>(expanded) / static_cast<double>(order);
          if (!watcher(static_cast<int>(counts.size()), done)) return std::nullopt;
          work = 0;
        }
        const std::size_t count = expand(row);
        expanded += count;
        if (count > 0) work += (count + kPointCount * rows_.size()) * steps_.size();
      }
      counts.push_back(advance());
    }
    return counts;
  }

 private:
  /// Returns how many of the row's elements were on the frontier.
  std::size_t expand(std::size_t row) {
    live_.clear();
    for (std::size_t word = 0; word < words_a_row_; ++word) {
      for (std::uint64_t bits = frontier_[row * words_a_row_ + word]; bits != 0; bits &= bits - 1) {
        live_.push_back(static_cast<std::uint16_t>(64 * word + std::countr_zero(bits)));
      }
    }
    if (live_.empty()) return 0;
    const Points representative = with_rank(rows_, row);
    for (const Step& step : steps_) {
      Points product = composed(representative, step.points);
      std::uint64_t* target = &next_[take_rank(rows_, product) * words_a_row_];
      const std::uint16_t* shuffle = shuffle_by(take_rank(columns_, product)).data();
      for (const std::uint16_t column : live_) {
        target[shuffle[column] / 64] |= std::uint64_t{1} << (shuffle[column] % 64U);
      }
    }
    return live_.size();
  }

  const std::vector<std::uint16_t>& shuffle_by(std::size_t member) {
    std::vector<std::uint16_t>& shuffle = shuffles_[member];
    if (!shuffle.empty()) return shuffle;
    shuffle.reserve(members_.size());
    for (const Points& first : members_) {
      Points product = composed(first, members_[member]);
      shuffle.push_back(static_cast<std::uint16_t>(take_rank(columns_, product)));
    }
    return shuffle;
  }

  /// Makes the new elements the frontier, and counts them.
  std::uint64_t advance() {
    std::uint64_t count = 0;
    for (std::size_t word = 0; word < seen_.size(); ++word) {
      frontier_[word] = std::exchange(next_[word], 0) & ~seen_[word];
      if (frontier_[word] == 0) continue;
      seen_[word] |= frontier_[word];
      count += static_cast<std::uint64_t>(std::popcount(frontier_[word]));
    }
    return count;
  }

  Levels rows_;
  Levels columns_;
  std::span<const Step> steps_;
  /// Of the small subgroup, by rank.
  std::vector<Points> members_;
  /// Each is made when it is first needed.
  std::vector<std::vector<std::uint16_t>> shuffles_;
  std::size_t words_a_row_;
  std::vector<std::uint64_t> seen_;
  std::vector<std::uint64_t> frontier_;
  std::vector<std::uint64_t> next_;
  std::vector<std::uint16_t> live_;
};

}  // namespace

std::optional<std::vector<std::uint64_t>> count_distances(const PointGroup& group,
                                                          std::span<const Step> steps,
                                                          const Watcher& watcher) {
  return DistanceCounter{group.levels(), steps}.run(watcher);
}

}  // namespace rubik::group
