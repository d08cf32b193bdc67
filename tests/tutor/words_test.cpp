#include "rubik/tutor/words.h"

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "tutor/audit.h"

namespace rubik::tutor {
namespace {

bool mentions(std::string_view text, std::string_view word) {
  return text.find(word) != std::string_view::npos;
}

TEST(Words, AStepNamesItsPieceItsPlaceAndItsTarget) {
  const Cube cube =
      Cube{}.after(inverse(sequence(SequenceId::RightHook).moves)).after(turn(Face::U));
  const Explanation words = explain(next_step(cube, Face::D).value(), {kWesternScheme});
  EXPECT_EQ(words.title, "Take the yellow-red-green corner home");
  EXPECT_EQ(words.situation,
            "It is in the top layer, between the green and orange centres, its yellow sticker "
            "facing sideways. It belongs in the gap in the bottom layer, between the red and "
            "green centres.");
  const std::vector<std::string> expected{
      "Keep its gap at the front right.",
      "Turn the top until the corner is above its gap, its yellow sticker facing right.",
      "Do the sequence \"Right hook (right trigger)\"."};
  EXPECT_EQ(words.instructions, expected);
}

TEST(Words, MirrorBlocksAreDescribedBySizeAlone) {
  const Wording by_size{.by_size = true};
  EXPECT_EQ(piece_name({1, 1, 1}, Face::U, by_size), "29 × 17 × 25 mm corner");
  EXPECT_EQ(piece_name({1, 1, 1}, Face::U, {.by_size = true, .sizes = {{6, 3, 5, 1, 4, 2}}}),
            "6 × 3 × 5 corner");
  std::string text = introduction(by_size);
  Random random{1};
  for (int i = 0; i < 40; ++i) {
    for (const Step& step : plan(testing::random_cube(random), usual_base(by_size))) {
      const Explanation words = explain(step, by_size);
      ASSERT_EQ(words.instructions.size(), step.parts.size());
      text += words.text() + goal(step.stage, step.base, by_size);
    }
  }
  for (const Colour colour : kColours)
    EXPECT_FALSE(mentions(text, " " + std::string{name(colour)}));
  EXPECT_FALSE(mentions(text, "colour"));
  EXPECT_FALSE(mentions(text, "sticker"));
}

TEST(Words, TheLessonStartsFromWhiteInAnyScheme) {
  const Scheme scheme{
      {Colour::Red, Colour::Green, Colour::White, Colour::Orange, Colour::Blue, Colour::Yellow}};
  EXPECT_EQ(usual_base({scheme}), Face::F);
  EXPECT_TRUE(mentions(goal(Stage::TopCross, Face::F, {scheme}), "yellow cross"));
}

TEST(Words, TurnsAreDescribedAsTheyAreSeen) {
  EXPECT_EQ(describe(turn(Face::R)), "Turn the right side up, away from you");
  EXPECT_EQ(describe(turn(Face::L)), "Turn the left side down, towards you");
  EXPECT_EQ(describe(turn(Face::U, 2)), "Turn the top half way round");
  EXPECT_EQ(describe({Layer::Y, 1}),
            "Turn the whole cube so that its right side comes to the front");
}

}  // namespace
}  // namespace rubik::tutor
