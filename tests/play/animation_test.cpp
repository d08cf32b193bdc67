#include "rubik/play/animation.h"

#include <gtest/gtest.h>

#include "support/random_moves.h"

namespace rubik::play {
namespace {

TEST(Animation, ShowsEachTurnInOrderAndEndsAtTheState) {
  const Moves moves{{Layer::R}, {Layer::U, -1}};
  const Cube state = Cube{}.after(moves);
  Animation animation;
  animation.add(moves, 1.0);

  animation.advance(0.5);
  EXPECT_EQ(animation.picture(state).cube, Cube{});
  EXPECT_EQ(animation.picture(state).turning, (PartialTurn{Layer::R, 0.5F}));
  animation.advance(1.0);
  EXPECT_EQ(animation.picture(state).cube, Cube{}.after(moves[0]));
  EXPECT_EQ(animation.picture(state).turning, (PartialTurn{Layer::U, -0.5F}));
  animation.advance(0.5);
  EXPECT_EQ(animation.picture(state).cube, state);
  EXPECT_FALSE(animation.picture(state).turning);
}

TEST(Animation, NeverTrailsFarBehindFastFingers) {
  Random random{12};
  Animation animation;
  for (int key = 0; key < 1000; ++key) {
    animation.add(testing::random_moves(random, 1), 0.25);
    animation.advance(0.01);
  }
  animation.advance(0.5);
  EXPECT_EQ(animation.pending(), 0U);
}

TEST(Animation, InstantSpeedShowsTheStateAtOnce) {
  Animation animation;
  animation.add(Moves{{Layer::R}}, 1.0);
  animation.add(Moves{{Layer::U}}, 0);
  EXPECT_EQ(animation.pending(), 0U);
}

TEST(Animation, AReleasedLayerCarriesOnFromWhereItWas) {
  Animation animation;
  animation.settle({Layer::M, 4.75F}, 5, 0.2);
  const Picture picture = animation.picture(Cube{}.after(Move{Layer::M}));
  EXPECT_EQ(picture.cube, Cube{});
  EXPECT_EQ(picture.turning, (PartialTurn{Layer::M, 0.75F}));
}

}  // namespace
}  // namespace rubik::play
