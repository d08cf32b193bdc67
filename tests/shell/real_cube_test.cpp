#include <gtest/gtest.h>

#include "shell/user.h"

namespace rubik::app {
namespace {

constexpr std::string_view kTimerExport =
    R"({"session1": [[[0, 9000], "R U", "", 100, ["U'@0 R'@9000", "333", 2]], [[0, 8000], "F", "", 200]],
        "session2": [[[0, 1]]],
        "properties": {"sessionData": {"1": {"name": "Old"}, "2": {"name": "Sq", "opt": {"scrType": "sqrs"}}}}})";

class RealCubePage : public ::testing::Test {
 protected:
  RealCubePage() {
    user.click("Practice");
    user.click("Real cube");
  }

  /// Its stamp has nothing to do with the frames' clock.
  void key(KeyEdge::Kind kind, const std::string& name, std::int64_t stamp) {
    user.shell.push(KeyEdge{kind, name.empty() ? 0 : name.front(), stamp, name});
    if (kind == KeyEdge::Kind::Down && !name.empty()) user.shell.push(KeyPress{.key = name});
    do {
      user.frame();
    } while (user.shell.has_input_waiting());
  }
  void hold(const std::string& name, std::int64_t from, std::int64_t to) {
    key(KeyEdge::Kind::Down, name, from);
    user.send(KeyPress{.key = name, .is_repeat = true});
    key(KeyEdge::Kind::Up, name, to);
  }
  void solve_in(std::int64_t time) {
    user.settle();
    hold("Space", 0, 300);
    hold("Space", 300 + time, 1000 + time);
  }
  Rect place_of(std::string_view label) {
    user.settle();
    const auto found = std::ranges::find(user.shell.widgets(), label, &Widget::label);
    if (found == user.shell.widgets().end()) throw std::runtime_error{"no " + std::string{label}};
    return found->rect;
  }
  const std::vector<play::Solve>& solves() const { return timer.session().solves; }

  test::User user;
  RealCube& timer = user.features.practice.real_cube.timer;
  ResultLog& log = user.features.practice.practice.results();
};

