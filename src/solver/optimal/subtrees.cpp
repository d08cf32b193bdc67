#include "solver/optimal/subtrees.h"

#include <algorithm>
#include <cassert>
#include <compare>

namespace rubik::solver {
namespace {

/// A choice at both ends of the solutions: an axial turn each, and the axes of their neighbours.
/// Such turns have no inner order, so a symmetry maps one choice to exactly one other.
struct Ends {
  Axial first;
  Axial last;
  unsigned next_axis;
  unsigned previous_axis;

  friend auto operator<=>(const Ends&, const Ends&) = default;
};

/// It maps the solutions of a position to solutions of the same position.
struct SelfSymmetry {
  unsigned number;
  bool reverses;

  Ends operator()(Ends ends) const {
    if (reverses) {
      ends = {undoing(ends.last), undoing(ends.first), ends.previous_axis, ends.next_axis};
    }
    const std::array<Axial, kAxialCount>& images = axial_images()[number];
    return {images[ends.first], images[ends.last], axis_image(number, ends.next_axis),
            axis_image(number, ends.previous_axis)};
  }
};

struct Branch {
  Subtree subtree;
  /// Those that map the subtree to itself, other than the identity.
  std::vector<SelfSymmetry> symmetries;
};

std::vector<SelfSymmetry> self_symmetries_of(const Cubies& position) {
  std::vector<SelfSymmetry> found;
  const Cubies inverse = inverse_of(position);
  for (unsigned number = 0; number < kSymmetryCount; ++number) {
    const Cubies image = symmetries()[number](position);
    if (number != 0 && image == position) found.push_back({number, false});
    if (image == inverse) found.push_back({number, true});
  }
  return found;
}

/// Adds a copy of `parent` with the axes of `ends`, unless a symmetry maps those to lesser ones.
Subtree* add_branch(const Branch& parent, const Ends& ends, std::vector<Branch>& branches) {
  const auto lessens = [&](const SelfSymmetry& symmetry) { return symmetry(ends) < ends; };
  if (std::ranges::any_of(parent.symmetries, lessens)) return nullptr;
  Branch& child = branches.emplace_back(Branch{parent.subtree, {}});
  std::ranges::copy_if(parent.symmetries, std::back_inserter(child.symmetries),
                       [&](const SelfSymmetry& symmetry) { return symmetry(ends) == ends; });
  child.subtree.first_axis = ends.next_axis;
  child.subtree.last_axis = ends.previous_axis;
  return &child.subtree;
}

/// Calls `visit` with each axial turn about `axis`, its cost, and each axis that can be beside it.
template <typename Visit>
void for_each_choice(unsigned axis, Metric metric, const Visit& visit) {
  for (int cost = 1; cost <= most_cost(metric); ++cost) {
    for (const unsigned amounts : amounts_costing(cost, metric)) {
      for (unsigned which = 0; which < 2; ++which) {
        visit(axial_of(axis, amounts), cost, other_axis(axis, which));
      }
    }
  }
}

void begin_with(Subtree& subtree, Axial turn, int cost) {
  subtree.position = subtree.position * axial_cubies()[turn];
  subtree.remaining -= cost;
  subtree.start.push_back(turn);
}

void finish_with(Subtree& subtree, Axial turn, int cost) {
  subtree.position = axial_cubies()[turn] * subtree.position;
  subtree.remaining -= cost;
  subtree.end.insert(subtree.end.begin(), turn);
}

/// A symmetric branch is cut at both ends, since reversing exchanges them.
void cut_branch(const Branch& parent, Metric metric, std::vector<Branch>& branches) {
  const Subtree& whole = parent.subtree;
  for_each_choice(whole.first_axis, metric, [&](Axial first, int first_cost, unsigned next) {
    if (parent.symmetries.empty()) {
      begin_with(*add_branch(parent, {first, 0, next, whole.last_axis}, branches), first,
                 first_cost);
      return;
    }
    for_each_choice(whole.last_axis, metric, [&](Axial last, int last_cost, unsigned previous) {
      if (Subtree* const part = add_branch(parent, {first, last, next, previous}, branches)) {
        begin_with(*part, first, first_cost);
        finish_with(*part, last, last_cost);
      }
    });
  });
}

}  // namespace

std::vector<Subtree> subtrees_of(const Cubies& position, int length, const Cutting& cutting) {
  // So that a turn is left between the two ends.
  assert(length >= 1 && cutting.least_remaining >= 2 * most_cost(cutting.metric));
  Branch root{{.position = position, .remaining = length}, {}};
  if (cutting.up_to_symmetry) root.symmetries = self_symmetries_of(position);
  std::vector<Branch> branches;
  for (unsigned first = 0; first < kAxisCount; ++first) {
    for (unsigned last = 0; last < kAxisCount; ++last) {
      add_branch(root, {axial_of(first, 0), axial_of(last, 0), first, last}, branches);
    }
  }

  for (int largest = length; largest > cutting.least_remaining && branches.size() < cutting.enough;
       --largest) {
    std::vector<Branch> parts;
    for (Branch& branch : branches) {
      if (branch.subtree.remaining == largest) {
        cut_branch(branch, cutting.metric, parts);
      } else {
        parts.push_back(std::move(branch));
      }
    }
    branches = std::move(parts);
  }

  std::vector<Subtree> subtrees;
  subtrees.reserve(branches.size());
  for (int remaining = length; subtrees.size() < branches.size(); --remaining) {
    for (const Branch& branch : branches) {
      if (branch.subtree.remaining == remaining) subtrees.push_back(branch.subtree);
    }
  }
  return subtrees;
}

}  // namespace rubik::solver
