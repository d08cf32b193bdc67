#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "solver/optimal/kernel.h"

namespace rubik::solver {

/// What an optimal search works with.
struct SearchTools {
  Metric metric = Metric::HalfTurn;
  /// May be null. The coarse table serves at the distances that this one does not tell apart.
  const CosetTable* table = nullptr;
  const Kernel* kernel = &best_kernel();
};

struct SearchCounts {
  /// Positions that were considered, and look-ups made for them.
  std::uint64_t nodes = 0;
  std::uint64_t probes = 0;
};

/// Returns whether to go on.
using OnSolution = std::function<bool(const Turns&)>;

/// The node from which every solution of `position` is reached, or a symmetric image of it.
SearchNode root_node(const Cubies& position, Metric metric);

/// One thread's depth-first search. It takes hundreds of positions through each look-up together,
/// so that their reads of memory overlap, and meets them in the order of a plain search.
class Walker {
 public:
  explicit Walker(const SearchTools& tools);

  /// Appends the nodes one turn on from `parents` that might be solved in `remaining` more.
  void expand(std::span<const SearchNode> parents, int remaining,
              std::vector<SearchNode>& children);

  /// Reports the solutions that have exactly `remaining` turns after `nodes`. Returns false as soon
  /// as `found` does, or `keep_going`, which is asked every few microseconds.
  bool search(std::span<const SearchNode> nodes, int remaining, const OnSolution& found,
              const std::function<bool()>& keep_going);

  const SearchCounts& counts() const { return counts_; }

 private:
  /// Expands as many parents as make a batch, and returns their number.
  std::size_t expand_batch(std::span<const SearchNode> parents, int remaining,
                           std::vector<SearchNode>& children);
  Candidate* propose(const SearchNode& parent, std::uint16_t number, int remaining,
                     Candidate* out) const;
  std::span<Candidate> sift(const CosetTable& table, const SearchNode* parents,
                            std::span<Candidate> candidates, int remaining);
  /// Sifts with whichever tables tell something at that distance.
  std::span<Candidate> rule_out(const SearchNode* parents, std::span<Candidate> candidates,
                                int remaining);
  void accept(const SearchNode& parent, const Candidate& candidate, SearchNode& child) const;

  SearchTools tools_;
  const CosetTable& coarse_;
  const std::array<Views, kTurnCount>& turn_views_ = turn_views();
  /// Indexed by the turn before, and the turn.
  std::array<std::array<TurnSet, kTurnCount>, kTurnCount + 1> followers_{};
  std::vector<Candidate> candidates_;
  std::array<std::vector<SearchNode>, SearchNode::kMaxTurns> levels_;
  SearchCounts counts_;
};

}  // namespace rubik::solver
