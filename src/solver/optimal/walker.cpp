#include "solver/optimal/walker.h"

#include <algorithm>
#include <bit>

#include "solver/optimal/neighbourhood.h"

namespace rubik::solver {
namespace {

/// How many candidates to look up together, and how many nodes to gather before going a level down.
constexpr std::size_t kCandidateBatch = 512;
constexpr std::size_t kNodeBatch = 64;

Turns solution_at(const SearchNode& node) {
  Turns start;
  Turns end;
  for (unsigned i = 0; i < node.turn_count; ++i) {
    ((node.inverted_turns >> i & 1U) != 0 ? end : start).push_back(node.turns[i]);
  }
  std::transform(end.rbegin(), end.rend(), std::back_inserter(start), reversed);
  return start;
}

/// A turn changes a bound by one at most, so the highest is the likeliest to rule a child out.
std::array<std::uint8_t, kAxisCount> axes_by_bound(const SearchNode& node) {
  const auto above = [&](unsigned a, unsigned b) {
    return node.bounds[a] > node.bounds[b] ? 1 : 0;
  };
  std::array<std::uint8_t, kAxisCount> axes{};
  axes[above(1, 0) + above(2, 0)] = 0;
  axes[1 - above(1, 0) + above(2, 1)] = 1;
  axes[2 - above(2, 0) - above(2, 1)] = 2;
  return axes;
}

}  // namespace

SearchNode root_node(const Cubies& position, Metric metric) {
  SearchNode root{.views = views_from(position), .allowed = {turns_in(metric), turns_in(metric)}};
  for (const Symmetry& symmetry : symmetries()) {
    if (symmetry(position) != position) continue;
    for (Turn turn = 0; turn < kTurnCount; ++turn) {
      if (symmetry(turn) < turn) root.allowed[0] &= ~only(turn);
    }
  }
  return root;
}

Walker::Walker(const SearchTools& tools)
    : tools_(tools),
      coarse_(CosetTable::coarse(tools.metric)),
      candidates_(kCandidateBatch + kTurnCount) {
  for (Turn before = 0; before <= kNoTurn; ++before) {
    for (Turn turn = 0; turn < kTurnCount; ++turn) {
      followers_[before][turn] = followers(tools.metric, before, turn);
    }
  }
}

Candidate* Walker::propose(const SearchNode& parent, std::uint16_t number, int remaining,
                           Candidate* out) const {
  const std::array<std::uint8_t, kAxisCount> axes = axes_by_bound(parent);
  const auto& followers_of = followers_[parent.last_turns[0]];
  for (std::uint8_t axis = 0; axis < kAxisCount; ++axis) {
    // The inverse gets the turn at its start, where it does not matter to this axis's coset.
    const std::uint8_t kept = parent.bounds[kAxisCount + axis];
    const TurnSet useful = kept >= remaining ? ~turns_of_axis(axis) : kAllTurns;
    const auto inverse_view = [axis](unsigned step) {
      return static_cast<std::uint8_t>(kAxisCount + (axis + step) % kAxisCount);
    };
    const std::array order{axes[0], axes[1], axes[2], inverse_view(1), inverse_view(2)};
    for (TurnSet rest = parent.allowed[0] & turns_of_axis(axis); rest != 0; ++out) {
      // Field by field: copying a model that has just been written stalls the processor.
      const Turn turn = take_first(rest);
      out->allowed = {followers_of[turn] & useful, parent.allowed[1]};
      out->bounds = {};
      out->bounds[kAxisCount + axis] = kept;
      out->parent = number;
      for (unsigned probe = 0; probe < kProbeCount; ++probe) out->order[probe] = order[probe];
      out->turn = turn;
    }
  }
  return out;
}

// A solution whose last turn stays within a view's coset has solved that view a turn earlier. So a
// view that needs every remaining turn rules out such turns at the far end.
std::span<Candidate> Walker::sift(const CosetTable& table, const SearchNode* parents,
                                  std::span<Candidate> candidates, int remaining) {
  for (unsigned probe = 0; probe < kProbeCount && !candidates.empty(); ++probe) {
    tools_.kernel->locate(table, parents, candidates, probe);
    counts_.probes += candidates.size();
    const unsigned far_end = probe < kAxisCount ? 1 : 0;
    const std::array useful{~table.idle_turns(0), ~table.idle_turns(1), ~table.idle_turns(2),
                            ~table.idle_turns(0), ~table.idle_turns(1), ~table.idle_turns(2)};
    Candidate* kept = candidates.data();
    for (const Candidate& candidate : candidates) {
      const int bound = table.bound(candidate.entry);
      const unsigned view = candidate.order[probe];
      const TurnSet allowed = candidate.allowed[far_end] & (bound < remaining ? ~0U : useful[view]);
      const int best_bound = std::max<int>(bound, candidate.bounds[view]);
      *kept = candidate;
      kept->bounds[view] = static_cast<std::uint8_t>(best_bound);
      kept->allowed[far_end] = allowed;
      kept += static_cast<int>(bound <= remaining) & static_cast<int>(allowed != 0);
    }
    candidates = {candidates.data(), kept};
  }
  return candidates;
}

std::span<Candidate> Walker::rule_out(const SearchNode* parents, std::span<Candidate> candidates,
                                      int remaining) {
  if (remaining <= Neighbourhood::radius(tools_.metric)) {
    const Neighbourhood& neighbourhood = Neighbourhood::in(tools_.metric);
    counts_.probes += candidates.size();
    const auto is_too_far = [&](const Candidate& candidate) {
      return neighbourhood.bound(parents[candidate.parent].views[0] *
                                 turn_views_[candidate.turn][0]) > remaining;
    };
    return {candidates.begin(), std::remove_if(candidates.begin(), candidates.end(), is_too_far)};
  }
  const CosetTable* const fine = tools_.table;
  if (fine != nullptr && remaining <= fine->most_told()) {
    candidates = sift(*fine, parents, candidates, remaining);
  }
  const bool fine_suffices = fine != nullptr && remaining + 1 >= fine->least_told();
  if (fine_suffices || remaining > coarse_.most_told()) return candidates;
  return sift(coarse_, parents, candidates, remaining);
}

void Walker::accept(const SearchNode& parent, const Candidate& candidate, SearchNode& child) const {
  const bool exchange = std::popcount(candidate.allowed[1]) < std::popcount(candidate.allowed[0]);
  tools_.kernel->advance(parent.views, turn_views_[candidate.turn], exchange, child.views);
  const unsigned same = exchange ? 1 : 0;
  const unsigned other = 1 - same;
  child.allowed[same] = candidate.allowed[0];
  child.allowed[other] = candidate.allowed[1];
  child.last_turns[same] = candidate.turn;
  child.last_turns[other] = parent.last_turns[1];
  for (unsigned axis = 0; axis < kAxisCount; ++axis) {
    child.bounds[same * kAxisCount + axis] = candidate.bounds[axis];
    child.bounds[other * kAxisCount + axis] = candidate.bounds[kAxisCount + axis];
  }
  child.inverted = parent.inverted != exchange;
  child.turn_count = parent.turn_count + 1;
  child.inverted_turns = parent.inverted_turns | (parent.inverted ? 1U : 0U) << parent.turn_count;
  child.turns = parent.turns;
  child.turns[parent.turn_count] = candidate.turn;
}

std::size_t Walker::expand_batch(std::span<const SearchNode> parents, int remaining,
                                 std::vector<SearchNode>& children) {
  Candidate* end = candidates_.data();
  std::uint16_t taken = 0;
  for (; taken < std::min(parents.size(), kCandidateBatch); ++taken) {
    if (end >= candidates_.data() + kCandidateBatch) break;
    end = propose(parents[taken], taken, remaining, end);
  }
  std::span<Candidate> candidates{candidates_.data(), end};
  counts_.nodes += candidates.size();

  candidates = rule_out(parents.data(), candidates, remaining);
  for (const Candidate& candidate : candidates) {
    accept(parents[candidate.parent], candidate, children.emplace_back());
  }
  return taken;
}

void Walker::expand(std::span<const SearchNode> parents, int remaining,
                    std::vector<SearchNode>& children) {
  while (!parents.empty()) parents = parents.subspan(expand_batch(parents, remaining, children));
}

bool Walker::search(std::span<const SearchNode> nodes, int remaining, const OnSolution& found,
                    const std::function<bool()>& keep_going) {
  if (remaining == 0) {
    return std::ranges::all_of(nodes, [&](const SearchNode& node) {
      return node.views[0] != Cubies{} || found(solution_at(node));
    });
  }
  std::vector<SearchNode>& children = levels_[remaining - 1];
  while (!nodes.empty()) {
    children.clear();
    while (!nodes.empty() && children.size() < kNodeBatch) {
      if (!keep_going()) return false;
      nodes = nodes.subspan(expand_batch(nodes, remaining - 1, children));
    }
    if (!search(children, remaining - 1, found, keep_going)) return false;
  }
  return true;
}

}  // namespace rubik::solver
