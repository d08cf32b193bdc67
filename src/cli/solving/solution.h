// What `solve` does with a cube, or a batch of them.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/input.h"
#include "cli/solving/search_context.h"
#include "rubik/notation/state.h"
#include "tutor/methods/method.h"

namespace rubik::cli {

enum class Method : std::uint8_t { Fast, Improve, Optimal, Lesson };

struct SolveTask {
  Method method = Method::Fast;
  /// For a lesson.
  std::shared_ptr<const tutor::Method> taught;
  solver::Request request;
  /// Names the colours in a lesson, unless the state itself was written in colours.
  Scheme scheme = kClassicScheme;
};

struct Solution {
  solver::Answer answer;
  /// For a lesson. Their turns, those of the whole cube among them, are the answer's.
  std::vector<tutor::Method::Step> steps;
  tutor::Wording wording;
  double seconds = 0;
};

Solution find_solution(const notation::State& state, const SolveTask& task, SearchContext& context);

/// Prints it, and warns if a limit ran out. `line` and `place` are the cube's in a batch.
Status report_solution(Console& console, const Solution& solution, const SolveTask& task,
                       std::optional<std::size_t> line = {}, const std::string& place = {});

/// Prints a line for each state or scramble in `input`. Blank lines and comments are passed over.
Status solve_batch(Console& console, const Input& input, const notation::StateOptions& options,
                   const SolveTask& task, SearchContext& context);

/// For Request::on_progress: tells of each better answer and bound, unless the search is brief.
std::function<void(const solver::Progress&)> progress_reporter(Console& console,
                                                               solver::Metric metric);

}  // namespace rubik::cli
