// Fills a table one row at a time, so that the writes stay in the processor's cache and threads
// need no locks. From the row's standard corners it follows every sequence of turns, until the rest
// is short enough to be in a list. The list has the edges that such a rest solves, and one map
// takes them all back to the row.

#include <algorithm>
#include <atomic>
#include <numeric>
#include <vector>

#include "solver/optimal/kernel.h"
#include "solver/shared/workers.h"

namespace rubik::solver {
namespace {

/// A row's standard form after a turn about its axis: 16 times the row, plus the amounts. The
/// sequences that are counted and listed for it start about another axis.
using Start = std::uint32_t;

class FilterBuilder {
 public:
  FilterBuilder(std::span<std::uint64_t> words, const FilterDesign& design, const TableJob& job,
                const Kernel& kernel)
      : words_(words),
        design_(design),
        job_(job),
        kernel_(kernel),
        patterns_(patterns_for(design)),
        start_count_(static_cast<Start>(keys_.rows.size() * kAmountCount)) {
    for (int cost = 1; cost <= most_cost(design.metric); ++cost) {
      amounts_[cost] = amounts_costing(cost, design.metric);
    }
  }

  bool run() {
    while (std::ssize(counts_) <= design_.reach) count_next_length();
    share_out_words();
    // Longer lists would no longer fit in the cache.
    const int longest = std::min(design_.reach - 1, design_.metric == Metric::HalfTurn ? 6 : 7);
    while (std::ssize(lists_) <= longest && !stopped()) list_next_length();

    std::atomic<unsigned> next_row = 0;
    run_workers(worker_count(job_.threads), [&](unsigned worker) {
      for (unsigned row = next_row++; row < keys_.rows.size() && !stopped(); row = next_row++) {
        fill_row(row);
        if (worker == 0 && job_.on_progress) {
          job_.on_progress(static_cast<double>(words_of_row(row).first) /
                           static_cast<double>(words_.size()));
        }
      }
    });
    return !stopped();
  }

 private:
  /// The edges that the sequences of one length solve, by Start.
  struct Lists {
    std::span<const Edges> at(Start start) const {
      return {edges.data() + firsts[start], edges.data() + firsts[start + 1]};
    }

    std::vector<std::uint32_t> firsts{0};
    std::vector<Edges> edges;
  };

  bool stopped() const { return job_.stop.stop_requested(); }
  RowWords words_of_row(unsigned row) const { return std::bit_cast<RowWords>(words_[row]); }
  bool is_solving(Start start) const {
    return (keys_.rows[start / kAmountCount].solving >> start % kAmountCount & 1U) != 0;
  }
  /// In an upright row, a start that turns D gives the keys of one that does not.
  Start end_of_starts(unsigned row) const {
    return row * kAmountCount + (keys_.rows[row].axis == 0 ? 4 : kAmountCount);
  }
  Placement link(Start start, unsigned which) const {
    return keys_.links[start / kAmountCount][start % kAmountCount][which];
  }
  Axial turn_of(Start start) const {
    return axial_of(keys_.rows[start / kAmountCount].axis, start % kAmountCount);
  }

  /// Calls `visit` with the Start and the length that each axial turn leaves, of `length` turns.
  template <typename Visit>
  void for_each_turn(Placement from, int length, const Visit& visit) const {
    // A last turn of U or D would solve nothing that a key knows.
    const int least_left = keys_.rows[from.row].axis == 0 ? 1 : 0;
    for (int cost = 1; cost <= std::min(most_cost(design_.metric), length - least_left); ++cost) {
      for (const unsigned amounts : amounts_[cost]) {
        visit(from.row * kAmountCount + amounts_in(keys_.standard_turns[from.way][amounts]),
              length - cost);
      }
    }
  }

  void count_next_length() {
    const int length = static_cast<int>(counts_.size());
    std::vector<std::uint64_t> counts(start_count_);
    for (Start start = 0; start < start_count_; ++start) {
      std::uint64_t count = length == 0 && is_solving(start) ? 1 : 0;
      for (unsigned which = 0; which < 2; ++which) {
        for_each_turn(link(start, which), length,
                      [&](Start next, int left) { count += counts_[left][next]; });
      }
      counts[start] = count;
    }
    counts_.push_back(std::move(counts));
  }