TEST_F(RealCubePage, AnyKeyStopsTheClockAtItsOwnTimeAndDoesNothingElse) {
  for (const char* stopper : {"Space", "", "F9", "Tab", "F8"}) {
    user.settle();
    const Moves scramble = timer.scramble().value();
    hold("Space", 5000, 5300);
    hold(stopper, 17'649, 19'000);
    ASSERT_EQ(timer.phase(), RealCube::Phase::Idle) << stopper;
    EXPECT_EQ(solves().back().time, 12'340);
    EXPECT_EQ(solves().back().scramble, scramble);
    EXPECT_TRUE(user.sees("Clock 12.34"));
    EXPECT_FALSE(user.sees("Close"));
  }
  EXPECT_TRUE(user.sees("ao5: 12.34, best 12.34"));
  user.type("w");
  EXPECT_EQ(user.workspace.session.history().size(), 0U);
}

TEST_F(RealCubePage, ATapALostFocusOrASpaceInAFieldStartsNothing) {
  hold("Space", 0, 299);
  key(KeyEdge::Kind::Down, "Space", 1000);
  key(KeyEdge::Kind::Lost, "Space", 2000);
  user.click("Sessions");
  user.click("New session");
  hold("Space", 3000, 4000);
  EXPECT_EQ(timer.phase(), RealCube::Phase::Idle);
  EXPECT_TRUE(solves().empty());
}

TEST_F(RealCubePage, InspectionIsJudgedByTheKeysToo) {
  user.click("15 seconds of inspection");
  for (const auto& [length, penalty] : {std::pair{15'000, play::Penalty::None},
                                        {15'001, play::Penalty::PlusTwo},
                                        {17'000, play::Penalty::PlusTwo},
                                        {17'001, play::Penalty::DidNotFinish}}) {
    user.settle();
    hold("Space", -50, 0);
    hold("Space", length - 400, length);
    hold("A", length + 9000, length + 9100);
    EXPECT_EQ(solves().back().penalty, penalty) << length;
    EXPECT_EQ(solves().back().time, 9000);
  }
  user.settle();
  hold("Space", 0, 50);
  hold("Esc", 100, 150);
  EXPECT_EQ(timer.phase(), RealCube::Phase::Idle);
  EXPECT_EQ(solves().size(), 4U);
}

TEST_F(RealCubePage, SessionsEditsAndSlipsLastThroughARestart) {
  user.click("Sessions");
  user.click("New session");
  user.type("one hand");
  user.press("Enter");
  solve_in(10'000);
  solve_in(11'000);
  user.click("+2");
  user.click("Solve 1: 10.00");
  user.click("Comment");
  user.type("=pop");
  user.click("Back");
  user.click("Delete");
  user.click("Delete");
  EXPECT_TRUE(solves().empty());
  user.click("Bring back the deleted solve");
  user.click("Bring back the deleted solve");
  const std::uint64_t id = timer.session().record.id;
  const std::vector<play::Solve> kept = solves();
  ASSERT_EQ(kept.size(), 2U);
  EXPECT_EQ(kept[0].comment, "=pop");
  EXPECT_EQ(kept[1].result(), 13'000);
  timer.set_session_deleted(id, true);
  EXPECT_TRUE(user.sees("Main session"));

  ResultLog later{user.workspace.environment.data_folder / storage::kResultsFile};
  test::wait_until("the results", [&] { return !later.update(); });
  EXPECT_TRUE(later.find(id)->record.is_deleted);
  EXPECT_EQ(later.find(id)->name(), "one hand");
  EXPECT_EQ(later.find(id)->solves, kept);
  user.click("Sessions");
  user.click("Bring back");
  user.click("one hand");
  EXPECT_TRUE(user.sees("Solve 2: 13.00+"));
}

TEST_F(RealCubePage, AnImportAddsOnlyWhatIsNewWhereverItIsDropped) {
  solve_in(5000);
  user.controller.show("Macro");
  const std::filesystem::path file = user.folder.write("cstimer.txt", kTimerExport);
  user.drop(file);
  EXPECT_TRUE(user.sees("Added 2 solves from cstimer.txt."));
  EXPECT_TRUE(user.sees("another puzzle: Sq."));
  timer.rename_session(timer.session().record.id, "Renamed");
  log.edit({.id = solves().at(0).id, .penalty = play::Penalty::PlusTwo});

  for (const std::string& text :
       {std::string{kTimerExport}, storage::to_cstimer_json(log.for_export()),
        play::sessions_to_csv(log.for_export())}) {
    user.drop(user.folder.write("again.txt", text));
    EXPECT_TRUE(user.sees("There are no new solves in again.txt."));
  }
  std::string longer{kTimerExport};
  user.drop(
      user.folder.write("later.txt", longer.replace(longer.find("200]"), 4, "200], [[0, 7000]]")));
  EXPECT_TRUE(user.sees("Added 1 solve from later.txt. 2 were here already."));
  EXPECT_EQ(timer.session().name(), "Renamed");
  EXPECT_EQ(solves().at(2).time, 7000);

  std::vector<play::TimedTurn> reviewed;
  user.features.practice.review = [&](const play::Solve& solve) { reviewed = solve.turns; };
  user.click("Dismiss");
  user.click("Solve 1: 11.00+");
  const auto is_review = [](const Widget& each) { return each.label == "Review"; };
  const glm::vec2 button =
      std::ranges::find_if(user.shell.widgets().rbegin(), user.shell.widgets().rend(), is_review)
          ->rect.centre();
  user.drag(button, button);
  EXPECT_EQ(reviewed, solves()[0].turns);
  user.click("Replay");
  EXPECT_TRUE(user.is_at(""));
  EXPECT_EQ(user.workspace.session.history().turn_count(), 2U);
}

TEST_F(RealCubePage, AnImportThatAddsNothingLeavesTheSessionAsItIs) {
  const std::filesystem::path file = user.folder.write("cstimer.txt", kTimerExport);
  user.drop(file);
  ASSERT_TRUE(user.sees("Added 2 solves"));
  timer.set_session_deleted(timer.session().record.id, true);
  for (const char* report : {"Brought back the deleted session Old.", "no new solves"}) {
    user.drop(file);
    EXPECT_TRUE(user.sees(report));
    EXPECT_EQ(timer.session().name(), "Main session");
  }
}

TEST_F(RealCubePage, NoKeyOrButtonReachesTheHiddenCube) {
  solve_in(5000);
  const std::uint64_t revision = user.workspace.session.revision();
  user.type("tse");
  for (const char* name : {"F1", "F2", "F3", "F4", "F5", "F6"}) user.press(name);
  user.controller.perform(Action::ToggleMechanism);
  EXPECT_TRUE(user.features.practice.real_cube.is_shown());
  EXPECT_EQ(user.workspace.session.revision(), revision);
  EXPECT_EQ(user.workspace.view.explosion_wanted(), 0);
  EXPECT_EQ(user.workspace.view.puzzle, geometry::Puzzle::Cube);
  EXPECT_FALSE(user.sees("Undo"));
  EXPECT_LE(place_of("DNF").high.y, place_of("15 seconds of inspection").low.y);
  EXPECT_LE(place_of("15 seconds of inspection").high.y, place_of(timer.turn_refusal()).low.y);
}

TEST_F(RealCubePage, AReplayStaysBesideItsSessionInTheColoursOfItsScramble) {
  ASSERT_NE(user.workspace.settings.scheme, kWesternScheme);
  user.drop(user.folder.write("cstimer.txt", kTimerExport));
  user.click("Dismiss");
  Practice& practice = user.features.practice.practice;
  practice.start_replay(solves().at(0));
  hold("Space", 0, 400);
  EXPECT_TRUE(user.sees("Paused · 2 turns (STM)"));
  EXPECT_TRUE(user.sees("Solve 2: 8.00"));
  EXPECT_EQ(timer.phase(), RealCube::Phase::Idle);
  EXPECT_EQ(user.workspace.session.scheme(), kWesternScheme);
  user.click("Go on");
  EXPECT_TRUE(user.sees("New scramble"));

  user.click("On screen");
  play::Solve on_screen = solves().at(0);
  on_screen.session = play::kScreenSession;
  practice.start_replay(on_screen);
  user.frame(60);
  EXPECT_TRUE(user.sees("Replay · 2 turns (STM)"));
  EXPECT_FALSE(user.sees("ETM"));
  EXPECT_EQ(user.workspace.session.scheme(), user.workspace.settings.scheme);
}

TEST_F(RealCubePage, NoTwoSessionsShareAName) {
  user.click("Sessions");
  user.click("New session");
  user.type("Main session ");
  user.press("Enter");
  EXPECT_TRUE(user.sees("Another session has that name."));
  EXPECT_EQ(timer.session().record.id, play::kFirstRealSession);
  timer.make_session("OH");
  const std::uint64_t id = timer.session().record.id;
  timer.rename_session(id, "Main session");
  EXPECT_EQ(timer.session().name(), "OH");
  timer.set_session_deleted(id, true);
  timer.make_session("OH");
  timer.set_session_deleted(id, false);
  EXPECT_EQ(log.find(id)->name(), "OH (2)");
}

TEST_F(RealCubePage, ASolveShowsWhenItStartedAndEnded) {
  user.drop(user.folder.write("a.csv", "Time;Scramble;Date\n3.21;R U;2024-07-03 09:46:40"));
  user.click("Solve 1: 3.21");
  EXPECT_TRUE(user.sees("Started 2024-07-03 09:46:40, ended 09:46:43"));
}

TEST_F(RealCubePage, RowsWithOneFaultMakeOneEntry) {
  std::string text = "Time;Scramble;Date\n";
  for (int row = 0; row < 150; ++row) text += fmt::format("9.00;R U;day {}\n", row);
  user.drop(user.folder.write("a.csv", text + "fast;R U;N/A"));
  EXPECT_TRUE(user.sees("Line 152: \"fast\" is not a time"));
  EXPECT_TRUE(user.sees("\"day 0\" is not a date, so the solve is kept without one (and 149 more"));
  EXPECT_EQ(user.features.practice.real_cube.importer.reports.at(0).lines.size(), 3U);
}

TEST_F(RealCubePage, EscGoesBackAStepUnlessItHasAClockToStop) {
  solve_in(5000);
  user.click("Solve 1: 5.00");
  user.click("15 seconds of inspection");
  hold("Space", 0, 50);
  hold("Esc", 100, 150);
  EXPECT_EQ(timer.phase(), RealCube::Phase::Idle);
  EXPECT_TRUE(user.sees("Copy the scramble"));
  user.press("Esc");
  user.click("Sessions");
  user.click("New session");
  user.press("Esc");
  user.click("Import");
  EXPECT_TRUE(user.sees("Home"));
  EXPECT_FALSE(user.sees("Example macros"));
  user.press("Esc");
  user.press("Esc");
  EXPECT_TRUE(user.sees("Solve 1: 5.00"));
}

TEST_F(RealCubePage, OnScreensLatestSolveIsInSightInASmallWindow) {
  user.size = {800, 600};
  for (std::uint64_t id = 1; id <= 5; ++id) log.add({.id = id, .time = 9000});
  user.click("On screen");
  user.click("Solve 5: 9.00");
  user.press("Esc");
  user.click("Short puzzles");
  user.click("2");
  EXPECT_TRUE(user.sees("Hint"));
  user.press("Esc");
  EXPECT_TRUE(user.sees("Solve 5: 9.00"));
}

}  // namespace
}  // namespace rubik::app
