#include "cli/solving/solution.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <cmath>

namespace rubik::cli {
namespace {

double seconds_since(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count();
}

std::string turns_in_words(int count, solver::Metric metric) {
  return fmt::format("{} {}turn{}", count, metric == solver::Metric::QuarterTurn ? "quarter " : "",
                     count == 1 ? "" : "s");
}

std::string_view name_of(solver::Outcome outcome) {
  switch (outcome) {
    case solver::Outcome::Cancelled: return "interrupted";
    case solver::Outcome::TimeUp: return "time-up";
    case solver::Outcome::NoneThatShort: return "none-that-short";
    default: return "done";
  }
}

Json json_of(const Solution& solution, const SolveTask& task) {
  const solver::Answer& answer = solution.answer;
  Json json{{"moves", to_string(answer.moves)}, {"length", answer.length()}};
  if (solution.taught) {
    json["steps"] = solution.taught->steps_as_json();
    return json;
  }
  json["metric"] = task.request.metric == solver::Metric::HalfTurn ? "htm" : "qtm";
  json["lower_bound"] = answer.lower_bound;
  json["shortest"] = answer.is_shortest();
  json["outcome"] = name_of(answer.outcome);
  json["seconds"] = std::round(solution.seconds * 1e6) / 1e6;
  return json;
}

class Commentary {
 public:
  Commentary(Console& console, solver::Metric metric) : console_(console), metric_(metric) {}

  void operator()(const solver::Progress& progress) {
    constexpr double kQuietSeconds = 0.1;
    const solver::Answer& best = progress.best;
    if (seconds_since(start_) < kQuietSeconds || best.is_shortest()) return;
    if (std::exchange(length_, best.length()) != best.length()) {
      console_.note(fmt::format("best so far, {}: {}", turns_in_words(length_, metric_),
                                to_string(best.moves)));
    }
    if (std::exchange(bound_, best.lower_bound) != best.lower_bound) {
      console_.note(fmt::format("it takes at least {}", turns_in_words(bound_, metric_)));
    }
    if (progress.table || !progress.seconds_left) return;
    console_.progress(fmt::format("searching {}", turns_in_words(bound_, metric_)),
                      progress.fraction,
                      fmt::format("about {} left", time_in_words(*progress.seconds_left)));
  }

 private:
  Console& console_;
  solver::Metric metric_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  int length_ = 0;
  int bound_ = 0;
};

}  // namespace

Solution find_solution(const notation::State& state, const SolveTask& task, Workshop& workshop) {
  const auto start = std::chrono::steady_clock::now();
  const Permutation position = state.cube.held();
  Solution solution;
  switch (task.method) {
    case Method::Fast: solution.answer = solver::solve(position, workshop, task.request); break;
    case Method::Improve:
      solution.answer = solver::improve(position, workshop, task.request);
      // Using up the time is this method's usual end, unless a length was asked for.
      if (solution.answer.outcome == solver::Outcome::TimeUp && !task.request.max_length) {
        solution.answer.outcome = solver::Outcome::Done;
      }
      break;
    case Method::Optimal:
      solution.answer = solver::shortest(position, workshop, task.request);
      break;
    case Method::Beginner: {
      // A scramble may have turned the whole cube, and the centres' colours with it.
      const Scheme colours = state.scheme.value_or(task.scheme);
      tutor::Wording wording;
      for (const Face side : kFaces) {
        wording.scheme.colours[index(side)] = colours.colour_of(state.cube.centre_on(side));
      }
      solution.taught = solve_as_beginner(position, wording);
      solution.answer.moves = solution.taught->moves;
    }
  }
  solution.seconds = seconds_since(start);
  return solution;
}

void print_solution(Console& console, const Solution& solution, const SolveTask& task,
                    std::optional<std::size_t> line) {
  if (console.wants_json()) {
    Json json = json_of(solution, task);
    if (line) json["line"] = *line;
    console.print_json(json);
  } else if (solution.taught && !line && !solution.taught->steps.empty()) {
    for (const std::string& step : solution.taught->lines()) console.print(step);
  } else {
    console.print(to_string(solution.answer.moves));
  }
}

std::optional<std::string> shortfall_of(const Solution& solution, const SolveTask& task) {
  const solver::Answer& answer = solution.answer;
  if (answer.outcome == solver::Outcome::Done) return std::nullopt;
  const solver::Metric metric = task.request.metric;
  std::string cause =
      answer.outcome == solver::Outcome::TimeUp ? "the time ran out" : "interrupted";
  if (answer.outcome == solver::Outcome::NoneThatShort) {
    cause = fmt::format("there is no solution within {}",
                        turns_in_words(task.request.max_length.value_or(0), metric));
  }
  return fmt::format("{}; the best answer found has {}, and it takes at least {}", cause,
                     turns_in_words(answer.length(), metric), answer.lower_bound);
}

std::function<void(const solver::Progress&)> commentary_on(Console& console,
                                                           solver::Metric metric) {
  return Commentary{console, metric};
}

}  // namespace rubik::cli
