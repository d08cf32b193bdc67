#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "solver/optimal/kernel.h"
#include "solver/optimal/subtrees.h"

namespace rubik::solver {

/// What an optimal search works with.
struct SearchTools {
  Metric metric = Metric::HalfTurn;
  /// Null for the one that is made in every run.
  const Filter* table = nullptr;
  const Kernel* kernel = &best_kernel();

  const Filter& filter() const { return table != nullptr ? *table : Filter::nearby(metric); }
};

struct SearchCounts {
  /// Candidates that were considered, and look-ups made for them.
  std::uint64_t nodes = 0;
  std::uint64_t probes = 0;
};

/// Returns whether to go on.
using OnSolution = std::function<bool(const Turns&)>;

/// One thread's search, deepest nodes first. It takes hundreds of candidates through each look-up
/// together, so that their reads of memory overlap.
class Walker {
 public:
  explicit Walker(const SearchTools& tools);

  /// Reports the solutions in a subtree, each once. Returns false as soon as `found` does, or
  /// `keep_going`, which is asked every few microseconds.
  bool search(const Subtree& subtree, const OnSolution& found,
              const std::function<bool()>& keep_going);

  const SearchCounts& counts() const { return counts_; }

 private:
  /// The nodes that wait with one number of turns remaining. Their memory is kept.
  struct Level {
    SearchNode* add(std::size_t more);

    std::vector<SearchNode> nodes;
    std::size_t count = 0;
  };

  /// The turns remaining in the level to take from next, or 0 if all are empty.
  int next_level(int highest) const;
  /// Adds the nodes that turns of that cost lead to, from which `remaining` more might solve.
  void expand(std::span<const SearchNode> parents, int cost, int remaining);
  std::span<Candidate> propose_all(std::span<const SearchNode> parents, int cost, int remaining);
  /// Keeps those whose slots allow a solution of `remaining` turns, and lowers their cost limits.
  std::span<Candidate> sift(std::span<Candidate> candidates, int remaining);
  void accept(const SearchNode* parents, std::span<const Candidate> candidates, int remaining);
  /// Reports the solutions that one last axial turn of that cost completes.
  bool finish(const Subtree& subtree, const SearchNode& node, int cost,
              const OnSolution& found) const;

  Metric metric_;
  const Filter& filter_;
  const Kernel& kernel_;
  std::vector<Candidate> candidates_;
  std::array<Level, SearchNode::kMaxTurns + 1> levels_;
  SearchCounts counts_;
};

}  // namespace rubik::solver
