#include <gtest/gtest.h>

#include "features/solve/logic/search.h"

namespace rubik::app {
namespace {

TEST(BetterTable, IsOfferedOnlyIfItFitsAndRepaysItsTime) {
  using enum solver::TableId;
  const auto offer = [](double seconds_left, solver::TableId built, std::uint64_t free_bytes) {
    return table_worth_building(
        solver::Metric::HalfTurn, seconds_left, [&](solver::TableId id) { return id == built; },
        [&](solver::TableId id) { return solver::info(id).bytes <= free_bytes; });
  };
  constexpr double kDay = 24 * 3600;
  constexpr std::uint64_t kGigabyte = 1'000'000'000;
  EXPECT_EQ(offer(kDay, DefaultHalfTurn, 16 * kGigabyte), solver::TableSize::Huge);
  EXPECT_EQ(offer(kDay, LargeHalfTurn, 16 * kGigabyte), solver::TableSize::Huge);
  EXPECT_EQ(offer(kDay, DefaultHalfTurn, 4 * kGigabyte), solver::TableSize::Large);
  EXPECT_EQ(offer(kDay, DefaultHalfTurn, kGigabyte), std::nullopt);
  EXPECT_EQ(offer(kDay, LargeHalfTurn, 4 * kGigabyte), std::nullopt);
  EXPECT_EQ(offer(kDay, HugeHalfTurn, 16 * kGigabyte), std::nullopt);
  EXPECT_EQ(offer(solver::info(HugeHalfTurn).build_seconds, DefaultHalfTurn, 16 * kGigabyte),
            solver::TableSize::Large);
  EXPECT_EQ(offer(1, DefaultHalfTurn, 16 * kGigabyte), std::nullopt);
}

}  // namespace
}  // namespace rubik::app
