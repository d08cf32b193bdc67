#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "play/sessions.h"
#include "rubik/core/random.h"
#include "rubik/play/statistics.h"

namespace rubik::play {
namespace {

constexpr Milliseconds kUnfinished = -1;

SolveTimer timer_after_r_u(bool with_inspection) {
  return {{turn(Face::R), turn(Face::U)}, with_inspection, 100};
}

std::vector<Solve> solves_timed(std::initializer_list<Milliseconds> times) {
  std::vector<Solve> solves;
  for (const Milliseconds time : times) {
    solves.push_back(time == kUnfinished ? Solve{.time = 1, .penalty = Penalty::DidNotFinish}
                                         : Solve{.time = time});
  }
  return solves;
}

TEST(SolveTimer, RunsFromTheFirstTurnThatIsNoRotationUntilSolved) {
  SolveTimer timer = timer_after_r_u(false);
  timer.turn({Layer::Y, 1}, 130);
  EXPECT_EQ(timer.phase(), SolveTimer::Phase::Waiting);
  EXPECT_EQ(timer.elapsed(140), 0);
  timer.turn(turn(Face::U, -1), 150);
  EXPECT_EQ(timer.elapsed(151), 1000);
  timer.turn(turn(Face::F, -1), 152.509);
  timer.turn(turn(Face::B), 160);
  EXPECT_EQ(timer.phase(), SolveTimer::Phase::Finished);
  EXPECT_EQ(timer.elapsed(170), 2500);
  EXPECT_EQ(timer.solve().result(), 2500);
  EXPECT_EQ(timer.solve().turns.back().at, 2509);
  EXPECT_DOUBLE_EQ(timer.solve().turns_per_second(), 0.8);
}

TEST(SolveTimer, InspectionCostsTwoSecondsAfter15AndTheSolveAfter17) {
  const auto result_after = [](double inspection) {
    SolveTimer timer = timer_after_r_u(true);
    timer.turn(turn(Face::U, -1), 100 + inspection);
    timer.turn(turn(Face::R, -1), 130 + inspection);
    return timer.solve().result();
  };
  EXPECT_EQ(result_after(15), 30'000);
  EXPECT_EQ(result_after(15.01), 32'000);
  EXPECT_EQ(result_after(17), 32'000);
  EXPECT_EQ(result_after(17.01), std::nullopt);
}

TEST(SolveTimer, GivingUpIsADnfOnlyOnceTheSolveIsAtStake) {
  SolveTimer early = timer_after_r_u(true);
  early.give_up(105);
  EXPECT_EQ(early.phase(), SolveTimer::Phase::Void);

  SolveTimer overrun = timer_after_r_u(true);
  overrun.give_up(118);
  SolveTimer running = timer_after_r_u(false);
  running.turn(turn(Face::F), 101);
  running.give_up(105);
  for (const SolveTimer& timer : {overrun, running}) {
    EXPECT_EQ(timer.phase(), SolveTimer::Phase::Finished);
    EXPECT_EQ(timer.solve().result(), std::nullopt);
  }
}

TEST(SolveTimer, AVoidTimeStaysVoid) {
  SolveTimer timer = timer_after_r_u(false);
  timer.turn(turn(Face::U, -1), 101);
  timer.make_void();
  timer.turn(turn(Face::R, -1), 102);
  EXPECT_EQ(timer.phase(), SolveTimer::Phase::Void);
}

TEST(SolveTimer, TwoKeyPressesForAHalfTurnCountOnce) {
  const Move r = turn(Face::R);
  EXPECT_EQ((Solve{.turns = {{r}, {r}, {r}, {inverse(r)}, {{Layer::X, 1}}}}).turn_count(), 3U);
}

TEST(Statistics, AnAverageDropsTheBestAndTheWorst) {
  EXPECT_EQ(average_of(solves_timed({1000, 2000, 3000, 4000}), 5), std::nullopt);
  EXPECT_EQ(average_of(solves_timed({9, 4160, 5040, 4670, 6550, 4990}), 5), Average{4900});
  EXPECT_EQ(average_of(solves_timed({10, 1000, 1010, 1010, 9000}), 5), Average{1010});
  EXPECT_EQ(average_of(solves_timed({1000, kUnfinished, 2000, 3000, 7000}), 5), Average{4000});
  EXPECT_EQ(average_of(solves_timed({1000, kUnfinished, 2000, 3000, kUnfinished}), 5), Average{});
}

TEST(Statistics, BestsCountPenaltiesAndSkipDnfs) {
  std::vector<Solve> solves = solves_timed(
      {500, 2000, 3000, 4000, 5000, 6000, 7000, 8000, 9000, 10'000, kUnfinished, 12'000});
  solves[0].penalty = Penalty::PlusTwo;
  const Statistics statistics = statistics_of(solves);
  EXPECT_EQ(statistics.best, 2000);
  EXPECT_EQ(statistics.of_5.best, 3170);
  EXPECT_EQ(statistics.of_5.latest(), Average{10'330});
  EXPECT_EQ(statistics.of_12.latest(), Average{6650});
  EXPECT_EQ(statistics_of({}).of_5.latest(), std::nullopt);
}

TEST(Statistics, TimesArePrintedAsTimersShowThem) {
  EXPECT_EQ(format_time(9879), "9.87");
  EXPECT_EQ(format_time(62'500), "1:02.50");
  EXPECT_EQ(format_time(3'600'000), "1:00:00.00");
  EXPECT_EQ(format_time(std::nullopt), "DNF");
}

/// Sorts the solves afresh, as the rule is stated.
std::optional<Average> plain_average(std::span<const Solve> solves, std::size_t length) {
  if (solves.size() < length) return std::nullopt;
  const std::size_t dropped = length <= 3 ? 0 : (length + 19) / 20;
  std::vector<double> times;
  for (const Solve& solve : solves.last(length)) {
    const Milliseconds time = solve.time + (solve.penalty == Penalty::PlusTwo ? 2000 : 0);
    const bool is_finished = solve.penalty != Penalty::DidNotFinish;
    times.push_back(is_finished ? std::floor(static_cast<double>(time) / 10) : HUGE_VAL);
  }
  std::ranges::sort(times);
  double sum = 0;
  for (std::size_t place = dropped; place < length - dropped; ++place) sum += times[place];
  if (std::isinf(sum)) return Average{};
  return Average{10 * std::llround(sum / static_cast<double>(length - 2 * dropped))};
}

TEST(Averages, FollowSeededAdditionsEditsAndRemovals) {
  Random random{5};
  const auto some_solve = [&] {
    const std::size_t luck = random.below(25);
    return Solve{.time = static_cast<Milliseconds>(9000 + random.below(60)),
                 .penalty = static_cast<Penalty>(luck < 3 ? luck : 0)};
  };
  std::vector<Solve> solves;
  Averages averages;
  for (int step = 0; step < 500; ++step) {
    const std::size_t action = solves.empty() ? 0 : random.below(6);
    const auto place =
        solves.begin() + (solves.empty() ? 0 : static_cast<int>(random.below(solves.size())));
    if (action < 3) solves.push_back(some_solve());
    if (action == 3) solves.insert(place, some_solve());
    if (action == 4) *place = some_solve();
    if (action == 5) solves.erase(place);
    averages.update(solves);
    if (step > 30 && step % 50 != 0) continue;
    for (std::size_t kind = 0; kind < kAverageKinds.size(); ++kind) {
      std::optional<Average> best;
      for (std::size_t last = 0; last < solves.size(); ++last) {
        const auto expected =
            plain_average(std::span{solves}.first(last + 1), kAverageKinds[kind].length);
        ASSERT_EQ(averages.after(kind, last), expected) << step << kAverageKinds[kind].name;
        if (!best || !best->time || (expected->time && expected->time < best->time))
          best = expected;
      }
      ASSERT_EQ(averages.current(kind), plain_average(solves, kAverageKinds[kind].length));
      ASSERT_EQ(averages.best(kind), best);
    }
  }
  EXPECT_GT(solves.size(), 200U);
}

TEST(Statistics, TextInCsvIsNeverAFormula) {
  const auto cells = [](std::string comment) {
    const std::array sessions{NamedSolves{"@home", {{.comment = std::move(comment)}}}};
    const std::string csv = sessions_to_csv(sessions);
    return csv.substr(csv.find(",'@home,") + 8);
  };
  EXPECT_EQ(cells("=1+1"), "'=1+1\r\n");
  EXPECT_EQ(cells("\t-2"), "\"'\t-2\"\r\n");
  EXPECT_EQ(cells("+SUM(A1,\"b\")"), "\"'+SUM(A1,\"\"b\"\")\"\r\n");
  EXPECT_EQ(cells("a = b"), "a = b\r\n");
}

TEST(Statistics, CsvHasPlainNumbersAndSeparateAveragesForEachPuzzle) {
  std::vector<Solve> solves = solves_timed({1000, 2000, 3000, 4000, 5000, 6000});
  solves[0] = {.date = 1741529100,
               .mirror_blocks = true,
               .scramble = {turn(Face::R), turn(Face::U)},
               .turns = {{turn(Face::U, -1), 0}, {turn(Face::R, -1), 62'500}},
               .time = 62'500,
               .penalty = Penalty::PlusTwo};
  const std::string csv = to_csv(solves);
  EXPECT_NE(csv.find("\r\n1,2025-03-09 14:05:00,mirror,64.50,62.50,2,2,0.03,,,R U,U' R'\r\n"),
            std::string::npos);
  EXPECT_TRUE(csv.ends_with(",5.00,,0,0.00,,,,\r\n6,,cube,6.00,6.00,,0,0.00,4.00,,,\r\n"));
}

}  // namespace
}  // namespace rubik::play
