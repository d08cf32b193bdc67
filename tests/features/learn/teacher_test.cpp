#include "features/learn/logic/teacher.h"

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "features/learn/logic/remarks.h"
#include "rubik/notation/algorithm.h"
#include "support/player.h"

namespace rubik::app {
namespace {

using tutor::Stage;

class Teaching : public ::testing::Test, public test::Player {
 protected:
  Teaching() { controller.show("Learn"); }

  geometry::PieceLook look_of(Cell home) const {
    return controller.scene().looks[geometry::cell_index(home)];
  }

  void follow_the_step() { turn_by_hand(teacher.lesson().remaining()); }

  /// Calls `at_each_step` before its turns are made.
  void follow_to_the_end(const std::function<void()>& at_each_step = [] {}) {
    for (int steps = 0; !teacher.is_finished(); ++steps) {
      ASSERT_LT(steps, 200) << "waiting for the lesson to finish";
      at_each_step();
      follow_the_step();
    }
  }

  void start_before(std::string_view solution) {
    const Moves moves = notation::parse_algorithm(solution)->moves;
    session.jump(Cube{}.after(Move{Layer::X, 2}).after(inverse(moves)), {"entered"}, kBySolver);
    teacher.start(LessonMode::Try);
  }

  std::string situation() const {
    return situation_now(teacher,
                         teacher.method().explain(*teacher.lesson().step(), teacher.wording()));
  }

