#include <gtest/gtest.h>

#include "support/player.h"

namespace rubik::app {
namespace {

constexpr std::string_view kSuneAfterPair = "R U2 R' U' R U' R' R U R' U'";

Moves turns_in(std::string_view text) { return notation::parse_algorithm(text)->moves; }

class ReviewPage : public testing::Test, public test::Player {
 protected:
  void paste(std::string_view text) {
    features.review.show();
    controller.paste(text);
    finish_review();
  }
  void finish_review() {
    await("the review", [&] { return !reviewer.is_working(); });
  }
  /// The pair has two turns too many, and a look of 1.5 s follows it.
  void paste_solve() {
    paste(
        fmt::format("Scramble: {}\nU'@0 U2@100 F@200 F'@300 R@400 U'@500 R'@600 R@2100 U@2200 "
                    "R'@2300 U@2400 R@2500 U2@2600 R'@2700",
                    kSuneAfterPair));
  }

  Reviewer& reviewer = features.review.reviewer;
};

TEST_F(ReviewPage, ReplaysAtTheRealPaceAndSpacePauses) {
  paste_solve();
  EXPECT_TRUE(is_at(kSuneAfterPair));
  EXPECT_EQ(session.scheme(), kWesternScheme);
  press("Space");
  pass(1);
  EXPECT_EQ(reviewer.replay()->made(), 7U);
  press("Space");
  pass(5);
  press("Space");
  pass(1);
  EXPECT_EQ(reviewer.replay()->made(), 7U);
  pass(0.15);
  EXPECT_EQ(reviewer.replay()->made(), 8U);
  pass(1);
  EXPECT_TRUE(cube().is_solved());
  EXPECT_FALSE(features.practice.practice.is_preparing());
}

TEST_F(ReviewPage, StepsBothWaysAndUndoLeadsBackToTheUsersCube) {
  turn_by_hand(turns_in("F D"));
  paste_solve();
  reviewer.go_to(7);
  for (const char* key : {"Right", "Left", "Left", "Left", "Right", "Left", "Left"}) {
    press(key);
    EXPECT_EQ(cube(), reviewer.review()->cube_after(reviewer.replay()->made()));
  }
  EXPECT_EQ(reviewer.replay()->made(), 4U);
  press("Backspace");
  press("F1");
  EXPECT_TRUE(is_at("F D"));
  EXPECT_FALSE(reviewer.replay());
}

TEST_F(ReviewPage, ComparesANewTry) {
  paste_solve();
  reviewer.try_again(2);
  pass(2);
  turn_by_hand(turns_in("U R U'"), 0.5);
  EXPECT_FALSE(reviewer.retry()->result);
  turn_by_hand(turns_in("R'"));
  const Verdict verdict = verdict_on(*reviewer.review(), *reviewer.retry());
  EXPECT_EQ(verdict.headline, "3 turns fewer, 0.9 s slower");
  EXPECT_EQ(verdict.tone, Tone::Plain);
  EXPECT_EQ(verdict.details,
            "It took 4 turns, against 7 in the solve. You turned for 1.5 s, against 0.6 s.");
  press("Backspace");
  EXPECT_TRUE(is_at(kSuneAfterPair));
  EXPECT_FALSE(reviewer.retry()->result);
  session.turn(turns_in("U R U' R'"), kByCommand);
  EXPECT_FALSE(reviewer.retry());
}

TEST_F(ReviewPage, ReviewsTurnsMadeWithoutATimer) {
  EXPECT_FALSE(features.review.recorder.latest());
  session.turn(turns_in("R U R' U'"), kByCommand);
  turn_by_hand(turns_in("U F"));
  press("F1");
  turn_by_hand(turns_in("R U' R' D"));
  const review::Attempt attempt = features.review.recorder.latest()->attempt();
  EXPECT_EQ(attempt.start, Cube{}.after(turns_in("R U R' U'")));
  EXPECT_EQ(to_string(attempt.moves), "U F F' R U' R'");
  EXPECT_EQ(attempt.times.back(), 4000);
}

TEST_F(ReviewPage, OpensATimedSolveAndHelpsOnlyWithThatCube) {
  play::Solve solve{.scramble = turns_in("R U R'")};
  for (const Move move : turns_in("R U' R'")) solve.turns.push_back({move, 100});
  features.practice.review(solve);
  finish_review();
  EXPECT_TRUE(features.review.is_shown());
  EXPECT_TRUE(controller.is_helping());
  turn_by_hand(turns_in("F"));
  EXPECT_FALSE(controller.is_helping());
  press("F1");
  features.practice.set_page(nullptr);
  EXPECT_FALSE(controller.is_helping());
}

TEST_F(ReviewPage, TrustsASmartCubesTurnsOverItsScramble) {
  play::Solve solve{.scramble = turns_in("R U F"), .session = 7};
  for (const Move move : turns_in("y Rw U' R'")) solve.turns.push_back({move, 100});
  features.practice.review(solve);
  finish_review();
  EXPECT_TRUE(reviewer.review()->is_solved);
  EXPECT_EQ(reviewer.scheme(), kWesternScheme);
}

TEST_F(ReviewPage, KeepsItsReviewAndTheCubeIfAPasteIsBad) {
  paste_solve();
  paste("Scramble: R\nR' Q");
  EXPECT_EQ(reviewer.error()->line, 2U);
  EXPECT_EQ(reviewer.review()->time(), 2700);
  EXPECT_TRUE(is_at(kSuneAfterPair));
}

}  // namespace
}  // namespace rubik::app
