#include <gtest/gtest.h>

#include <set>

#include "rubik/notation/algorithm.h"
#include "support/random_moves.h"
#include "tutor/audit.h"
#include "tutor/follower.h"
#include "tutor/methods/cfop/cross.h"
#include "tutor/methods/methods.h"

namespace rubik::tutor {
namespace {

Moves turns_written(std::string_view text) { return notation::parse_algorithm(text)->moves; }

Verdict last_verdict(Follower& follower, std::string_view turns) {
  Verdict last = Verdict::OnPlan;
  for (const Move move : turns_written(turns)) last = follower.follow(move);
  return last;
}

Follower cfop_before(std::string_view solution) {
  return {method_with_id("cfop"), Cube{}.after(inverse(turns_written(solution))), Face::D};
}

/// Whether some `depth` face turns make the cross underneath.
bool has_cross_within(const Cube& cube, int depth, std::optional<Layer> last = {}) {
  if (testing::stages_finished(cube) > 0) return true;
  if (depth == 0) return false;
  for (const Face face : kFaces) {
    for (const int amount : {1, 2, -1}) {
      const Move move = turn(face, amount);
      if (move.layer != last && has_cross_within(cube.after(move), depth - 1, move.layer))
        return true;
    }
  }
  return false;
}

TEST(CfopMethod, SolvesCubesOnEveryBaseAndEachStepKeepsItsPromise) {
  Random random{1};
  for (const auto& [id, looks] : {std::pair{"cfop", 1}, {"cfop-two-look", 2}}) {
    const auto method = method_with_id(id);
    for (int i = 0; i < 24; ++i) {
      const Cube cube = testing::random_cube(random);
      const std::vector<Method::Step> steps = method->plan(cube, kFaces[i % 6]);
      ASSERT_EQ(testing::fault_in_cfop(steps, cube, looks), "") << to_string(cube.facelets());
      for (const Method::Step& step : steps) {
        ASSERT_EQ(method->explain(step, {}).instructions.size(), step.parts.size());
        ASSERT_FALSE(step.pieces.empty());
      }
    }
  }
}

TEST(CfopMethod, NoCrossIsShorterThanItsOwn) {
  Random random{2};
  for (int i = 0; i < 12; ++i) {
    Cube cube;
    for (int turns = 0; turns < 4; ++turns) cube.apply(turn(kFaces[random.below(6)]));
    const Moves cross = cfop::shortest_cross(cube, Face::D);
    EXPECT_GT(testing::stages_finished(cube.after(cross)), 0U);
    EXPECT_TRUE(cross.empty() || !has_cross_within(cube, static_cast<int>(cross.size()) - 1));
    // The cross of a centre is as long however that is held.
    EXPECT_EQ(cfop::shortest_cross(cube.after(Move{Layer::Z}), Face::D).size(), cross.size());
  }
}

TEST(CfopMethod, EveryCaseIsTaughtUnderItsOwnNameFromEveryAngle) {
  using enum cfop::CaseSet;
  for (const cfop::CaseSet set : cfop::kCaseSets) {
    const auto method = method_with_id(set == Oll || set == Pll ? "cfop" : "cfop-two-look");
    for (const cfop::Case* which : cfop::cases_of(set)) {
      for (const char* angle : {"", "U y", "U2 y2", "U' y'"}) {
        const Cube cube = cfop::position_of(*which, Face::D).after(turns_written(angle));
        const Method::Step step = method->next_step(cube, Face::D, {}).value();
        ASSERT_EQ(step.sequence, which->id) << angle;
        if (set == OllEdges || set == PllCorners) continue;
        ASSERT_GT(testing::cfop_progress(step.end()), testing::cfop_progress(cube)) << which->id;
      }
    }
  }
}

TEST(CfopMethod, APairWithItsPiecesInTwoOtherSlotsIsLiftedOutAndSolved) {
  const auto method = method_with_id("cfop");
  Random random{3};
  std::set<int> liftings;
  for (int i = 0; i < 25; ++i) {
    const Cube cube = method->drill_position(1, Face::U, random);
    for (Method::Step step : method->possible_steps(cube, Face::U)) {
      int lifted = 0;
      for (; step.piece_in_hand(); ++lifted) {
        ASSERT_GE(testing::cfop_progress(step.end()), testing::cfop_progress(cube));
        step = method->next_step(step.end(), Face::U, step.piece_in_hand()).value();
      }
      EXPECT_GT(testing::cfop_progress(step.end()), testing::cfop_progress(cube));
      liftings.insert(lifted);
    }
  }
  EXPECT_EQ(liftings, (std::set{0, 1, 2}));
}

TEST(CfopMethod, TeachesTheUsersOwnAlgorithmWhateverItsAngle) {
  cfop::Algorithms own;
  ASSERT_EQ(own.set(*cfop::case_with_id("oll-27"), turns_written("y U L U L' U L U2 L' U")), "");
  const Cube cube = Cube{}.after(turns_written("R U2 R' U' R U' R'"));
  const Method::Step step = method_with_id("cfop", own)->next_step(cube, Face::D, {}).value();
  EXPECT_EQ(to_string(step.moves()), "U2 L U L' U L U2 L' U2");
  EXPECT_TRUE(step.end().is_solved());
}

TEST(CfopLesson, TheHintsLeadOutOfAnyMistakes) {
  Random random{4};
  std::size_t mistakes = 0;
  for (int i = 0; i < 8; ++i) {
    Follower lesson{methods()[1 + i % 2], testing::random_cube(random), kFaces[i % 6]};
    for (int turns = 0; lesson.step(); ++turns) {
      ASSERT_LT(turns, 1000);
      const std::size_t before = lesson.stage();
      const bool errs = random.below(6) == 0;
      const bool was_broken = lesson.is_broken();
      const Verdict verdict =
          lesson.follow(errs ? testing::random_move(random) : lesson.remaining().front());
      mistakes += verdict == Verdict::Broken ? 1 : 0;
      ASSERT_TRUE(errs || was_broken || verdict != Verdict::Broken);
      ASSERT_GE(lesson.stage(), before);
      ASSERT_EQ(lesson.broken_pieces().empty(), !lesson.is_broken());
      ASSERT_TRUE(!lesson.is_broken() || lesson.slip());
    }
    EXPECT_TRUE(lesson.cube().is_solved());
  }
  EXPECT_GT(mistakes, 30U);
}

TEST(CfopLesson, AWideTurnMayBeMadeAsTheOppositeFace) {
  Follower lesson = cfop_before("r U R' U R U2 r'");
  ASSERT_EQ(to_string(lesson.remaining()), "Rw U R' U R U2 Rw'");
  EXPECT_EQ(last_verdict(lesson, "L F R' F R F2"), Verdict::OnPlan);
  EXPECT_EQ(last_verdict(lesson, "L'"), Verdict::StageDone);
}

TEST(CfopLesson, HalfAPairIsNotFinishedWorkButAWholeOneIs) {
  // The corner is home, and its edge is not.
  Follower lesson = cfop_before("U R U' R' U' F' U F");
  EXPECT_EQ(last_verdict(lesson, "R U2 R'"), Verdict::Mended);
  EXPECT_EQ(last_verdict(lesson, "L' U L"), Verdict::Broken);
  EXPECT_EQ(lesson.broken_pieces().size(), 2U);
}

TEST(Follower, RemembersTheTurnThatLeftThePlanUntilThatIsMended) {
  Follower lesson = cfop_before("R U R' U R U2 R'");
  EXPECT_EQ(last_verdict(lesson, "R U"), Verdict::OnPlan);
  EXPECT_FALSE(lesson.slip());
  EXPECT_EQ(last_verdict(lesson, "F D"), Verdict::Broken);
  EXPECT_EQ(to_string(Moves{lesson.slip().value().turned, lesson.slip().value().wanted}), "F R'");
  EXPECT_EQ(last_verdict(lesson, "D' F'"), Verdict::Mended);
  EXPECT_FALSE(lesson.slip());
}

}  // namespace
}  // namespace rubik::tutor
