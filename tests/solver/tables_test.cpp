#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "rubik/solver/solve.h"
#include "solver/optimal/optimal.h"
#include "solver/positions.h"
#include "solver/shared/table_words.h"
#include "solver/table_choice.h"

namespace rubik::solver {
namespace {

/// The least distance that a table allows the key of a position, for a first turn about `axis`.
int distance_in(const Filter& table, const Permutation& position, unsigned axis,
                const Kernel& kernel = best_kernel()) {
  // The position is its own child by no turn.
  const SearchNode parent{.position = cubies_at(position),
                          .axis = static_cast<std::uint8_t>((axis + 1) % kAxisCount),
                          .cost_limit = 1};
  std::array<Candidate, 2> children{};
  kernel.propose(table, {&parent, 1}, 1, std::array<std::uint8_t, 1>{0}, children.data());
  const Slot slot = children[children[0].axis == axis ? 0 : 1].slot;
  int distance = 0;
  while (distance <= table.reach() && !table.may_be_within(distance, slot)) ++distance;
  return distance;
}

/// Any amount of each of the two faces.
Permutation random_axial_turn(Random& random, unsigned axis) {
  const auto first = static_cast<int>(random.below(4));
  const auto second = static_cast<int>(random.below(4));
  return face_turn(kFaces[axis], first).then(face_turn(kFaces[axis + kAxisCount], second));
}

/// Along random walks, since only they come near enough for a table to hold them.
void expect_no_overestimate(const Filter& table, Metric metric) {
  Random random{1};
  for (int walk = 0; walk < 3000; ++walk) {
    Permutation position = random_axial_turn(random, 0);
    int turns = 0;
    for (const Move move : random_face_turns(random, table.reach())) {
      position = position.then(face_turn(leading_face(move.layer), move.quarter_turns));
      turns += length(std::array{move}, metric);
      const auto axis = static_cast<unsigned>(random.below(kAxisCount));
      ASSERT_LE(distance_in(table, position.then(random_axial_turn(random, axis)), axis), turns);
    }
  }
}

class EachMetric : public ::testing::TestWithParam<Metric> {};

INSTANTIATE_TEST_SUITE_P(Tables, EachMetric, ::testing::ValuesIn(kMetrics), [](const auto& test) {
  return test.param == Metric::HalfTurn ? "htm" : "qtm";
});

TEST_P(EachMetric, TheSmallTableNeverOverestimatesAndPrunesAsPinned) {
  const Metric metric = GetParam();
  const Table table = build_table(optimal_table(metric, TableSize::Small)).value();
  const Filter reader{words_of(table), design_of(table.id())};
  expect_no_overestimate(reader, metric);

  // A change that is not meant to alter the search must leave these counts as they are.
  const bool half_turns = metric == Metric::HalfTurn;
  Random random{2};
  const Cubies cube = cubies_at(random_position(random));
  for (const Kernel* kernel : {&portable_kernel(), &best_kernel()}) {
    const PassResult pass = search_length(cube, half_turns ? 13 : 15, {metric, &reader, kernel});
    EXPECT_EQ(pass.solution, std::nullopt);
    EXPECT_EQ(pass.counts.nodes, half_turns ? 63'660U : 94'588U);
    EXPECT_EQ(pass.counts.probes, half_turns ? 73'130U : 106'526U);
  }

  // Whatever it prunes, it must not prune a solution that is known to be there.
  for (int i = 0; i < 60; ++i) {
    const int turns = (half_turns ? 9 : 11) + i % 5;
    const Permutation position = position_within(random, turns, metric);
    std::optional<Turns> solution;
    for (int length = half_turns ? 0 : turns % 2; length <= turns && !solution;
         length += half_turns ? 1 : 2) {
      solution = search_length(cubies_at(position), length, {metric, &reader}).solution;
    }
    ASSERT_TRUE(solution && is_solved_by(position, *solution)) << "position " << i;
  }
}

TEST_P(EachMetric, TheTableOfEveryRunNeverOverestimates) {
  expect_no_overestimate(Filter::nearby(GetParam()), GetParam());
}

/// What a key knows of a position: of U and D pieces, only their layer. For the upright axis, it
/// does not know the slice edges while all are in the slice.
Cubies as_a_key_sees(const Permutation& position, unsigned axis) {
  Cubies cube = cubies_at(position);
  const bool forgets_slice = axis == 0 && slice_places(cube) == kSlicePlaces;
  for (std::uint8_t& corner : cube.corners) corner &= ~3U;
  for (std::uint8_t& edge : cube.edges) {
    if (piece_in(edge) < 8) edge &= ~3U;
  }
  if (forgets_slice) std::fill_n(cube.edges.begin() + 8, 4, 0);
  return cube;
}

// A table with room to spare makes no mistakes, so it must tell the very distance. That is the
// least that breadth-first search finds after any turn about the axis.
TEST_P(EachMetric, ARoomyTableAgreesWithBreadthFirstSearchOnEitherKernel) {
  const Metric metric = GetParam();
  const Ball ball{metric};
  const FilterDesign design{metric, Ball::kRadius, 8, 200'000};
  std::vector<std::uint64_t> words(design.word_count);
  ASSERT_TRUE(fill_filter(words, design, {}, best_kernel()));
  const Filter table{words.data(), design};

  std::array<std::map<Cubies, int>, 2> distances;
  for (int distance = 0; distance <= Ball::kRadius; ++distance) {
    for (const Permutation& position : ball.at(distance)) {
      for (const unsigned axis : {0, 1})
        distances[axis].emplace(as_a_key_sees(position, axis), distance);
    }
  }
  Random random{4};
  std::map<int, int> met;
  for (unsigned i = 0; i < 1500; ++i) {
    const Permutation position = position_within(random, static_cast<int>(1 + i % 7), metric);
    const unsigned axis = i % kAxisCount;
    int least = Ball::kRadius + 1;
    const std::map<Cubies, int>& known = distances[std::min(axis, 1U)];
    for (int amounts = 0; amounts < 16; ++amounts) {
      const Permutation turned = position.then(face_turn(kFaces[axis], amounts % 4))
                                     .then(face_turn(kFaces[axis + kAxisCount], amounts / 4));
      const auto found = known.find(as_a_key_sees(turned, axis));
      if (found != known.end()) least = std::min(least, found->second);
    }
    ASSERT_EQ(distance_in(table, position, axis), least) << "position " << i;
    ASSERT_EQ(distance_in(table, position, axis, portable_kernel()), least) << "position " << i;
    ++met[least];
  }
  EXPECT_EQ(std::ssize(met), Ball::kRadius + 2);
}

/// Has no tables, and notes how it is asked for the huge one.
struct AskedTables final : TableSource {
  std::shared_ptr<const Table> table(TableId id, Effort effort, const TableJob& /*job*/) override {
    if (id == TableId::HugeHalfTurn) huge_efforts.push_back(effort);
    return nullptr;
  }
  bool knows_huge_tables() const override { return knows_huge; }

  bool knows_huge = true;
  std::vector<Effort> huge_efforts;
};

TEST(Tables, TheHugeOneIsLoadedOnlyForALongSearchWithTimeToSpare) {
  Random random{5};
  const Permutation position = random_position(random);
  const auto most_effort = [&](int length, std::optional<double> seconds, bool knows_huge) {
    AskedTables tables;
    tables.knows_huge = knows_huge;
    const Request request{.seconds = seconds, .if_table_missing = IfTableMissing::Stop};
    Attempt attempt{position, tables, request};
    TableChoice{attempt}.prepare_for(length);
    return tables.huge_efforts.empty() ? std::nullopt
                                       : std::optional{std::ranges::max(tables.huge_efforts)};
  };
  EXPECT_EQ(most_effort(15, {}, true), Effort::InMemory);
  EXPECT_EQ(most_effort(16, {}, true), Effort::Load);
  EXPECT_EQ(most_effort(18, 600, true), Effort::Load);
  EXPECT_EQ(most_effort(18, 5, true), Effort::InMemory);
  // A source that was written before there were huge tables.
  EXPECT_EQ(most_effort(18, {}, false), std::nullopt);
}

TEST(Tables, BuildingReportsProgressAndCanBeStopped) {
  for (const TableId id : {TableId::TwoPhase, TableId::SmallHalfTurn}) {
    std::stop_source stop;
    std::vector<double> shares;
    const auto on_progress = [&](double share) {
      shares.push_back(share);
      if (share > 0.02) stop.request_stop();
    };
    EXPECT_FALSE(build_table(id, {.stop = stop.get_token(), .on_progress = on_progress}));
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_GT(shares.back(), 0.02);
    EXPECT_LT(shares.back(), 0.5);
  }
}

TEST(Tables, KeepWithinTheirPromisedSizes) {
  EXPECT_LT(info(TableId::TwoPhase).bytes, 120U << 20U);
  for (const Metric metric : kMetrics) {
    EXPECT_LE(info(optimal_table(metric)).bytes, 400'000'000U);
    EXPECT_GT(info(optimal_table(metric, TableSize::Large)).bytes, 400'000'000U);
    // The cache wants an eighth more than a table's size to be free.
    EXPECT_LE(info(optimal_table(metric, TableSize::Huge)).bytes / 8 * 9, 8'000'000'000U);
  }
}

}  // namespace
}  // namespace rubik::solver