  /// Rows near the solved corners have many more keys than others.
  void share_out_words() {
    const std::size_t row_count = keys_.rows.size();
    std::vector<std::uint64_t> shares(row_count);
    for (const std::vector<std::uint64_t>& counts : counts_) {
      for (unsigned row = 0; row < row_count; ++row) {
        shares[row] +=
            std::reduce(counts.data() + row * kAmountCount, counts.data() + end_of_starts(row));
      }
    }
    const std::uint64_t total = std::reduce(shares.begin(), shares.end());
    const std::uint64_t spare = words_.size() - 2 * row_count;
    auto first = static_cast<std::uint32_t>(row_count);
    for (std::size_t row = 0; row < row_count; ++row) {
      const auto count = static_cast<std::uint32_t>(1 + shares[row] * spare / total);
      words_[row] = std::bit_cast<std::uint64_t>(RowWords{first, count});
      first += count;
    }
  }

  /// Calls `take` with some lists and their way back, until it has had all the edges that `length`
  /// turns solve from `start`. Only shorter lists are needed.
  template <typename Take>
  void follow(Start start, int length, const WayBack& back, const Take& take) const {
    const Edges before = edges_after(cubes_[undoing(turn_of(start))].edges, back.moving);
    for (unsigned which = 0; which < 2; ++which) {
      const Placement next = link(start, which);
      const WayBack further{
          symmetry_product(keys_.inverse_symmetries[symmetry_in(next.way)], back.symmetry),
          edges_after(keys_.movings_back[next.way], before)};
      std::array<std::span<const Edges>, kAmountCount> lists;
      std::size_t count = 0;
      for_each_turn(next, length, [&](Start after, int left) {
        if (left >= std::ssize(lists_)) {
          follow(after, left, further, take);
        } else if (const std::span<const Edges> list = lists_[left].at(after); !list.empty()) {
          for (std::size_t i = 0; i < list.size(); i += 4) __builtin_prefetch(&list[i]);
          lists[count++] = list;
        }
      });
      if (count != 0) take(std::span{lists}.first(count), further);
    }
  }

  void list_next_length() {
    const int length = static_cast<int>(lists_.size());
    Lists made;
    made.edges.reserve(std::reduce(counts_[length].begin(), counts_[length].end()));
    const auto copy = [&](EdgeLists lists, const WayBack& back) {
      for (const std::span<const Edges> list : lists) {
        for (const Edges& edges : list) {
          made.edges.push_back(
              edges_after(keys_.renamings[back.symmetry], edges_after(edges, back.moving)));
        }
      }
    };
    for (Start start = 0; start < start_count_; ++start) {
      if (counts_[length][start] != 0 && length == 0) {
        made.edges.push_back(
            edges_after(keys_.renamings[0], cubes_[undoing(turn_of(start))].edges));
      } else if (counts_[length][start] != 0) {
        follow(start, length, {}, copy);
      }
      made.firsts.push_back(static_cast<std::uint32_t>(made.edges.size()));
    }
    lists_.push_back(std::move(made));
  }

  void fill_row(unsigned row) const {
    for (int length = 0; length <= design_.reach; ++length) {
      const auto mark = [&](EdgeLists lists, const WayBack& back) {
        kernel_.mark(lists, back, row, patterns_[length], words_.data());
      };
      for (Start start = row * kAmountCount; start < end_of_starts(row); ++start) {
        if (counts_[length][start] == 0 || stopped()) continue;
        if (length < std::ssize(lists_)) {
          mark(std::array{lists_[length].at(start)}, {});
        } else {
          follow(start, length, {}, mark);
        }
      }
    }
  }

  std::span<std::uint64_t> words_;
  const FilterDesign& design_;
  const TableJob& job_;
  const Kernel& kernel_;
  const KeyTables& keys_ = KeyTables::get();
  const std::array<Cubies, kAxialCount>& cubes_ = axial_cubies();
  PatternsByDistance patterns_;
  Start start_count_;
  /// Indexed by cost.
  std::array<std::span<const std::uint8_t>, 5> amounts_;
  /// Both are indexed by length. The counts are those of the lists, made or not.
  std::vector<std::vector<std::uint64_t>> counts_;
  std::vector<Lists> lists_;
};

}  // namespace

bool fill_filter(std::span<std::uint64_t> words, const FilterDesign& design, const TableJob& job,
                 const Kernel& kernel) {
  return FilterBuilder{words, design, job, kernel}.run();
}

}  // namespace rubik::solver
