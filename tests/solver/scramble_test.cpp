#include "rubik/solver/scramble.h"

#include <gtest/gtest.h>

#include <array>

#include "solver/positions.h"

namespace rubik::solver {
namespace {

TEST(Scramble, LeadsToThePositionThatWasDrawn) {
  NoTables tables;
  Random random{1};
  Random same{1};
  for (int i = 0; i < 20; ++i) {
    const Moves moves = scramble(random, tables);
    EXPECT_EQ(position_after(moves), random_position(same));
    EXPECT_LE(moves.size(), 21U);
    EXPECT_EQ(simplified(moves).size(), moves.size());
  }
}

// People share seeds, so these must stay as they are in every release and on every platform.
TEST(Scramble, IsFixedByTheSeed) {
  NoTables tables;
  Random random{2006};
  EXPECT_EQ(to_string(scramble(random, tables)),
            "R' D F U2 R' D' R' L B' L2 U D2 L2 B2 U B2 U' R2 D' B2 D'");
  EXPECT_EQ(to_string(scramble(random, tables)),
            "L' U R D' B2 R' F' D F2 U2 R D2 B2 R B2 L B2 F2 U");
}

TEST(Scramble, PutsEachPieceEverywhereEquallyOften) {
  constexpr int kDraws = 24'000;
  constexpr double kExpected = kDraws / 24.0;
  std::array<std::array<int, kFacetCount>, kFacetCount> counts{};
  Random random{2};
  for (int i = 0; i < kDraws; ++i) {
    const Permutation position = random_position(random);
    for (std::size_t facet = 0; facet < kFacetCount; ++facet) ++counts[facet][position[facet]];
  }
  for (const auto& places : counts) {
    double chi_squared = 0;
    int reached = 0;
    for (const int count : places) {
      if (count == 0) continue;
      ++reached;
      chi_squared += (count - kExpected) * (count - kExpected) / kExpected;
    }
    EXPECT_EQ(reached, 24);
    // With 23 degrees of freedom, chance exceeds this once in 28,000 times.
    EXPECT_LT(chi_squared, 60);
  }
}

TEST(Scramble, AtADistanceIsExactlyThatFar) {
  const Ball ball{Metric::HalfTurn};
  Random random{3};
  for (int i = 0; i < 3 * (kMaxExactDistance + 1); ++i) {
    const int distance = i % (kMaxExactDistance + 1);
    const Moves moves = scramble_at_distance(random, distance);
    EXPECT_EQ(std::ssize(moves), distance);
    EXPECT_EQ(ball.distance_of(position_after(moves)), distance);
  }
}

}  // namespace
}  // namespace rubik::solver
