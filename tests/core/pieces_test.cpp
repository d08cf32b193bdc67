#include "rubik/core/pieces.h"

#include <gtest/gtest.h>

#include "rubik/core/cube.h"
#include "support/random_moves.h"

namespace rubik {
namespace {

TEST(Pieces, FollowKociembasConventions) {
  const Pieces front = pieces_of(face_turn(Face::F)).value();
  EXPECT_EQ(front.corners, (std::array<std::uint8_t, 8>{1, 5, 2, 3, 0, 4, 6, 7}));
  EXPECT_EQ(front.twists, (std::array<std::uint8_t, 8>{1, 2, 0, 0, 2, 1, 0, 0}));
  EXPECT_EQ(front.flips, (std::array<std::uint8_t, 12>{0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0}));
}

TEST(Pieces, TurnsAndRandomPositionsAreReachable) {
  Random random{4};
  for (int round = 0; round < 200; ++round) {
    ASSERT_TRUE(is_reachable(Cube{}.after(testing::random_moves(random, 30)).held()));
    const Pieces pieces = random_pieces(random);
    ASSERT_TRUE(invariants_of(pieces).solvable());
    ASSERT_EQ(pieces_of(permutation_of(pieces)), pieces);
  }
}

TEST(Pieces, EachBrokenInvariantIsFound) {
  Pieces pieces;
  pieces.twists[3] = 2;
  EXPECT_EQ(invariants_of(pieces).twist, 2);
  pieces = {};
  pieces.flips[7] = 1;
  EXPECT_TRUE(invariants_of(pieces).flip);
  pieces = {};
  std::swap(pieces.corners[0], pieces.corners[5]);
  EXPECT_TRUE(invariants_of(pieces).swap);
  EXPECT_FALSE(is_reachable(permutation_of(pieces)));
}

TEST(Pieces, FacetsExchangedWithinOneColourTearPieces) {
  EXPECT_FALSE(pieces_of(Permutation::from_cycles(std::vector<Cycle>{{0, 2}}).value()));
}

TEST(Random, GivesThePublishedSplitMix64Sequence) {
  Random random{1234567};
  EXPECT_EQ(random.next(), 6457827717110365317U);
  EXPECT_EQ(random.next(), 3203168211198807973U);
}

TEST(Random, FaceTurnsNeverMerge) {
  Random random{5};
  const Moves moves = random_face_turns(random, 2000);
  EXPECT_EQ(simplified(moves), moves);
}

}  // namespace
}  // namespace rubik
