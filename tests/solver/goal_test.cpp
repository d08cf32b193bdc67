#include <gtest/gtest.h>

#include "finding.h"
#include "rubik/core/pieces.h"

namespace rubik::solver::testing {
namespace {

bool is_met(const Goal& goal, const Cube& cube) {
  return std::ranges::any_of(goal.patterns, [&](const Pattern& pattern) {
    for (std::size_t sticker = 0; sticker < kStickerCount; ++sticker) {
      const Cell piece = sticker_cell(sticker);
      if (!pattern.poses(piece)[cube.pose(piece).index()]) return false;
    }
    return true;
  });
}

std::string painted(std::string_view goal) {
  std::string text;
  for (const auto sticker : goal_named(goal).value().patterns.at(0).stickers()) {
    text += sticker ? letter(*sticker) : '.';
  }
  return text;
}

TEST(Goals, HaveTheStickersThatCubersKnow) {
  EXPECT_EQ(painted("cross"), "....U........R..R.....F..F..D.DDD.D.....L..L.....B..B.");
  EXPECT_EQ(painted("xcross:FR"), "....U.......RR.RR.....FF.FF.DDDDD.D.....L..L.....B..B.");
  EXPECT_EQ(painted("f2l"), "....U.......RRRRRR...FFFFFFDDDDDDDDD...LLLLLL...BBBBBB");
  EXPECT_EQ(painted("oll"), "UUUUUUUUU...RRRRRR...FFFFFFDDDDDDDDD...LLLLLL...BBBBBB");
  EXPECT_EQ(painted("eoline"), "....U........R........F..F..D..D..D.....L........B..B.");
  EXPECT_EQ(painted("first-block"), ".............R.......F..F..D..D..D.....LLLLLL.....B..B");
  EXPECT_EQ(painted("solved"), to_string(Cube{}.facelets()));
}

TEST(Goals, AreKeptByTheirOwnMovesAndLostByAnyOther) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"eo", "U D R L F2 B2"},     {"eo:lr", "U D F B R2 L2"},   {"EO:UD", "R L F B U2 D2"},
      {"dr", "U D R2 L2 F2 B2"},   {"dr:fb", "F B U2 D2 R2 L2"}, {"htr", "U2 D2 R2 L2 F2 B2"},
      {"eoline", "U R L"},         {"eoline:Url", "D F B"},      {"cross:L", "R"},
      {"first-block", "U R Rw M"}, {"first-block:RD", "U L M"},  {"oll:F", "F"}};
  Random random{4};
  for (const auto& [name, keeping] : cases) {
    const Goal goal = goal_named(name).value();
    const Moves own = turns_of(moves_in(keeping));
    for (int round = 0; round < 10; ++round) {
      const Cube cube = Cube{}.after(walk_among(own, own.size() > 3 ? 20 : 1, random));
      for (const Move turn : turns_of(moves_in("U R F D L B"))) {
        EXPECT_EQ(is_met(goal, cube.after(turn)), std::ranges::count(own, turn) == 1)
            << name << ' ' << rubik::to_string(turn);
      }
    }
  }
}

TEST(Goals, HalfTurnReductionIsMoreThanOppositeColours) {
  const Goal goal = goal_named("htr").value();
  // Thistlethwaite's group has 96 orders of the corners, and no 3-cycle among them.
  EXPECT_EQ(goal.patterns.size(), 96U);
  Pieces cycled;
  cycled.corners = {2, 1, 5, 3, 4, 0, 6, 7};
  const Cube cube{permutation_of(cycled)};
  for (std::size_t i = 0; i < kStickerCount; ++i) {
    ASSERT_EQ(index(cube.facelets()[i]) % 3, index(sticker_face(i)) % 3);
  }
  EXPECT_FALSE(is_met(goal, cube));
}

TEST(Goals, ReadTheirSuffixes) {
  const auto count = [](const char* name) {
    return goal_named(name).value_or(Goal{}).patterns.size();
  };
  for (const auto& [name, patterns] :
       std::vector<std::pair<const char*, std::size_t>>{{"cross:any", 6},
                                                        {"xcross", 4},
                                                        {"xcross:u", 4},
                                                        {"xcross:UBL", 1},
                                                        {"xcross:any", 24},
                                                        {"eo:any", 3},
                                                        {"eoline:U", 2},
                                                        {"eoline:any", 12},
                                                        {"first-block:L", 4},
                                                        {"cross:", 0},
                                                        {"cross:fb", 0},
                                                        {"xcross:FB", 0},
                                                        {"eo:F", 0},
                                                        {"solved:U", 0},
                                                        {"", 0},
                                                        {"pll", 0}}) {
    EXPECT_EQ(count(name), patterns) << name;
  }
  for (const GoalName& goal : goal_names()) {
    const std::string name{goal.name};
    for (const std::string_view suffix : goal.suffixes) {
      EXPECT_TRUE(goal_named(name + ':' + std::string{suffix})) << name << suffix;
    }
    if (goal.suffixes.empty()) continue;
    EXPECT_EQ(goal_named(name).value().patterns,
              goal_named(name + ':' + std::string{goal.suffixes[0]}).value().patterns);
  }
}

}  // namespace
}  // namespace rubik::solver::testing
