#include <gtest/gtest.h>

#include <cstdlib>
#include <ctime>

#include "storage/timers/import_plan.h"
#include "support/random_moves.h"
#include "support/temporary_folder.h"

namespace rubik::storage {
namespace {

using play::Penalty;
using Texts = std::vector<std::string>;

constexpr std::string_view kCstimerHeadings = "No.;Time;Comment;Scramble;Date;P.1\r\n";
constexpr std::string_view kTwistyHeadings =
    "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n";

TimerFile timer_file(std::string_view start, std::string_view rest = {}) {
  auto file = parse_timer_file(std::string{start} + std::string{rest}, "export");
  if (!file) throw std::runtime_error{file.error().message};
  return *std::move(file);
}

template <typename Member>
auto column_of(const TimerFile& file, Member play::Solve::*member) {
  std::vector<Member> values;
  for (const play::NamedSolves& session : file.sessions) {
    for (const play::Solve& solve : session.solves) values.push_back(solve.*member);
  }
  return values;
}

using Numbers = std::vector<std::int64_t>;

/// Nine hours ahead of UTC.
class TimerFiles : public ::testing::Test {
 protected:
  void SetUp() override {
    setenv("TZ", "JST-9", 1);
    tzset();
  }
  void TearDown() override {
    unsetenv("TZ");
    tzset();
  }
};

TEST_F(TimerFiles, CstimersJsonIsReadWithItsMovesInTheOrderOfItsRanks) {
  const TimerFile file = timer_file(R"({
    "session1": [[[2000, 12345, 9000, 4000], "M U", "lucky", 1741529100, ["y@0 U'@0 2-2Rw@132", "333", 2]],
                 [[0, "soon"], "R", "", 1], [[-1, 800], "top layer left", ""]],
    "session2": "[[[0, 5000], \"R U F\", \"\", 7]]", "session3": [[[0, 1], "R", "", 1]], "session4": [],
    "properties": "{\"sessionData\": \"{\\\"1\\\": {\\\"name\\\": \\\"A &amp; B\\\", \\\"rank\\\": 2}, \\\"2\\\": {\\\"name\\\": 7, \\\"rank\\\": 1}, \\\"3\\\": {\\\"name\\\": \\\"Big\\\", \\\"opt\\\": {\\\"scrType\\\": \\\"444wca\\\"}}}\"}"})");
  ASSERT_EQ(file.sessions.size(), 2U);
  EXPECT_EQ(file.sessions[0].name, "7");
  EXPECT_EQ(file.sessions[1].name, "A & B");
  const std::vector<play::Solve> expected{
      {.date = 1741529112,
       .scramble = {{Layer::M}, {Layer::U}},
       .turns = {{{Layer::Y}, 0}, {{Layer::U, -1}, 0}, {{Layer::M, -1}, 132}},
       .time = 12345,
       .penalty = Penalty::PlusTwo,
       .comment = "lucky",
       .splits = {4000, 9000}},
      {.time = 800, .penalty = Penalty::DidNotFinish, .unread_scramble = "top layer left"}};
  EXPECT_EQ(file.sessions[1].solves, expected);
  EXPECT_EQ(file.left_out, Texts{"Big"});
  EXPECT_EQ(file.problems,
            Texts{"session \"A & B\", solve 2: its time is not a number of milliseconds"});
}

TEST_F(TimerFiles, CstimersCsvHasLocalDatesAndLooseQuotationMarks) {
  const TimerFile file = timer_file(kCstimerHeadings,
                                    "1;14.34+;\"so close;R U;2025-03-09 23:05:00;12.34\r\n"
                                    "2;DNF(1:02.34);\"two;\nlines \"\"x\"\"\";R U;N/A;1:02.34\r\n"
                                    "3;fast;;R U;2025-03-09 23:07:00;1.00\r\n"
                                    "4;9,5;6\";R U;13/03/2025 11:08 PM;9,5\r\n"
                                    "5;9.9");
  EXPECT_EQ(column_of(file, &play::Solve::time), (Numbers{12340, 62340, 9500}));
  EXPECT_EQ(column_of(file, &play::Solve::penalty),
            (std::vector{Penalty::PlusTwo, Penalty::DidNotFinish, Penalty::None}));
  EXPECT_EQ(column_of(file, &play::Solve::comment),
            (Texts{"\"so close", "two;\nlines \"x\"", "6\""}));
  EXPECT_EQ(column_of(file, &play::Solve::date), (Numbers{1741529100 + 12, 0, 1741874880 + 9}));
  EXPECT_EQ(file.problems,
            (Texts{"line 5: \"fast\" is not a time", "line 7: the row has too few cells"}));
}

TEST_F(TimerFiles, ADateThatCouldBeEitherWayRoundIsNotGuessed) {
  const TimerFile file = timer_file(kCstimerHeadings, "1;9.00;;R U;01/02/2025 10:00;9.00");
  EXPECT_EQ(column_of(file, &play::Solve::date), Numbers{0});
  EXPECT_NE(file.problems.at(0).find("its day or its month first"), std::string::npos);
}

TEST_F(TimerFiles, ATableOfAnotherPuzzleIsKnownByItsScrambles) {
  const auto left_out = [](const std::string& scramble) {
    return timer_file(kCstimerHeadings, "1;9.00;;" + scramble + ";N/A;9.00").left_out.size();
  };
  std::string big;
  for (int turn = 0; turn < 10; ++turn) big += "Rw2 U F' Uw ";
  for (const std::string& other :
       Texts{"R U2 F' R2 U F2 R' U R2", "U L' R B' U' L B R l' b", "R L' B U' R' B L U' B",
             "R++ D-- R-- D++ U'", "(1,0)/ (-3,3)/", "UR3+ DR1- y2 ALL2+", big}) {
    EXPECT_EQ(left_out(other), 1U) << other;
  }
  for (const char* cube : {"", "R U2 R' U' R U' R' U2 R",
                           "D2 F U' R2 B L' D F2 U R' B2 L2 D' F R U2 L B' D2 Rw Uw'"}) {
    EXPECT_EQ(left_out(cube), 0U) << cube;
  }
}

TEST_F(TimerFiles, TwistyTimersTimesIncludeTheirPenaltyAndGoByDate) {
  const TimerFile file =
      timer_file(kTwistyHeadings, R"("333";"Normal";"14340";"9000";"R U";"1";"say "hi""
"pyra";"Normal";"4000";"1000";"R U";"0";""
"333";"Normal";"12,000";"5000";"R U";"2";"two
lines"
"333";"OH";"30000";"7000";"R U";"7";""
)");
  EXPECT_EQ(file.sessions.at(0).name, "333-Normal");
  EXPECT_EQ(column_of(file, &play::Solve::time), (Numbers{12000, 12340}));
  EXPECT_EQ(column_of(file, &play::Solve::penalty),
            (std::vector{Penalty::DidNotFinish, Penalty::PlusTwo}));
  EXPECT_EQ(column_of(file, &play::Solve::comment), (Texts{"two\nlines", "say \"hi\""}));
  EXPECT_EQ(file.left_out, Texts{"pyra-Normal"});
  EXPECT_EQ(file.problems, Texts{"line 6: \"7\" is not a penalty"});

  const TimerFile list = timer_file(R"("1h 02:03.45";"R U";"2025-03-09T15:05:00.000+01:00";"DNF")");
  EXPECT_EQ(column_of(list, &play::Solve::time), Numbers{3723450});
  EXPECT_EQ(column_of(list, &play::Solve::date), Numbers{1741529100});
  EXPECT_EQ(column_of(list, &play::Solve::penalty), std::vector{Penalty::DidNotFinish});
}

TEST_F(TimerFiles, WhatCannotBeReadAtAllSaysWhy) {
  const auto error = [](std::string_view text) {
    return parse_timer_file(text, "").error().message;
  };
  EXPECT_EQ(error("{\"session1\": [[[0, 1"), "the file is cut short: export it again");
  EXPECT_EQ(error("{\"session1\":\n [x]}"), "the JSON is broken at line 2, column 3");
  EXPECT_EQ(timer_file(kCstimerHeadings, "1;9999999:00:00.00;;R;N/A").problem_count, 1U);
  const test::TemporaryFolder folder;
  EXPECT_FALSE(is_timer_file(folder.write("Rubik.txt", "# time, scramble\nwo\n-n: R U\n")));
  EXPECT_TRUE(is_timer_file(folder.write("cstimer.txt", "\xEF\xBB\xBF{\"session1\":[")));
}

std::vector<play::NamedSolves> seeded_sessions() {
  Random random{3};
  const Texts comments{"", "=1+1", "'=", "a;\"b\",\nc", "日本語", "\""};
  std::vector<play::NamedSolves> sessions{{"<b>&amp;"}, {"-2"}};
  for (std::int64_t number = 0; number < 60; ++number) {
    play::Solve solve{.date = 1'700'000'000 + static_cast<std::int64_t>(random.below(1000)),
                      .mirror_blocks = number % 2 == 1,
                      .time = 10 * static_cast<std::int64_t>(random.below(20'000)),
                      .penalty = static_cast<Penalty>(random.below(3)),
                      .comment = comments[random.below(comments.size())]};
    for (Move move : testing::random_moves(random, 8)) {
      // csTimer's half turns have no direction.
      if (move.quarter_turns == -2) move.quarter_turns = 2;
      solve.scramble.push_back(move);
      solve.turns.push_back({move, 10 * std::ssize(solve.turns)});
    }
    if (number % 7 == 0) solve.date = 0;
    sessions[number % 2].solves.push_back(solve);
  }
  return sessions;
}

TEST_F(TimerFiles, OurExportsAreReadBack) {
  std::vector<play::NamedSolves> sessions = seeded_sessions();
  const std::string json = to_cstimer_json(sessions);
  EXPECT_TRUE(json.starts_with("{\"session1\""));
  EXPECT_EQ(json.find('<'), std::string::npos);
  const TimerFile from_json = timer_file(json);
  const std::string csv = play::sessions_to_csv(sessions);
  EXPECT_NE(csv.find("\r\n1,,cube,"), std::string::npos);
  const TimerFile from_csv = timer_file(csv);
  EXPECT_EQ(from_csv.problem_count, 0U);
  for (std::size_t each = 0; each < sessions.size(); ++each) {
    EXPECT_EQ(from_json.sessions.at(each).name, sessions[each].name);
    EXPECT_EQ(from_json.sessions[each].solves, sessions[each].solves);
    for (play::Solve& solve : sessions[each].solves) solve.turns.clear();
    EXPECT_EQ(from_csv.sessions.at(each).name, sessions[each].name);
    EXPECT_EQ(from_csv.sessions[each].solves, sessions[each].solves);
  }
}

TEST_F(TimerFiles, AnImportKeepsTheFilesOrderEqualSolvesAndSessionsOfOneName) {
  std::vector<play::NamedSolves> sessions{seeded_sessions()[0],
                                          {"<b>&amp;", {{.time = 5}, {.time = 5}}}};
  const ImportPlan plan = plan_import(sessions, {});
  EXPECT_EQ(plan.changes.sessions.at(1).name, "<b>&amp; (2)");
  std::vector<play::Solve> solves;
  plan.changes.apply_to(solves);
  ASSERT_EQ(solves.size(), 32U);
  std::erase_if(solves, [&](const auto& each) { return each.session != plan.session_ids[0]; });
  for (std::size_t each = 0; each < 30; ++each)
    EXPECT_EQ(solves.at(each).time, sessions[0].solves[each].time);
}

/// How many of the solves in `later` are added to those in `first`.
std::size_t added_after(std::string_view first, std::string_view later) {
  const TimerFile earlier = timer_file(kCstimerHeadings, first);
  KnownSession known;
  for (const play::Solve& solve : earlier.sessions.at(0).solves) {
    known.solves.push_back({known.solves.size(), marks_of(solve), solve.order()});
  }
  return plan_import(timer_file(kCstimerHeadings, later).sessions, {&known, 1})
      .changes.added.size();
}

TEST_F(TimerFiles, ASolveIsKnownWhateverHasBecomeOfItsDate) {
  const std::string solve = "1;1:02.37;;R U;2025-03-19 23:05:41\n";
  for (const char* same : {"1;1:02.37;;R U;03/19/2025 23:05", "1;01:02.4;;R U;2025-03-19 23:06",
                           "1;01:02.3;;R U;2025-03-19", "1;1:02.37;;R U;2025-03-19 08:20:41",
                           "1;1:02.37;;R U;N/A", "1;1:02.37;;R U;2025-03-19 23:06:43"}) {
    EXPECT_EQ(added_after(solve, same), 0U) << same;
    EXPECT_EQ(added_after(same, solve), 0U) << same;
  }
  for (const char* other :
       {"1;1:02.38;;R U;2025-03-19 23:05:41", "1;1:02.37;;R F;2025-03-19 23:05:41",
        "1;1:02.37;;R U;2025-03-19 23:09:12", "1;1:02.37;;R U;2025-03-26 23:05:41"}) {
    EXPECT_EQ(added_after(solve, other), 1U) << other;
  }
  EXPECT_EQ(added_after(solve, "1;1:02.37;;R U;2025-03-19 22:05:41\n" + solve), 1U);
}

TEST_F(TimerFiles, ASolveWithNoScrambleIsKnownByItsMinuteOrItsNeighbours) {
  const auto rows = [](const Texts& times, const std::string& date) {
    std::string text;
    for (const std::string& time : times)
      text.append("1;").append(time).append(";;;").append(date) += '\n';
    return text;
  };
  const std::string known = rows({"9.01", "9.02", "9.03"}, "2025-03-19 23:05:41");
  EXPECT_EQ(added_after(known, rows({"8.00", "9.02", "7.00"}, "2025-03-19 23:05")), 2U);
  for (const char* date : {"2025-03-19 14:05", "N/A"}) {
    EXPECT_EQ(added_after(known, rows({"9.01", "9.02", "9.03", "9.04"}, date)), 1U) << date;
    EXPECT_EQ(added_after(known, rows({"8.00", "9.02", "7.00"}, date)), 3U) << date;
  }
}

}  // namespace
}  // namespace rubik::storage
