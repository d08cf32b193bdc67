#include "rubik/tutor/plan.h"

#include <gtest/gtest.h>

#include <set>

#include "tutor/audit.h"

namespace rubik::tutor {
namespace {

using testing::fault_in;
using testing::random_cube;

Moves all_turns(const std::vector<Step>& steps) {
  Moves moves;
  for (const Step& step : steps) std::ranges::copy(step.moves(), std::back_inserter(moves));
  return moves;
}

TEST(Plan, SolvesRandomCubesStageByStageInUnder120Turns) {
  constexpr std::size_t kCubes = 300;
  Random random{1};
  std::size_t turns = 0;
  std::set<SequenceId> used;
  for (std::size_t i = 0; i < kCubes; ++i) {
    const Cube cube = random_cube(random);
    const std::vector<Step> steps = plan(cube, kFaces[i % 6]);
    ASSERT_EQ(fault_in(steps, cube), "") << to_string(cube.facelets());
    turns += all_turns(steps).size();
    for (const Step& step : steps) {
      if (step.sequence) used.insert(*step.sequence);
    }
  }
  EXPECT_LT(turns, 120 * kCubes);
  EXPECT_EQ(used.size(), 8U);
  EXPECT_EQ(sequences().size(), 8U);
}

TEST(Plan, EachStepDoesWhatItSaysToItsPiece) {
  Random random{2};
  for (int i = 0; i < 60; ++i) {
    for (const Step& step : plan(random_cube(random), Face::U)) {
      if (step.stage > Stage::MiddleLayer || step.aim == Aim::Hold) continue;
      const Cube end = step.end();
      const Cell piece = step.pieces.front();
      if (step.aim == Aim::Place || step.aim == Aim::LineUp) {
        EXPECT_EQ(end.pose(piece), end.frame());
      } else {
        EXPECT_EQ(end.pose(piece)(piece).y, 1);
      }
      if (step.aim == Aim::Tip) {
        EXPECT_NE(end.pose(piece)(step.base), Face::U);
      }
      for (const Cell other : pieces_of(step.stage, step.base)) {
        const bool was_home = step.start.pose(other) == step.start.frame();
        EXPECT_TRUE(!was_home || end.pose(other) == end.frame());
      }
    }
  }
}

TEST(Plan, ASolvedCubeNeedsNoStepHoweverItIsHeld) {
  for (const Rotation frame : Rotation::all()) {
    EXPECT_TRUE(plan(Cube{Permutation{}, frame}, Face::U).empty());
  }
}

TEST(Plan, AFinishedLayerThatIsOnlyTurnedIsTurnedBack) {
  EXPECT_EQ(to_string(all_turns(plan(Cube{}.after(turn(Face::D)), Face::D))), "D'");
  EXPECT_EQ(to_string(all_turns(plan(Cube{}.after(turn(Face::U, 2)), Face::D))), "U2");
}

TEST(Plan, ALayerBuiltOnAnotherColourIsKept) {
  Random random{3};
  EXPECT_EQ(best_base(drill_position(Stage::TopCross, Face::L, random), Face::U), Face::L);
  EXPECT_EQ(best_base(drill_position(Stage::BottomCorners, Face::L, random), Face::U), Face::U);
  EXPECT_EQ(best_base(Cube{}, Face::F), Face::F);
}

TEST(Plan, DrillsAreFreshAndStartAtTheirStage) {
  Random random{4};
  for (const Stage stage : kStages) {
    std::set<std::string> positions;
    for (const Face base : kFaces) {
      const Cube cube = drill_position(stage, base, random);
      EXPECT_EQ(cube.side_of(base), Face::D);
      EXPECT_EQ(testing::stages_finished(cube), index(stage));
      positions.insert(to_string(cube.facelets()));
    }
    EXPECT_GE(positions.size(), 4U) << name(stage);
  }
}

TEST(Method, PiecesComeToMatterFourAtATime) {
  constexpr std::array kExpected{10, 14, 18, 22, 26, 26, 26};
  for (const Stage stage : kStages) {
    int count = 0;
    for (int cell = 0; cell < 27; ++cell) {
      const Cell home{cell % 3 - 1, cell / 3 % 3 - 1, cell / 9 - 1};
      if (home != Cell{} && matters(home, stage, Face::F)) ++count;
    }
    EXPECT_EQ(count, kExpected[index(stage)]);
  }
}

TEST(Method, TheEdgeCycleGoesClockwiseAndBothCyclesMoveThreePieces) {
  const Cube edges = Cube{}.after(sequence(SequenceId::EdgeCycle).moves);
  const Cell front_edge{0, 1, 1};
  EXPECT_EQ(edges.pose(front_edge)(front_edge), (Cell{-1, 1, 0}));
  EXPECT_EQ(edges.facets().cycles().size(), 2U);
  const Cube corners = Cube{}.after(sequence(SequenceId::CornerCycle).moves);
  EXPECT_EQ(corners.facets().cycles().size(), 3U);
  EXPECT_EQ(corners.facets().order(), 3U);
}

}  // namespace
}  // namespace rubik::tutor
