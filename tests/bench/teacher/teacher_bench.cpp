// Teaches 10,000 seeded random cubes by each method, checks every plan and prints their lengths.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <numeric>

#include "rubik/core/turn_metric.h"
#include "tutor/audit.h"
#include "tutor/methods/methods.h"

namespace {

using namespace rubik;
using Steps = std::vector<tutor::Method::Step>;

constexpr std::size_t kCubes = 10'000;

double mean(std::size_t total) { return static_cast<double>(total) / kCubes; }

std::string fault_in(std::string_view method, const Steps& steps, const Cube& cube) {
  if (method != "beginner") return testing::fault_in_cfop(steps, cube, method == "cfop" ? 1 : 2);
  std::vector<tutor::Step> own;
  for (const auto& step : steps) own.push_back(std::any_cast<tutor::Step>(step.detail));
  return testing::fault_in(own, cube);
}

/// Whether every plan is sound, and their mean is under `mean_to_beat`.
bool measure(std::string_view id, double mean_to_beat) {
  const std::shared_ptr<const tutor::Method> method = tutor::method_with_id(id);
  Random random{1};
  std::vector<std::size_t> turns_of_stage(method->stage_count());
  std::vector<std::size_t> lengths;
  std::size_t rotations = 0;
  std::size_t half_turn_total = 0;
  std::size_t step_count = 0;
  std::size_t faults = 0;
  std::chrono::duration<double, std::milli> planning{};
  while (lengths.size() < kCubes) {
    const Cube cube = testing::random_cube(random);
    const auto started = std::chrono::steady_clock::now();
    const Steps steps = method->plan(cube, Face::U);
    planning += std::chrono::steady_clock::now() - started;

    if (const std::string fault = fault_in(id, steps, cube); !fault.empty()) {
      fmt::print("{}: {}\n", to_string(cube.facelets()), fault);
      ++faults;
    }
    step_count += steps.size();
    lengths.push_back(0);
    for (const tutor::Method::Step& step : steps) {
      const Moves moves = step.moves();
      lengths.back() += moves.size();
      turns_of_stage[step.stage] += moves.size();
      rotations += std::ranges::count_if(moves, is_rotation);
      half_turn_total += cost(moves, TurnMetric::Half);
    }
  }

  fmt::print("{}\n", id);
  for (std::size_t stage = 0; stage < method->stage_count(); ++stage) {
    fmt::print("  {:<15}{:6.1f}\n", method->stage(stage).name.english, mean(turns_of_stage[stage]));
  }
  std::ranges::sort(lengths);
  const double turns = mean(std::accumulate(lengths.begin(), lengths.end(), std::size_t{0}));
  fmt::print(
      "  mean {:.1f} turns ({:.1f} HTM), of which {:.1f} turn the whole cube, in {:.1f} steps\n",
      turns, mean(half_turn_total), mean(rotations), mean(step_count));
  fmt::print("  least {}, median {}, most {}\n", lengths.front(), lengths[kCubes / 2],
             lengths.back());
  fmt::print("  {} cubes, {} faulty plans, {:.2f} ms a plan\n", kCubes, faults,
             planning.count() / kCubes);
  return faults == 0 && turns < mean_to_beat;
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): a fault may end a benchmark
  const std::array passed{measure("beginner", 120), measure("cfop-two-look", 80),
                          measure("cfop", 62)};
  return std::ranges::count(passed, false) == 0 ? 0 : 1;
}
