#include "solver/optimal/subtrees.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "solver/optimal/optimal.h"
#include "solver/positions.h"

namespace rubik::solver {
namespace {

/// A solution as what each run of turns about one axis does, so that their order does not matter.
using Runs = std::vector<Cubies>;

Runs runs_of(const Turns& turns) {
  Runs runs;
  for (std::size_t i = 0; i < turns.size(); ++i) {
    if (i == 0 || axis_of(turns[i]) != axis_of(turns[i - 1])) runs.emplace_back();
    runs.back() = runs.back() * turn_cubies()[turns[i]];
  }
  return runs;
}

std::set<Runs> solutions_in(const std::vector<Subtree>& subtrees, Metric metric) {
  std::set<Runs> all;
  Walker walker{{metric}};
  const auto collect = [&](const Turns& turns) { return all.insert(runs_of(turns)).second; };
  for (const Subtree& subtree : subtrees) {
    EXPECT_TRUE(walker.search(subtree, collect, [] { return true; })) << "found twice";
  }
  return all;
}

/// All that symmetries and reversal make of `solutions`, and that solves the position.
std::set<Runs> with_images(const std::set<Runs>& solutions, const Cubies& position) {
  std::set<Runs> all;
  for (Runs runs : solutions) {
    for (int direction = 0; direction < 2; ++direction) {
      for (const Symmetry& symmetry : symmetries()) {
        Runs image;
        Cubies end = position;
        for (const Cubies& run : runs) end = end * image.emplace_back(symmetry(run));
        if (end == Cubies{}) all.insert(image);
      }
      std::ranges::reverse(runs);
      for (Cubies& run : runs) run = inverse_of(run);
    }
  }
  return all;
}

TEST(Subtrees, UpToSymmetryLoseOnlyImagesOfTheSolutionsThatTheyKeep) {
  struct Case {
    std::string_view turns;
    int half_turns;
    int quarter_turns;
  };
  // From all 96 symmetries down to a single one that reverses. From 11 turns, two cuts are made.
  for (const Case& each :
       {Case{"R R'", 8, 12}, Case{"U2 D2 F2 B2 L2 R2", 10, 12}, Case{"U D' R L' F B' U D'", 11, 12},
        Case{"F2 B2 U D' R2 L2 U D'", 11, 12}, Case{"U D'", 9, 12}, Case{"R L' U2 R' L", 10, 12},
        Case{"R U R' U'", 11, 12}, Case{"R U F2 U' R'", 11, 12}, Case{"R U2 F", 10, 12}}) {
    const Cubies position = cubies_at(position_after(face_turns(each.turns)));
    for (const Metric metric : kMetrics) {
      const int length = metric == Metric::HalfTurn ? each.half_turns : each.quarter_turns;
      const std::set<Runs> some = solutions_in(subtrees_of(position, length, {metric}), metric);
      const std::set<Runs> all = solutions_in(
          subtrees_of(position, length, {.metric = metric, .enough = 1, .up_to_symmetry = false}),
          metric);
      EXPECT_TRUE(with_images(some, position) == all) << each.turns << ": " << length;
      EXPECT_LT(some.size(), all.size()) << each.turns << ": " << length;
    }
  }
}

TEST(Subtrees, OfTheSuperflipAreNearlyANinetySixthOfTheWork) {
  const Cubies superflip =
      cubies_at(position_after(face_turns("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2")));
  for (const Metric metric : kMetrics) {
    const auto work = [&](bool up_to_symmetry) {
      double sum = 0;
      for (const Subtree& subtree :
           subtrees_of(superflip, 20, {.metric = metric, .up_to_symmetry = up_to_symmetry})) {
        sum += std::pow(growth_per_turn(metric), subtree.remaining);
      }
      return sum;
    };
    EXPECT_GT(work(false) / work(true), 75);
    EXPECT_LT(work(false) / work(true), 96);
  }
}

}  // namespace
}  // namespace rubik::solver
