#include "rubik/solver/solve.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <stdexcept>

#include "solver/positions.h"

namespace rubik::solver {
namespace {

constexpr std::string_view kSuperflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

TEST(Solve, ASolvedCubeNeedsNoTurnsAndAnImpossibleOneIsRefused) {
  NoTables tables;
  Pieces flipped;
  flipped.flips[0] = 1;
  for (const auto search : {solve, improve, shortest}) {
    for (const Metric metric : kMetrics) {
      const Answer answer = search({}, tables, {.metric = metric});
      EXPECT_EQ(answer.moves, Moves{});
      EXPECT_EQ(answer.outcome, Outcome::Done);
      EXPECT_TRUE(answer.is_shortest());
    }
    EXPECT_THROW(search(permutation_of(flipped), tables, {}), std::invalid_argument);
  }
}

TEST(Solve, GivesAShortestAnswerWithinEightTurns) {
  NoTables tables;
  Random random{1};
  for (const Metric metric : kMetrics) {
    const Ball ball{metric};
    std::vector<Permutation> positions(48);
    for (int i = 0; i < 48; ++i) positions[i] = position_within(random, 1 + i % 8, metric);
    // Symmetric ones, and ones that stay in or come back to the group of phase 2.
    for (const auto* text : {"U2 D2 R2 L2", "R L' U D' F B' R L'", "R2 U R2 U'", "R L U2 R' L'",
                             "F B' R L F' B", "R U R' U R U2 R'"}) {
      positions.push_back(position_after(face_turns(text)));
    }
    for (const Permutation& position : positions) {
      const Answer answer = solve(position, tables, {.metric = metric});
      EXPECT_TRUE(is_solved_by(position, answer.moves));
      EXPECT_EQ(answer.length(), ball.distance_of(position)) << to_string(answer.moves);
      EXPECT_TRUE(answer.is_shortest());
    }
  }
}

TEST(Solve, NeverTakesOverTwentyTwoTurnsEvenWithNoTimeAndNoTables) {
  NoTables tables;
  Random random{2};
  std::stop_source cancelled;
  cancelled.request_stop();
  for (int i = 0; i < 40; ++i) {
    const Permutation position =
        i < 2 ? position_after(face_turns(kSuperflip)) : random_position(random);
    const Request request =
        i % 2 == 0 ? Request{.seconds = 0} : Request{.stop = cancelled.get_token()};
    const Answer answer = solve(position, tables, request);
    EXPECT_TRUE(is_solved_by(position, answer.moves));
    EXPECT_LE(answer.length(), 22);
  }
}

TEST(Solve, WritesQuarterTurnsOnlyInThatMetric) {
  NoTables tables;
  Random random{3};
  const Permutation position = random_position(random);
  const Answer answer = solve(position, tables, {.metric = Metric::QuarterTurn});
  EXPECT_TRUE(is_solved_by(position, answer.moves));
  EXPECT_EQ(length(answer.moves, Metric::QuarterTurn), answer.length());
}

TEST(Solve, SaysWhenNothingIsThatShort) {
  NoTables tables;
  Random random{4};
  const Permutation position = random_position(random);
  const Answer answer = solve(position, tables, {.max_length = 10});
  EXPECT_EQ(answer.outcome, Outcome::NoneThatShort);
  EXPECT_GT(answer.lower_bound, 10);
  EXPECT_TRUE(is_solved_by(position, answer.moves));
}

/// Runs `search`, and checks that every report is a solution and no worse than the one before.
Answer watched(decltype(solve) search, const Permutation& position, TableSource& tables,
               Request request, const std::function<void(const Answer&)>& on_answer) {
  std::optional<Answer> last;
  request.on_progress = [&](const Progress& progress) {
    const Answer& best = progress.best;
    EXPECT_TRUE(is_solved_by(position, best.moves));
    EXPECT_LE(best.lower_bound, best.length());
    EXPECT_LE(best.length(), last.value_or(best).length());
    EXPECT_GE(best.lower_bound, last.value_or(best).lower_bound);
    last = best;
    on_answer(best);
  };
  Answer answer = search(position, tables, request);
  EXPECT_EQ(answer.moves, last.value().moves);
  EXPECT_EQ(answer.lower_bound, last.value().lower_bound);
  return answer;
}

TEST(Improve, ReportsShorterAndShorterAnswers) {
  NoTables tables;
  Random random{5};
  const Permutation position = position_within(random, 15, Metric::HalfTurn);
  std::vector<int> lengths;
  const Answer answer = watched(improve, position, tables, {.max_length = 17, .seconds = 250},
                                [&](const Answer& best) { lengths.push_back(best.length()); });
  EXPECT_EQ(answer.outcome, Outcome::Done);
  EXPECT_GT(lengths.front(), 17);
  EXPECT_LE(lengths.back(), 17);
}

TEST(Improve, EndsOnceItsAnswerIsProvedShortest) {
  NoTables tables;
  Random random{5};
  const Permutation position = position_within(random, 11, Metric::HalfTurn);
  const Answer answer = improve(position, tables, {.seconds = 250});
  EXPECT_TRUE(answer.is_shortest());
  EXPECT_EQ(answer.length(), shortest(position, tables).length());
}

TEST(Shortest, KeepsTheAnswerAndTheBoundWhenCancelledOrOutOfTime) {
  NoTables tables;
  Random random{6};
  const Permutation position = random_position(random);
  for (const Metric metric : kMetrics) {
    std::stop_source stop;
    const Answer answer =
        watched(shortest, position, tables, {.metric = metric, .stop = stop.get_token()},
                [&](const Answer& best) {
                  if (best.lower_bound >= 13) stop.request_stop();
                });
    EXPECT_EQ(answer.outcome, Outcome::Cancelled);
    EXPECT_GE(answer.lower_bound, 13);
    EXPECT_FALSE(answer.is_shortest());
  }
  const Answer late = shortest(position, tables, {.seconds = 0.05});
  EXPECT_EQ(late.outcome, Outcome::TimeUp);
  EXPECT_TRUE(is_solved_by(position, late.moves));
  EXPECT_FALSE(late.is_shortest());
}

TEST(Shortest, AsksForNoTableWithinTwelveHalfTurns) {
  SmallTables tables;
  Random random{7};
  for (int i = 0; i < 4; ++i) {
    const Permutation position = position_within(random, 12, Metric::HalfTurn);
    const Answer answer = shortest(position, tables, {.if_table_missing = IfTableMissing::Build});
    EXPECT_TRUE(answer.is_shortest());
    EXPECT_LE(answer.length(), 12);
  }
  EXPECT_EQ(tables.requested, std::vector<TableId>{});
}

TEST(Shortest, ProvesTheSameLengthsWithATableAtHandAsWithout) {
  NoTables none;
  SmallTables tables;
  Random random{9};
  for (const Metric metric : kMetrics) {
    ASSERT_NE(tables.table(optimal_table(metric, TableSize::Small), Effort::Build, {}), nullptr);
    for (int turns = 0; turns <= 12; ++turns) {
      const Permutation position = position_within(random, turns, metric);
      const Answer answer =
          watched(shortest, position, tables, {.metric = metric}, [](const Answer&) {});
      EXPECT_TRUE(answer.is_shortest());
      EXPECT_EQ(answer.length(), shortest(position, none, {.metric = metric}).length());
    }
  }
}

TEST(Shortest, StopsSoThatTheUserCanBeAskedBeforeTheDefaultTableIsBuilt) {
  SmallTables tables;
  Random random{8};
  const Permutation position = random_position(random);
  const Answer answer = shortest(position, tables, {.if_table_missing = IfTableMissing::Stop});
  EXPECT_EQ(answer.outcome, Outcome::NeedsTable);
  EXPECT_GE(answer.lower_bound, 15);
  EXPECT_TRUE(is_solved_by(position, answer.moves));
  EXPECT_EQ(std::ranges::count(tables.requested, TableId::DefaultHalfTurn), 0);
}

}  // namespace
}  // namespace rubik::solver
