#include "features/lab/logic/lab.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "features/lab/logic/lesson.h"
#include "features/lab/logic/route.h"
#include "rubik/geometry/pose.h"
#include "support/player.h"
#include "support/temporary_folder.h"

namespace rubik::app {
namespace {

struct Student : test::Player {
  Student() { controller.show("Lab"); }

  /// What the console prints, or its error.
  std::string ask(std::string statements) {
    lab.run(std::move(statements));
    settle();
    const LabConsole::Entry& entry = lab.console().transcript().back();
    return entry.error ? "error: " + entry.error->cause : entry.printed();
  }

  Lab& lab = features.lab.lab;
};

TEST(LabTab, AnElementIsAppliedFromRightToLeftAndCubeNamesTheResult) {
  Student student;
  student.ask("X := R U^2 F'");
  student.lab.apply();
  EXPECT_TRUE(student.is_at("F' U2 R"));
  EXPECT_EQ(student.ask("cube == X"), "true");
}

TEST(LabTab, RepeatingCountsToTheOrderAndCanBePaused) {
  Student student;
  student.ask("R U");
  student.lab.toggle_repeat();
  for (int frame = 0; frame < 20; ++frame) student.pass(0.1);
  student.press("Esc");
  student.settle();
  const std::uint64_t done = student.lab.player().count()->done;
  ASSERT_GT(done, 0U);
  ASSERT_LT(done, 105U);
  EXPECT_TRUE(student.is_at("(U R)" + std::to_string(done)));

  student.lab.toggle_repeat();
  student.settle();
  EXPECT_EQ(student.lab.player().count()->done, 105U);
  EXPECT_TRUE(student.cube().is_solved());
}

TEST(LabTab, TypedCyclesArePlayedOnlyIfACubeCanReachThem) {
  Student student;
  student.ask("(7 24 18)");
  EXPECT_FALSE(student.lab.can_play());
  EXPECT_NE(student.lab.selection()->obstacle().find("twist"), std::string::npos);

  student.ask("(7 24 18)(5 10 16)");
  student.lab.apply();
  student.settle();
  EXPECT_EQ(student.ask("cycles(cube)"), "(5 10 16)(7 24 18)");
}

TEST(LabTab, AnElementIsPlayedWithItsCentres) {
  for (const char* written : {"alg(\"M U\")", "U (1 17 41 38)(6 22 46 33)(48 50 53 52)"}) {
    Student student;
    student.ask(written);
    student.lab.apply();
    student.settle();
    const Cube once = Cube{}.after(Moves{{Layer::M, 1}, turn(Face::U)});
    EXPECT_EQ(student.cube().facets(), once.facets());
    EXPECT_EQ(student.cube().frame(), once.frame());
    student.lab.toggle_repeat();
    student.settle();
    EXPECT_EQ(student.lab.player().count()->done, 8U);
    EXPECT_TRUE(student.cube().is_solved());
    EXPECT_EQ(student.cube().frame(), Rotation{});
  }
}

TEST(LabTab, ATravellingNumberComesHomeAfterFourTurns) {
  Student student;
  student.ask("alg(\"R y M\")");
  student.lab.apply();
  student.ask("F");
  student.lab.let_numbers_travel(true);
  for (const Facet place : {18, 23, 21, 16}) {
    student.lab.apply();
    EXPECT_EQ(student.lab.numbers_on(student.cube())[place], 16);
  }
  student.lab.apply();
  EXPECT_NE(student.lab.numbers_on(student.cube()), group::kFixedPoints);
  student.controller.perform(Action::Reset);
  EXPECT_TRUE(student.lab.numbers_travel());
  EXPECT_EQ(student.lab.numbers_on(student.cube()), group::kFixedPoints);
}

TEST(LabTab, EveryExampleOfTheLessonRuns) {
  for (const LabLessonPage& page : kLabLesson) {
    Student student;
    for (const LabLessonPage::Example& example : page.examples) {
      const std::string answer = student.ask(std::string{example.statement});
      // Being told why a twisted corner cannot be solved is the point of one example.
      EXPECT_TRUE(!answer.starts_with("error") || example.statement == "solve((7 24 18))")
          << example.statement << ": " << answer;
    }
  }
}

TEST(LabTab, StoppingASearchKeepsItsBestAnswerAndDropsWhatWaits) {
  Student student;
  student.lab.run("shortest(alg(\"U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2\"))");
  student.lab.run("X := R");
  student.await("the search's first report",
                [&] { return student.lab.console().search_status().progress.has_value(); });
  student.press("Esc");
  student.settle();
  ASSERT_EQ(student.lab.console().transcript().size(), 1U);
  EXPECT_EQ(student.lab.console().transcript().back().answers.size(), 1U);
  EXPECT_TRUE(student.lab.console().names().empty());
}

TEST(LabTab, TheHistoryIsWalkedWithoutLosingWhatIsBeingTyped) {
  Student student;
  student.ask("order(R)");
  student.ask("order(U)");
  LabPrompt& prompt = student.lab.prompt();
  prompt.text = "ord";
  EXPECT_EQ(prompt.recall(-1), "order(U)");
  EXPECT_EQ(prompt.recall(-1), "order(R)");
  EXPECT_EQ(prompt.recall(1), "order(U)");
  EXPECT_EQ(prompt.recall(1), "ord");
}

TEST(LabTab, ValuesSavedByVersion1ComeBackWhole) {
  const auto saved =
      storage::Json::parse(test::contents_of("tests/features/lab/fixtures/lab-1.json"));
  Student student;
  student.lab.restore(saved);
  storage::Json again;
  student.lab.save(again);
  EXPECT_EQ(again.at("values"), saved.at("values"));
  EXPECT_EQ(student.lab.console().history().back(), "order(X)");
  EXPECT_EQ(student.lab.lesson_page(), 1U);
  EXPECT_EQ(student.ask("X == R U'; s == (0 1); w == R^2 U; X^2 in G; n == -48!"),
            "true\ntrue\ntrue\ntrue\ntrue");
  EXPECT_EQ(student.ask("norm(M - matrix(F) + 3 E); norm(S - F + E)"), "0\n0");
}

TEST(LabTab, ValuesSavedWithTheirCentresComeBackWhole) {
  const auto saved =
      storage::Json::parse(test::contents_of("tests/features/lab/fixtures/lab-2.json"));
  Student student;
  student.lab.restore(saved);
  storage::Json again;
  student.lab.save(again);
  EXPECT_EQ(again.at("values"), saved.at("values"));
  EXPECT_EQ(student.ask("M == alg(\"M\"); order(G); c; w"), "true\n184320\n(48 49)\nU M^2");
}

TEST(LabTab, ExportsTheMatrixAndTheGenerators) {
  const test::TemporaryFolder folder;
  Student student;
  student.ask("order(<R, U>); F");
  student.lab.export_csv(folder.path() / "f.csv");
  student.lab.export_gap(folder.path() / "g.g");
  student.settle();
  const std::string csv = test::contents_of(folder.path() / "f.csv");
  EXPECT_EQ(std::ranges::count(csv, '\n'), 48);
  EXPECT_EQ(std::ranges::count(csv, '1'), 48);
  // GAP counts from 1.
  EXPECT_NE(test::contents_of(folder.path() / "g.g").find("(1,3,8,6)"), std::string::npos);
}

TEST(LabArrows, RunOverTheSurfaceFromOneFacetToTheOther) {
  const auto middle = [](Facet facet) {
    return geometry::sticker_plane({}, sticker_of_facet(facet)).centre;
  };
  for (Facet from = 0; from < kFacetCount; ++from) {
    for (Facet to = 0; to < kFacetCount; ++to) {
      if (from == to) continue;
      const std::vector<RoutePoint> route = route_between(from, to, {40, 50, 90});
      EXPECT_LT(glm::distance(route.front().position, middle(from)), 0.5F);
      EXPECT_LT(glm::distance(route.back().position, middle(to)), 0.5F);
      for (const RoutePoint& point : route) {
        const glm::vec3 reach = glm::abs(point.position);
        // It rounds the cube's edges, and so dips below the faces there.
        ASSERT_GT(std::max({reach.x, reach.y, reach.z}), 14.2);
        ASSERT_LT(std::max({reach.x, reach.y, reach.z}), 15.5);
      }
    }
  }
}

}  // namespace
}  // namespace rubik::app
