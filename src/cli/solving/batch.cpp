#include <nlohmann/json.hpp>

#include <algorithm>

#include "cli/solving/batch_lines.h"
#include "cli/solving/in_order.h"
#include "cli/solving/solution.h"

namespace rubik::cli {
namespace {

struct BatchResult {
  std::size_t line;
  Result<Solution, Failure> solution;
  std::vector<std::string> notes;
};

Status print_result(Console& console, const BatchResult& result, const SolveTask& task,
                    std::string_view source) {
  const std::string place = fmt::format("{}:{}: ", source, result.line);
  for (const std::string& note : result.notes) console.note(place + note);
  if (!result.solution) {
    const Failure& failure = result.solution.error();
    // Not translated: scripts know a bad line by its first word.
    console.result("error: " + failure.message, json_of(failure));
    return failure.status;
  }
  return report_solution(console, *result.solution, task, result.line, place);
}

}  // namespace

Status solve_batch(Console& console, const Input& input, const notation::StateOptions& options,
                   const SolveTask& task, SearchContext& context) {
  const std::vector<BatchLine> lines = cube_lines_in(console, input);
  if (task.method == Method::Fast) context.prepare_for(lines.size());

  const auto solve_line = [&](std::size_t i) -> BatchResult {
    const BatchLine& line = lines[i];
    const auto state = read_cube_line(line, input, options);
    if (!state) return {line.number, state.error()};
    // Each core has a cube of its own until the last few, which the idle cores then share.
    SolveTask own = task;
    own.request.threads = lines.size() - i <= context.threads() ? context.threads() : 1;
    return {line.number, find_solution(*state, own, context), state->notes};
  };

  Status status = Status::Done;
  std::size_t printed = 0;
  run_in_order(lines.size(), context.threads(), solve_line, [&](const BatchResult& result) {
    const Status of_line = print_result(console, result, task, input.source);
    if (of_line != Status::Done && status != Status::BadInput) status = of_line;
    ++printed;
    console.flush();
    return !console.output_failed() && !context.stop().stop_requested();
  });
  if (printed == lines.size() || console.output_failed()) return status;
  return console.fail(batch_interrupted(printed, lines.size()));
}

}  // namespace rubik::cli
