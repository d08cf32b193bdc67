// Teaches 10,000 seeded random cubes, checks every plan and prints their lengths.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <numeric>

#include "tutor/audit.h"

int main() {
  using namespace rubik;
  constexpr std::size_t kCubes = 10'000;
  constexpr double kMeanToBeat = 120;

  Random random{1};
  std::array<std::size_t, tutor::kStages.size()> turns_of_stage{};
  std::vector<std::size_t> lengths;
  std::size_t rotations = 0;
  std::size_t step_count = 0;
  std::size_t faults = 0;
  std::chrono::duration<double, std::milli> planning{};
  while (lengths.size() < kCubes) {
    const Cube cube = testing::random_cube(random);
    const auto started = std::chrono::steady_clock::now();
    const std::vector<tutor::Step> steps = tutor::plan(cube, Face::U);
    planning += std::chrono::steady_clock::now() - started;

    if (const std::string fault = testing::fault_in(steps, cube); !fault.empty()) {
      fmt::print("{}: {}\n", to_string(cube.facelets()), fault);
      ++faults;
    }
    step_count += steps.size();
    lengths.push_back(0);
    for (const tutor::Step& step : steps) {
      const Moves moves = step.moves();
      lengths.back() += moves.size();
      turns_of_stage[index(step.stage)] += moves.size();
      rotations += std::ranges::count_if(moves, is_rotation);
    }
  }

  const auto mean = [](std::size_t total) { return static_cast<double>(total) / kCubes; };
  for (const tutor::Stage stage : tutor::kStages) {
    fmt::print("{:<15}{:6.1f}\n", name(stage), mean(turns_of_stage[index(stage)]));
  }
  std::ranges::sort(lengths);
  const double turns = mean(std::accumulate(lengths.begin(), lengths.end(), std::size_t{0}));
  fmt::print("mean {:.1f} turns, of which {:.1f} turn the whole cube, in {:.1f} steps\n", turns,
             mean(rotations), mean(step_count));
  fmt::print("least {}, median {}, most {}\n", lengths.front(), lengths[kCubes / 2],
             lengths.back());
  fmt::print("{} cubes, {} faulty plans, {:.2f} ms a plan\n", kCubes, faults,
             planning.count() / kCubes);
  return faults == 0 && turns < kMeanToBeat ? 0 : 1;
}
