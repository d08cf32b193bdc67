// What `solve` does with one cube.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/beginner.h"
#include "cli/solving/workshop.h"
#include "rubik/notation/state.h"

namespace rubik::cli {

enum class Method : std::uint8_t { Fast, Improve, Optimal, Beginner };

struct SolveTask {
  Method method = Method::Fast;
  solver::Request request;
  /// Names the colours for the beginner method, unless the state itself was written in colours.
  Scheme scheme = kClassicScheme;
};

struct Solution {
  solver::Answer answer;
  /// For the beginner method, whose moves are also those of `answer`.
  std::optional<BeginnerSolution> taught;
  double seconds = 0;
};

Solution find_solution(const notation::State& state, const SolveTask& task, Workshop& workshop);

/// `line` is the cube's in a batch.
void print_solution(Console& console, const Solution& solution, const SolveTask& task,
                    std::optional<std::size_t> line = {});

/// Which limit ran out and what is known all the same, unless the search ended well.
std::optional<std::string> shortfall_of(const Solution& solution, const SolveTask& task);

/// For Request::on_progress: tells of each better answer and bound, unless the search is brief.
std::function<void(const solver::Progress&)> commentary_on(Console& console, solver::Metric metric);

}  // namespace rubik::cli