  Teacher& teacher = features.learn.teacher;
};

TEST_F(Teaching, WatchingPausesAfterAStepOrPlaysToTheEnd) {
  controller.perform(Action::PlayPause);
  ASSERT_TRUE(teacher.is_teaching());
  const Cube after_step = teacher.lesson().step()->end();
  controller.perform(Action::PlayPause);
  for (int frame = 0; frame < 50; ++frame) pass(1);
  EXPECT_EQ(session.cube(), after_step);

  teacher.pauses_after_step = false;
  controller.perform(Action::PlayPause);
  for (int frame = 0; frame < 600; ++frame) pass(1);
  EXPECT_TRUE(session.cube().is_solved());
  EXPECT_TRUE(teacher.is_finished());
  EXPECT_FALSE(teacher.is_playing());
}

TEST_F(Teaching, HintsComeInLevelsAndLastForOneStep) {
  teacher.set_usual_help(Help::None);
  teacher.start_drill(index(Stage::MiddleLayer));
  const Cell piece = teacher.lesson().step()->pieces.front();
  const auto hint = [&] {
    controller.perform(Action::Hint);
    for (int frame = 0; frame < 5; ++frame) pass(0.1);
  };
  pass(1);
  EXPECT_EQ(look_of(piece).glow, 0);
  hint();
  EXPECT_EQ(look_of(piece).glow, 1);
  EXPECT_EQ(look_of({1, -1, 1}).dim, 1) << "a corner of the last layer";
  EXPECT_EQ(look_of({1, 1, 1}).dim, 0);
  hint();
  EXPECT_EQ(teacher.help(), Help::Sequence);
  EXPECT_FALSE(teacher.turn_to_show());
  hint();
  EXPECT_EQ(teacher.turn_to_show(), teacher.lesson().step()->moves().front());
  follow_the_step();
  EXPECT_EQ(teacher.help(), Help::None);
}

TEST_F(Teaching, SeveralWrongTurnsAreTakenBackAtOnce) {
  teacher.start_drill(index(Stage::TopFace));
  const Cube start = session.cube();
  turn_by_hand({{Layer::D}});
  EXPECT_TRUE(teacher.lesson().is_broken());
  turn_by_hand({{Layer::B}, {Layer::L}});
  controller.perform(Action::Replay);
  pass(1);
  EXPECT_EQ(session.cube(), start);
  EXPECT_EQ(teacher.moment().verdict, tutor::Verdict::Mended);
}

TEST_F(Teaching, BrokenWorkCanBeRebuiltInstead) {
  teacher.start_drill(index(Stage::TopCross));
  turn_by_hand({{Layer::B}});
  teacher.go_on_from_here();
  EXPECT_EQ(teacher.lesson().stage(), index(Stage::BottomCross));
  follow_to_the_end();
  EXPECT_GT(tutor::stage_of(session.cube(), Face::U), Stage::TopCross);
}

TEST_F(Teaching, UndoAndRedoTakeTheLessonIntoTheMiddleOfASequence) {
  teacher.start_drill(index(Stage::TopCross));
  const Moves moves = teacher.lesson().remaining();
  follow_the_step();
  for (int turns = 0; turns < 3; ++turns) controller.perform(Action::Undo);
  controller.perform(Action::Redo);
  pass(1);
  EXPECT_EQ(teacher.lesson().stage(), index(Stage::TopCross));
  EXPECT_EQ(teacher.lesson().remaining(), Moves(moves.end() - 2, moves.end()));
}

TEST_F(Teaching, ADrillEndsWithItsStageAndOffersAFreshPosition) {
  for (const Stage stage : tutor::kStages) {
    teacher.start_drill(index(stage));
    const Cube first = session.cube();
    follow_to_the_end();
    EXPECT_GT(tutor::stage_of(session.cube(), Face::U), stage);
    controller.perform(Action::PlayPause);
    EXPECT_EQ(tutor::stage_of(session.cube(), Face::U), stage);
    EXPECT_NE(session.cube(), first);
  }
}

TEST_F(Teaching, ArrowKeysTurnTheWholeCubeWhileTryingButDoNotRepeat) {
  teacher.start(LessonMode::Try);
  const Cube start = session.cube();
  controller.press({.key = "Left"});
  controller.press({.key = "Left", .is_repeat = true});
  controller.press({.key = "Right", .modifiers = {.shift = true}});
  EXPECT_EQ(session.cube(), start.after(Moves{{Layer::Y}, {Layer::Z}}));
}

TEST_F(Teaching, ACubeEnteredOnAnotherTabBecomesTheLesson) {
  teacher.start_drill(index(Stage::TopEdges));
  controller.show("Solve");
  Random random{3};
  session.jump(Cube{permutation_of(random_pieces(random))}, {"entered"}, kBySolver);
  for (int frame = 0; frame < 5; ++frame) pass(0.1);
  EXPECT_EQ(controller.scene().looks, geometry::Scene{}.looks);
  controller.show("Learn");
  pass(1);
  EXPECT_EQ(teacher.lesson().cube(), session.cube());
  EXPECT_FALSE(teacher.drill());
}

TEST_F(Teaching, CfopIsWatchedTriedAndDrilledLikeTheFirstMethod) {
  for (const std::size_t number : {1U, 2U}) {
    teacher.set_method(number);
    teacher.start(LessonMode::Watch);
    teacher.pauses_after_step = false;
    controller.perform(Action::PlayPause);
    for (int frame = 0; frame < 400 && !teacher.is_finished(); ++frame) pass(1);
    EXPECT_TRUE(session.cube().is_solved());
    for (std::size_t stage = 0; stage < teacher.method().stage_count(); ++stage) {
      teacher.start_drill(stage);
      EXPECT_EQ(teacher.lesson().stage(), stage);
      follow_to_the_end();
      EXPECT_GT(teacher.method().stage_of(session.cube(), Face::U), stage);
    }
  }
}

TEST_F(Teaching, ALessonTakesUpAnAlgorithmThatTheUserHasJustPutIn) {
  teacher.set_method(2);
  start_before("R U R' U R U2 R'");
  const Moves own = notation::parse_algorithm("L U L' U L U2 L'")->moves;
  ASSERT_EQ(features.cfop_algorithms.set(*tutor::cfop::case_with_id("oll-27"), own), "");
  pass(1);
  EXPECT_EQ(teacher.lesson().step()->parts.at(1).moves, own);
  EXPECT_NE(situation().find("Only the back right corner faces up"), std::string::npos);
}

TEST_F(Teaching, ALessonWaitsWhileTheCasesPageUsesTheCube) {
  teacher.set_method(2);
  teacher.start_drill(1);
  turn_by_hand({teacher.lesson().remaining().front()});
  const Cube left_at = session.cube();
  const Moves remaining = teacher.lesson().remaining();
  features.drills.show();
  features.drills.viewer.open(tutor::cfop::case_with_id("oll-27"));
  controller.perform(Action::Next);
  controller.perform(Action::Next);
  features.drills.drill.start({tutor::cfop::case_with_id("pll-t")});
  pass(1);
  ASSERT_NE(session.cube(), left_at);
  features.learn.set_page(nullptr);
  pass(1);
  EXPECT_EQ(session.cube(), left_at);
  EXPECT_EQ(teacher.lesson().remaining(), remaining);
  EXPECT_EQ(teacher.drill(), 1U);
}

TEST_F(Teaching, AMistakeSaysWhatWasTurnedAndWhatWasWanted) {
  start_before("R U R'");
  turn_by_hand({{Layer::D}, {Layer::B}});
  EXPECT_EQ(slip_in_words(teacher.lesson()), "You turned D, but the step wanted R.");
  controller.perform(Action::Replay);
  pass(1);
  teacher.set_usual_help(Help::NextTurn);
  turn_by_hand({{Layer::U}});
  EXPECT_EQ(news_of(teacher).text,
            "You turned U, but the step wanted R. No harm done: the plan follows you.");
}

TEST_F(Teaching, ItRemarksOnASkippedStageAndOnATurnThatBeginsAnotherStep) {
  start_before("F R U R' U' F' R' F R' B2 R F' R' B2 R2");
  follow_the_step();
  EXPECT_EQ(news_of(teacher).text, "Stage 4 is done: Top cross. By luck, so is the next");

  // The plan would turn the whole cube first, but another corner can be taken from here.
  start_before("L U' L' R' U R");
  turn_by_hand({{Layer::L}});
  EXPECT_EQ(news_of(teacher).text,
            "You turned L, but the step wanted y'. Yours begins another step: go on with that, or "
            "undo it.");
}

TEST_F(Teaching, WhereAPieceIsStaysTrueAsItMoves) {
  start_before("U R U R'");
  EXPECT_TRUE(situation().starts_with("It is in the top layer, between the green and orange"))
      << situation();
  turn_by_hand({{Layer::U}});
  EXPECT_EQ(
      situation(),
      "The white-green-red corner is in the top layer, between the green and red centres, its "
      "white sticker facing sideways.");
  start_before("R U R' U R U2 R'");
  turn_by_hand({{Layer::R}});
  EXPECT_TRUE(situation().starts_with("When this step began: Count the top corners"));
}

TEST_F(Teaching, AHintAskedForWhileTheLastTurnIsDrawnIsForTheNextStep) {
  teacher.start(LessonMode::Try);
  pass(1);
  session.turn(teacher.lesson().remaining(), kByHand);
  ASSERT_EQ(teacher.lesson().step()->kind, tutor::Method::Step::Kind::Hold);
  controller.perform(Action::Hint);
  for (int frame = 0; frame < 5; ++frame) pass(1);
  EXPECT_EQ(teacher.help(), Help::Sequence);
}

TEST_F(Teaching, AnImpossibleCubeIsRefusedInWords) {
  session.jump(Cube{permutation_of(Pieces{.flips = {1}})}, {"entered"}, kBySolver);
  teacher.start(LessonMode::Watch);
  EXPECT_FALSE(teacher.is_teaching());
  EXPECT_EQ(workspace.notices.shown().size(), 1U);
}

TEST_F(Teaching, TheCameraAlwaysShowsThePieceAndKeepsTheFrontInFront) {
  for (int cube = 0; cube < 5; ++cube) {
    teacher.start_afresh();
    follow_to_the_end([&] {
      for (int frame = 0; frame < 3; ++frame) pass(1);
      const geometry::Scene scene = controller.scene();
      const Cell piece = teacher.lesson().step()->pieces.front();
      bool seen = false;
      for (const Face face : kFaces) {
        if (dot(piece, normal(face)) != 1) continue;
        const auto plane = sticker_plane(scene.arrangement, sticker_at(piece, face));
        seen |= glm::dot(plane.normal, scene.lens().eye() - plane.centre) > 0;
      }
      EXPECT_TRUE(seen) << to_string(session.cube().facelets());
      EXPECT_TRUE(faces_front(scene.camera));
    });
  }
}

}  // namespace
}  // namespace rubik::app
