#include "rubik/tutor/lesson.h"

#include <gtest/gtest.h>

#include "support/random_moves.h"
#include "tutor/audit.h"

namespace rubik::tutor {
namespace {

constexpr Move kR{Layer::R, 1};
constexpr Move kU{Layer::U, 1};
constexpr Move kF{Layer::F, 1};
constexpr Move kD{Layer::D, 1};
constexpr Move kY{Layer::Y, 1};

/// One run of the sequence away from solved, with D as the base.
Lesson lesson_before(SequenceId id) { return {Cube{}.after(inverse(sequence(id).moves)), Face::D}; }

Verdict follow_all(Lesson& lesson, const Moves& moves) {
  Verdict last = Verdict::OnPlan;
  for (const Move move : moves) last = lesson.follow(move);
  return last;
}

TEST(Lesson, FollowingTheHintsInQuarterTurnsSolvesWithoutAWarning) {
  Random random{1};
  for (int i = 0; i < 30; ++i) {
    Lesson lesson{testing::random_cube(random), kFaces[i % 6]};
    for (int turns = 0; lesson.step(); ++turns) {
      ASSERT_LT(turns, 250);
      Move move = lesson.remaining().front();
      if (move.quarter_turns == 2) move.quarter_turns = random.below(2) == 0 ? 1 : -1;
      const Stage before = lesson.stage();
      const Verdict verdict = lesson.follow(move);
      ASSERT_LE(verdict, Verdict::StageDone);
      ASSERT_EQ(verdict == Verdict::StageDone, lesson.stage() > before);
    }
    EXPECT_TRUE(lesson.cube().is_solved());
  }
}

TEST(Lesson, TheHintsLeadOutOfAnyMistakes) {
  Random random{2};
  std::size_t mistakes = 0;
  for (int i = 0; i < 15; ++i) {
    Lesson lesson{testing::random_cube(random), Face::U};
    for (int turns = 0; lesson.step(); ++turns) {
      ASSERT_LT(turns, 2000);
      const Stage before = std::min(lesson.stage(), Stage::TopCorners);
      const bool errs = random.below(6) == 0;
      const Verdict verdict =
          lesson.follow(errs ? testing::random_move(random) : lesson.remaining().front());
      mistakes += verdict == Verdict::Broken ? 1 : 0;
      ASSERT_GE(lesson.stage(), before);
      ASSERT_EQ(verdict == Verdict::Broken, lesson.is_broken());
      ASSERT_EQ(lesson.broken_pieces().empty(), !lesson.is_broken());
    }
    EXPECT_TRUE(lesson.cube().is_solved());
  }
  EXPECT_GT(mistakes, 100U);
}

TEST(Lesson, ATurnThatBreaksWorkIsNoticedAtOnceAndCanBeTakenBack) {
  Lesson lesson = lesson_before(SequenceId::RightHook);
  EXPECT_EQ(lesson.follow(kD), Verdict::Broken);
  EXPECT_EQ(lesson.stage(), Stage::BottomCorners);
  EXPECT_EQ(lesson.broken_pieces().size(), 7U);
  EXPECT_EQ(lesson.follow(kF), Verdict::Broken);
  EXPECT_EQ(to_string(lesson.way_back()), "F' D'");
  EXPECT_EQ(follow_all(lesson, lesson.way_back()), Verdict::Mended);
  EXPECT_EQ(to_string(lesson.remaining()), "R U R'");
}

TEST(Lesson, ASlipInASequenceLeadsBackIntoIt) {
  Lesson lesson = lesson_before(SequenceId::Fish);
  EXPECT_EQ(follow_all(lesson, {kR, kU}), Verdict::OnPlan);
  EXPECT_EQ(lesson.follow(kF), Verdict::Broken);
  EXPECT_EQ(to_string(lesson.remaining()), "F' R' U R U2 R'");
  EXPECT_EQ(lesson.follow(inverse(kF)), Verdict::Mended);
  EXPECT_EQ(lesson.turns_made(), 2U);
}

TEST(Lesson, TurningTheWholeCubeInASequenceIsNoMistake) {
  Lesson lesson = lesson_before(SequenceId::RightHook);
  EXPECT_EQ(follow_all(lesson, {kR, kY}), Verdict::OnPlan);
  EXPECT_EQ(to_string(lesson.remaining()), "y' U R'");
  EXPECT_EQ(follow_all(lesson, {kU, inverse(kF)}), Verdict::StageDone);
}

TEST(Lesson, ATurnOfTheTopSpoilsNothing) {
  for (const Sequence& known : sequences()) {
    Lesson lesson = lesson_before(known.id);
    EXPECT_EQ(lesson.follow(kU), Verdict::OtherRoute) << known.name;
    EXPECT_EQ(lesson.remaining().front().layer, Layer::U) << known.name;
    EXPECT_EQ(follow_all(lesson, lesson.remaining()), Verdict::StageDone) << known.name;
  }
}

TEST(Lesson, AnotherPieceMayBeTakenFirst) {
  Random random{3};
  for (const Stage stage : {Stage::BottomCross, Stage::BottomCorners, Stage::MiddleLayer}) {
    const Cube cube = drill_position(stage, Face::U, random);
    for (const Cell piece : unfinished_pieces(cube, stage, Face::U)) {
      Lesson lesson{cube, Face::U};
      const Step chosen = next_step(cube, Face::U, piece).value();
      for (const Move move : chosen.moves()) ASSERT_NE(lesson.follow(move), Verdict::Broken);
      EXPECT_EQ(lesson.cube().after(lesson.remaining()), lesson.step()->end());
    }
  }
}

TEST(Lesson, ASequenceOfTheLearnersOwnIsAcceptedWhenItEnds) {
  const Moves own{kF, kU, kR, inverse(kU), inverse(kR), inverse(kF)};
  Lesson lesson{Cube{}.after(inverse(own)), Face::D};
  EXPECT_EQ(lesson.stage(), Stage::TopCross);
  EXPECT_EQ(follow_all(lesson, own), Verdict::StageDone);
  EXPECT_FALSE(lesson.is_broken());
  EXPECT_EQ(lesson.stage(), Stage::Solved);
}

}  // namespace
}  // namespace rubik::tutor
