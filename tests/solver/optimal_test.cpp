#include "solver/optimal/optimal.h"

#include <gtest/gtest.h>

#include "rubik/solver/solve.h"
#include "solver/positions.h"

namespace rubik::solver {
namespace {

/// By optimal search alone, with no help from two-phase search.
int distance_by_search(const Permutation& position, const SearchTools& tools) {
  for (int length = 0;; ++length) {
    if (const auto solution = search_length(cubies_at(position), length, tools).solution) {
      EXPECT_TRUE(is_solved_by(position, *solution));
      EXPECT_EQ(std::ssize(*solution), length);
      return length;
    }
  }
}

TEST(OptimalSearch, AgreesWithBreadthFirstSearch) {
  for (const Metric metric : kMetrics) {
    const Ball ball{metric};
    const std::array counts = metric == Metric::HalfTurn ? std::array{1, 18, 243, 3240, 43239}
                                                         : std::array{1, 12, 114, 1068, 10011};
    for (int distance = 0; distance <= Ball::kRadius; ++distance) {
      ASSERT_EQ(std::ssize(ball.at(distance)), counts[distance]);
      for (const Permutation& position : ball.at(distance)) {
        const auto solution = search_length(cubies_at(position), distance, {metric}).solution;
        ASSERT_TRUE(solution && is_solved_by(position, *solution));
        ASSERT_EQ(std::ssize(*solution), distance);
      }
    }
  }
}

TEST(OptimalSearch, AgreesWithMeetingInTheMiddleOnEitherKernel) {
  Random random{1};
  for (const Metric metric : kMetrics) {
    const Ball ball{metric};
    for (int i = 0; i < 40; ++i) {
      const Permutation position = position_within(random, 5 + i % 4, metric);
      const int distance = ball.distance_of(position).value();
      EXPECT_EQ(distance_by_search(position, {metric, nullptr, &portable_kernel()}), distance);
      EXPECT_EQ(distance_by_search(position, {metric}), distance);
    }
  }
}

// A table that took all that half turns make for solved would not prune the last turns here.
TEST(OptimalSearch, PrunesNearThePositionsThatHalfTurnsMake) {
  const Permutation position = position_after(face_turns("R2 F B L U' L U2 D' R B' R' B' D U2 R"));
  const PassResult pass = search_length(cubies_at(position), 12, {Metric::HalfTurn});
  EXPECT_EQ(pass.solution, std::nullopt);
  EXPECT_EQ(pass.counts.nodes, 285'696U);
}

// The search skips the turns that a symmetry of the position makes alike.
TEST(OptimalSearch, FindsThePublishedLengthsOfSymmetricPatterns) {
  struct Pattern {
    std::string_view turns;
    int half_turns;
    int quarter_turns;
  };
  for (const Pattern& pattern :
       {Pattern{"U2 D2 F2 B2 L2 R2", 6, 12}, Pattern{"U D' R L' F B' U D'", 8, 8},
        Pattern{"F2 B2 U D' R2 L2 U D'", 8, 12}}) {
    const Permutation position = position_after(face_turns(pattern.turns));
    EXPECT_EQ(distance_by_search(position, {Metric::HalfTurn}), pattern.half_turns);
    EXPECT_EQ(distance_by_search(position, {Metric::QuarterTurn}), pattern.quarter_turns);
  }
}

// .ci/run runs this suite under ThreadSanitizer.
TEST(Threads, FindWhatOneThreadFinds) {
  Random random{2};
  for (int i = 0; i < 3; ++i) {
    const Cubies cube = cubies_at(position_within(random, 12, Metric::HalfTurn));
    for (const int length : {11, 12}) {
      const PassResult alone = search_length(cube, length, {}, {.threads = 1});
      const PassResult together = search_length(cube, length, {}, {.threads = 4});
      EXPECT_EQ(alone.solution.has_value(), length == 12);
      EXPECT_EQ(together.solution, alone.solution);
      EXPECT_TRUE(alone.solution || together.counts.nodes == alone.counts.nodes);
    }
  }
}

TEST(Threads, AllStopWhenTheSearchIsCancelled) {
  Random random{3};
  std::stop_source stop;
  const PassResult pass = search_length(
      cubies_at(random_position(random)), 20, {},
      {.threads = 4, .deadline = {stop.get_token(), {}}, .on_progress = [&](double /*share*/) {
         stop.request_stop();
       }});
  EXPECT_TRUE(pass.interrupted);
}

TEST(Threads, BuildTheTableThatOneThreadBuilds) {
  const FilterDesign design{Metric::HalfTurn, 5, 2, 10'000};
  std::vector<std::uint64_t> alone(design.word_count);
  std::vector<std::uint64_t> together(design.word_count);
  ASSERT_TRUE(fill_filter(alone, design, {.threads = 1}, portable_kernel()));
  ASSERT_TRUE(fill_filter(together, design, {.threads = 4}, best_kernel()));
  EXPECT_TRUE(alone == together);
}

}  // namespace
}  // namespace rubik::solver
