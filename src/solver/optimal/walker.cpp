#include "solver/optimal/walker.h"

#include <algorithm>

namespace rubik::solver {
namespace {

/// The cube is turned so that the solutions end about the upright axis.
SearchNode root_of(const Subtree& subtree, Metric metric) {
  const unsigned raising = symmetry_raising(subtree.last_axis);
  SearchNode root{.position = symmetries()[raising](subtree.position),
                  .axis = static_cast<std::uint8_t>(axis_image(raising, subtree.first_axis)),
                  .cost_limit = static_cast<std::uint8_t>(most_cost(metric))};
  const Cubies inverse = inverse_of(root.position);
  for (unsigned axis = 0; axis < kAxisCount; ++axis) {
    root.inverses[axis] = symmetries()[symmetry_raising(axis)](inverse);
  }
  return root;
}

/// The farthest that a key can be, if a solution of `remaining` turns starts with an axial turn of
/// that cost. The last one costs at least 1, unless it is that same one.
int distance_allowed(int remaining, int cost) { return std::max(remaining - cost - 1, 0); }

}  // namespace

SearchNode* Walker::Level::add(std::size_t more) {
  count += more;
  if (nodes.size() < count) nodes.resize(count);
  return nodes.data() + (count - more);
}

Walker::Walker(const SearchTools& tools)
    : metric_(tools.metric),
      filter_(tools.filter()),
      kernel_(*tools.kernel),
      candidates_(kNodeBatch * 2 * kAmountCount) {}

bool Walker::search(const Subtree& subtree, const OnSolution& found,
                    const std::function<bool()>& keep_going) {
  for (Level& level : levels_) level.count = 0;
  *levels_[subtree.remaining].add(1) = root_of(subtree, metric_);
  while (const int remaining = next_level(subtree.remaining)) {
    if (!keep_going()) return false;
    Level& level = levels_[remaining];
    const std::size_t taken = std::min(level.count, kNodeBatch);
    level.count -= taken;
    const std::span<const SearchNode> parents{level.nodes.data() + level.count, taken};
    for (int cost = 1; cost <= std::min(most_cost(metric_), remaining - 1); ++cost) {
      expand(parents, cost, remaining - cost);
    }
    if (remaining > most_cost(metric_)) continue;
    for (const SearchNode& node : parents) {
      if (!finish(subtree, node, remaining, found)) return false;
    }
  }
  return true;
}

// A level waits for a full batch, until nothing above it is left to add to it.
int Walker::next_level(int highest) const {
  int last_filled = 0;
  for (int remaining = 1; remaining <= highest; ++remaining) {
    if (levels_[remaining].count >= kNodeBatch) return remaining;
    if (levels_[remaining].count != 0) last_filled = remaining;
  }
  return last_filled;
}

void Walker::expand(std::span<const SearchNode> parents, int cost, int remaining) {
  // Up to this cost, a candidate's next turn leaves more than the table can rule out.
  const int unknown = remaining - filter_.reach() - 2;
  if (unknown >= 2) {
    accept(parents.data(), propose_all(parents, cost, remaining), remaining);
    return;
  }
  std::span<Candidate> candidates{
      candidates_.data(),
      kernel_.propose(filter_, parents, cost, amounts_costing(cost, metric_), candidates_.data())};
  counts_.nodes += candidates.size();
  candidates = sift(candidates, remaining);
  if (unknown == 1) {
    const auto is_open = [](const Candidate& candidate) { return candidate.cost_limit > 1; };
    const auto settled = std::partition(candidates.begin(), candidates.end(), is_open);
    accept(parents.data(), {settled, candidates.end()}, remaining);
    candidates = {candidates.begin(), settled};
  }
  if (candidates.empty()) return;
  // The inverse is as far from solved, and its key is as good as independent.
  kernel_.locate_inverses(filter_, parents.data(), candidates);
  accept(parents.data(), sift(candidates, remaining), remaining);
}

std::span<Candidate> Walker::propose_all(std::span<const SearchNode> parents, int cost,
                                         int remaining) {
  const std::span<const std::uint8_t> choices = amounts_costing(cost, metric_);
  const auto limit = static_cast<std::uint8_t>(std::min(most_cost(metric_), remaining));
  std::size_t count = 0;
  for (std::size_t number = 0; number < parents.size(); ++number) {
    const SearchNode& parent = parents[number];
    if (parent.cost_limit < cost) continue;
    for (const unsigned amounts : choices) {
      for (unsigned which = 0; which < 2; ++which) {
        candidates_[count++] = {.parent = static_cast<std::uint8_t>(number),
                                .turn = axial_of(parent.axis, amounts),
                                .axis = static_cast<std::uint8_t>(other_axis(parent.axis, which)),
                                .cost_limit = limit};
      }
    }
  }
  counts_.nodes += count;
  return std::span{candidates_}.first(count);
}

std::span<Candidate> Walker::sift(std::span<Candidate> candidates, int remaining) {
  counts_.probes += candidates.size();
  const Filter& filter = filter_;
  if (const int distance = distance_allowed(remaining, 1); distance <= filter.reach()) {
    Candidate* kept = candidates.data();
    for (const Candidate candidate : candidates) {
      *kept = candidate;
      kept += filter.may_be_within(distance, candidate.slot) ? 1 : 0;
    }
    candidates = {candidates.data(), kept};
  }
  for (int cost = most_cost(metric_); cost > 1; --cost) {
    const int distance = distance_allowed(remaining, cost);
    const auto lower = static_cast<std::uint8_t>(cost - 1);
    for (Candidate& candidate : candidates) {
      const std::uint8_t limit = filter.may_be_within(distance, candidate.slot) ? 0xff : lower;
      candidate.cost_limit = std::min(candidate.cost_limit, limit);
    }
  }
  return candidates;
}

void Walker::accept(const SearchNode* parents, std::span<const Candidate> candidates,
                    int remaining) {
  kernel_.advance(parents, candidates, levels_[remaining].add(candidates.size()));
}

bool Walker::finish(const Subtree& subtree, const SearchNode& node, int cost,
                    const OnSolution& found) const {
  if (node.axis != 0) return true;
  for (const Axial last : amounts_costing(cost, metric_)) {
    if (axial_cubies()[last] != node.inverses[0]) continue;
    const auto& lowered = axial_images()[symmetry_inverse(symmetry_raising(subtree.last_axis))];
    Turns turns;
    for (const Axial turn : subtree.start) append_turns(turn, metric_, turns);
    for (const Axial turn : std::span{node.path}.first(node.path_length)) {
      append_turns(lowered[turn], metric_, turns);
    }
    append_turns(lowered[last], metric_, turns);
    for (const Axial turn : subtree.end) append_turns(turn, metric_, turns);
    return found(turns);
  }
  return true;
}

}  // namespace rubik::solver
