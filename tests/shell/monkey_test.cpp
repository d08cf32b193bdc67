// RUBIK_MONKEY_SEED and RUBIK_MONKEY_COMMANDS choose another run.
#include "shell/monkey.h"

#include "rubik/notation/state.h"
#include "solver/optimal/filter.h"

/// Null unless a sanitizer has replaced the allocator. GCC has no header for it.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <malloc.h>

#include <iostream>

namespace rubik::app {
namespace {

std::size_t heap_in_use() {
  if (__sanitizer_get_current_allocated_bytes != nullptr)
    return __sanitizer_get_current_allocated_bytes();
  // A large block is mapped by itself or not, by a threshold that moves during the run.
  const auto heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

/// Optimal search makes some megabytes of small tables when it first needs them, and keeps them.
/// Late in a run, that would look like a leak.
void make_lasting_tables() {
  for (const solver::Metric metric : {solver::Metric::HalfTurn, solver::Metric::QuarterTurn}) {
    solver::Filter::nearby(metric);
  }
}

/// The cube, the tab and the widgets, a line for each.
std::string picture_of(Monkey& monkey) {
  std::string text = fmt::format(
      "{}\n{}\n", notation::format_facelets(monkey.workspace.session.cube()), monkey.workspace.tab);
  bool follows_name = false;
  for (const auto& [id, label, rect, visible, adjustable] : monkey.shell.widgets()) {
    // The file picker shows the temporary folder by its own name, or by the end of that.
    const bool has_name = label.find(monkey.folder.path().filename().string()) != std::string::npos;
    // The width of a notice that has the name places its button.
    const bool is_placed_by_name = std::exchange(follows_name, has_name) && label == "Dismiss";
    if (has_name || is_placed_by_name || label.starts_with("…")) continue;
    text += fmt::format("{} {} {} {} {} {} {}\n", id != 0, visible, rect.low.x, rect.low.y,
                        rect.high.x, rect.high.y, label);
  }
  return text;
}

/// After each command.
std::vector<std::string> pictures_from(std::uint64_t seed, std::size_t commands) {
  Monkey monkey{seed};
  std::vector<std::string> pictures;
  while (pictures.size() < commands) {
    monkey.act();
    pictures.push_back(picture_of(monkey));
  }
  return pictures;
}

TEST(MonkeyRun, RepeatsFromItsSeed) {
  const std::size_t commands = number_from_environment("RUBIK_MONKEY_COMMANDS", 3000);
  const std::size_t seed = number_from_environment("RUBIK_MONKEY_SEED", 1);
  const std::vector<std::string> first = pictures_from(seed, commands);
  const std::vector<std::string> second = pictures_from(seed, commands);
  std::size_t digest = 0;
  for (std::size_t command = 0; command < commands; ++command) {
    ASSERT_EQ(first[command], second[command])
        << "command " << command + 1 << " is the first to differ";
    digest = 31 * digest + std::hash<std::string>{}(first[command]);
  }
  // To compare one process with another.
  std::cout << fmt::format("digest: {:016x}\n", digest);

  const std::vector<std::string> other =
      pictures_from(seed + 1, std::min<std::size_t>(commands, 100));
  EXPECT_FALSE(std::equal(other.begin(), other.end(), first.begin()));
}

TEST(MonkeyRun, NothingCrashesDriftsOrLeaks) {
  const std::size_t commands = number_from_environment("RUBIK_MONKEY_COMMANDS", 20'000);
  Monkey monkey{number_from_environment("RUBIK_MONKEY_SEED", 1)};
  make_lasting_tables();
  std::vector<std::size_t> heaps;
  for (std::size_t done = 1; done <= commands; ++done) {
    monkey.act();
    if (done % 500 != 0) continue;
    monkey.calm_down();
    const geometry::Arrangement& picture = monkey.shell.scene().arrangement;
    ASSERT_EQ(picture.cube, monkey.workspace.session.cube()) << "after " << done;
    ASSERT_FALSE(picture.turning) << "after " << done;
    heaps.push_back(heap_in_use());
  }

  for (const auto& [tab, count] : monkey.commands_by_tab) EXPECT_GT(count, commands / 50);
  EXPECT_EQ(monkey.commands_by_tab.size(), monkey.controller.tabs().size());
  EXPECT_GT(monkey.pickers_answered, 0U);
  EXPECT_GT(monkey.commands_on_answers, 0U);
  EXPECT_GT(monkey.commands_on_goal, 0U);
  // The least of each quarter, since a large result may be held at any one moment.
  const std::size_t quarter = heaps.size() / 4;
  const std::size_t early = std::ranges::min(std::span{heaps}.subspan(quarter, quarter));
  const std::size_t late = std::ranges::min(std::span{heaps}.last(quarter));
  std::cout << "heap: " << early / 1024 << " KiB early, " << late / 1024 << " KiB late\n";
  EXPECT_LT(late, early + (std::size_t{4} << 20U));
}

}  // namespace
}  // namespace rubik::app
