#include "rubik/play/history.h"

#include <gtest/gtest.h>

#include "support/random_moves.h"

namespace rubik::play {
namespace {

TEST(History, AgreesWithAListOfWholeCubes) {
  Random random{11};
  History history;
  std::vector<Cube> cubes{Cube{}};
  std::size_t position = 0;
  for (int round = 0; round < 20000; ++round) {
    const std::uint64_t choice = random.below(100);
    if (choice < 2) {
      position = cubes.size() - 1 - random.below(std::min<std::size_t>(cubes.size(), 40));
      history.seek(position);
    } else {
      cubes.resize(++position);
      if (choice < 5) {
        cubes.emplace_back(permutation_of(random_pieces(random)));
        history.jump(Cube{}, "Run");
        history.amend_jump(cubes.back());
      } else {
        const Move move = testing::random_move(random);
        cubes.push_back(cubes.back().after(move));
        history.turn(move);
      }
    }
    ASSERT_EQ(history.cube(), cubes[position]);
    ASSERT_EQ(history.size(), cubes.size() - 1);
  }
  ASSERT_GT(history.size(), 5000U);
  for (std::size_t step = 0; step < cubes.size(); step += 16) {
    history.seek(step);
    ASSERT_EQ(history.cube(), cubes[step]);
  }
}

TEST(History, CountsAndListsTurnsSinceTheLastJump) {
  History history;
  history.turn({Layer::F});
  history.jump(Cube{}, "Reset");
  for (const Layer layer : {Layer::R, Layer::Y, Layer::M}) history.turn({layer});
  EXPECT_EQ(history.turn_count(), 2U);
  EXPECT_EQ(to_string(history.turns_since_jump()), "R y M");
  EXPECT_TRUE(history.turns_between(0, 3).empty());
  EXPECT_EQ(history.jump_at(1)->label, "Reset");

  history.seek(1);
  EXPECT_EQ(history.turn_count(), 1U);
  EXPECT_EQ(to_string(history.turns_since_jump()), "F");
}

}  // namespace
}  // namespace rubik::play
