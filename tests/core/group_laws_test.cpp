#include <gtest/gtest.h>

#include "rubik/core/cube.h"
#include "support/random_moves.h"

namespace rubik {
namespace {

TEST(GroupLaws, HoldForRandomPositions) {
  Random random{2};
  for (int round = 0; round < 300; ++round) {
    const Permutation a = permutation_of(random_pieces(random));
    const Permutation b = permutation_of(random_pieces(random));
    const Permutation c = permutation_of(random_pieces(random));
    ASSERT_EQ(a.then(b).then(c), a.then(b.then(c)));
    ASSERT_TRUE(a.then(a.inverse()).is_identity());
    ASSERT_EQ(a.then(b).inverse(), b.inverse().then(a.inverse()));
    ASSERT_EQ(a.power(-3), a.then(a).then(a).inverse());
    ASSERT_TRUE(a.power(static_cast<std::int64_t>(a.order())).is_identity());
    ASSERT_EQ(Permutation::from_cycles(a.cycles()), a);
  }
}

TEST(GroupLaws, HoldForAllRotations) {
  for (const Rotation a : Rotation::all()) {
    EXPECT_EQ(a.then(a.inverse()), Rotation{});
    for (const Rotation b : Rotation::all()) {
      ASSERT_EQ(a.then(b).facets(), a.facets().then(b.facets()));
    }
  }
}

TEST(Permutation, HasThePublishedOrders) {
  EXPECT_EQ(face_turn(Face::R).then(face_turn(Face::U)).order(), 105U);
  const Moves longest{turn(Face::R), turn(Face::U, 2), turn(Face::D, -1), turn(Face::B),
                      turn(Face::D, -1)};
  EXPECT_EQ(Cube{}.after(longest).held().order(), 1260U);
}

TEST(Permutation, RefusesRepeatedAndUnknownFacets) {
  EXPECT_FALSE(Permutation::from_images({}));
  EXPECT_FALSE(Permutation::from_cycles(std::vector<Cycle>{{0, 1}, {1, 2}}));
  EXPECT_FALSE(Permutation::from_cycles(std::vector<Cycle>{{0, 48}}));
}

TEST(Cube, PrintsAsItIsHeld) {
  EXPECT_EQ(to_string(Cube{}.after(turn(Face::R)).facelets()),
            "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
  EXPECT_EQ(Cube{}.after(Move{Layer::X}).facelets(), Cube{}.facelets());
  EXPECT_EQ(Cube{}.after(Moves{{Layer::R}, {Layer::Y}}).held(), face_turn(Face::F));
}

TEST(Moves, InverseUndoesAndSimplifyingKeepsTheEffect) {
  Random random{3};
  for (int round = 0; round < 300; ++round) {
    const Moves moves = testing::random_moves(random, 40);
    const Cube cube = Cube{}.after(moves);
    ASSERT_EQ(cube.after(inverse(moves)), Cube{});
    ASSERT_EQ(Cube{}.after(simplified(moves)), cube);
    ASSERT_EQ(Cube::from_held(cube.held(), cube.frame()).facets(), cube.facets());
  }
}

TEST(Moves, SimplifyAcrossParallelLayers) {
  const Moves moves{{Layer::R}, {Layer::L}, {Layer::R}, {Layer::U}, {Layer::U, -1}, {Layer::R}};
  EXPECT_EQ(to_string(simplified(moves)), "R' L");
}

TEST(Moves, SlicesAndRotationsFollowTheirFaces) {
  EXPECT_EQ(to_string(turn(Face::R, 1, Reach::Middle)), "M'");
  EXPECT_EQ(to_string(turn(Face::D, 1, Reach::Middle)), "E");
  EXPECT_EQ(to_string(turn(Face::B, 3, Reach::Whole)), "z");
  EXPECT_EQ(to_string(turn(Face::L, -2, Reach::Wide)), "Lw2'");
}

}  // namespace
}  // namespace rubik
