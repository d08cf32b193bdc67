#include "cli/solving/solution.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "i18n/words.h"

namespace rubik::cli {
namespace {

double seconds_since(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count();
}

std::string turns_in_words(int count, solver::Metric metric) {
  return metric == solver::Metric::HalfTurn
             // Translators: these two stand for {turns} in the solver's reports.
             ? tr_n("{count} turn", "{count} turns", count)
             : tr_n("{count} quarter turn", "{count} quarter turns", count);
}

std::string_view name_of(solver::Outcome outcome) {
  switch (outcome) {
    case solver::Outcome::Cancelled: return "interrupted";
    case solver::Outcome::TimeUp: return "time-up";
    case solver::Outcome::NoneThatShort: return "none-that-short";
    default: return "done";
  }
}

/// The letters of the faces in which a cell lies, such as "UFR".
std::string letters_of_cell(Cell cell) {
  std::string letters;
  for (const Face face : {Face::U, Face::D, Face::F, Face::B, Face::R, Face::L}) {
    if (dot(cell, normal(face)) == 1) letters += letter(face);
  }
  return letters;
}

/// "R U R' // explanation".
std::string line_of(const tutor::Method& method, const tutor::Method::Step& step,
                    const tutor::Wording& wording) {
  return to_string(step.moves()) + " // " +
         tr("Stage {number}, {name}: {explanation}", "number"_a = step.stage + 1,
            "name"_a = tr(method.stage(step.stage).name),
            "explanation"_a = method.explain(step, wording).text());
}

Json json_of(const tutor::Method& method, const tutor::Method::Step& step,
             const tutor::Wording& wording) {
  Json pieces = Json::array();
  for (const Cell home : step.pieces) {
    pieces.push_back({{"name", piece_name(home, step.base, wording)},
                      {"from", letters_of_cell(step.start.pose(home)(home))},
                      {"home", letters_of_cell(step.start.frame()(home))}});
  }
  return {{"stage", step.stage + 1},
          {"stage_name", method.stage(step.stage).name.english},
          {"moves", to_string(step.moves())},
          {"sequence", step.sequence_part ? Json(step.sequence) : Json()},
          {"pieces", pieces},
          {"explanation", method.explain(step, wording).text()}};
}

Json json_of(const Solution& solution, const SolveTask& task) {
  const solver::Answer& answer = solution.answer;
  Json json{{"moves", to_string(answer.moves)}, {"length", answer.length()}};
  if (task.method == Method::Lesson) {
    json["steps"] = Json::array();
    for (const tutor::Method::Step& step : solution.steps)
      json["steps"].push_back(json_of(*task.taught, step, solution.wording));
    return json;
  }
  json["metric"] = task.request.metric == solver::Metric::HalfTurn ? "htm" : "qtm";
  json["lower_bound"] = answer.lower_bound;
  json["shortest"] = answer.is_shortest();
  json["outcome"] = name_of(answer.outcome);
  json["seconds"] = std::round(solution.seconds * 1e6) / 1e6;
  return json;
}

/// Which limit ran out, and what is known all the same.
std::string limit_warning(const solver::Answer& answer, const solver::Request& request) {
  Message warning =
      // Translators: {bound}, here and below, counts turns too.
      tr_later("interrupted; the best answer found has {turns}, and it takes at least {bound}");
  if (answer.outcome == solver::Outcome::TimeUp) {
    warning = tr_later(
        "the time ran out; the best answer found has {turns}, and it takes at least {bound}");
  } else if (answer.outcome == solver::Outcome::NoneThatShort) {
    warning = tr_later(
        "there is no solution within {max_turns}; the best answer found has {turns}, and it takes "
        "at least {bound}");
  }
  return tr(warning, "turns"_a = turns_in_words(answer.length(), request.metric),
            "bound"_a = answer.lower_bound,
            "max_turns"_a = turns_in_words(request.max_length.value_or(0), request.metric));
}

}  // namespace

Solution find_solution(const notation::State& state, const SolveTask& task,
                       SearchContext& context) {
  const auto start = std::chrono::steady_clock::now();
  const Permutation position = state.cube.held();
  Solution solution;
  switch (task.method) {
    case Method::Fast: solution.answer = solver::solve(position, context, task.request); break;
    case Method::Improve:
      solution.answer = solver::improve(position, context, task.request);
      // Using up the time is this method's usual end, unless a length was asked for.
      if (solution.answer.outcome == solver::Outcome::TimeUp && !task.request.max_length) {
        solution.answer.outcome = solver::Outcome::Done;
      }
      break;
    case Method::Optimal:
      solution.answer = solver::shortest(position, context, task.request);
      break;
    case Method::Lesson: {
      // A scramble may have turned the whole cube, and the centres' colours with it.
      const Scheme colours = state.scheme.value_or(task.scheme);
      tutor::Wording& wording = solution.wording;
      for (const Face side : kFaces) {
        wording.scheme.colours[index(side)] = colours.colour_of(state.cube.centre_on(side));
      }
      const Cube cube{position};
      solution.steps = task.taught->plan(cube, tutor::best_base(cube, usual_base(wording)));
      for (const tutor::Method::Step& step : solution.steps) {
        std::ranges::copy(step.moves(), std::back_inserter(solution.answer.moves));
      }
    }
  }
  solution.seconds = seconds_since(start);
  return solution;
}

Status report_solution(Console& console, const Solution& solution, const SolveTask& task,
                       std::optional<std::size_t> line, const std::string& place) {
  if (console.wants_json()) {
    Json json = json_of(solution, task);
    if (line) json["line"] = *line;
    console.print_json(json);
  } else if (!line && !solution.steps.empty()) {
    for (const tutor::Method::Step& step : solution.steps)
      console.print(line_of(*task.taught, step, solution.wording));
  } else {
    console.print(to_string(solution.answer.moves));
  }
  if (solution.answer.outcome == solver::Outcome::Done) return Status::Done;
  console.warn(place + limit_warning(solution.answer, task.request));
  return Status::LimitReached;
}

std::function<void(const solver::Progress&)> progress_reporter(Console& console,
                                                               solver::Metric metric) {
  const auto start = std::chrono::steady_clock::now();
  return [&console, metric, start, length = 0,
          bound = 0](const solver::Progress& progress) mutable {
    constexpr double kQuietSeconds = 0.1;
    const solver::Answer& best = progress.best;
    if (seconds_since(start) < kQuietSeconds || best.is_shortest()) return;
    if (std::exchange(length, best.length()) != best.length()) {
      console.note(tr("best so far, {turns}: {moves}", "turns"_a = turns_in_words(length, metric),
                      "moves"_a = to_string(best.moves)));
    }
    if (std::exchange(bound, best.lower_bound) != best.lower_bound) {
      console.note(tr("it takes at least {turns}", "turns"_a = turns_in_words(bound, metric)));
    }
    if (progress.table || !progress.seconds_left) return;
    console.progress(tr("searching {turns}", "turns"_a = turns_in_words(bound, metric)),
                     progress.fraction,
                     tr("about {time} left", "time"_a = time_in_words(*progress.seconds_left)));
  };
}

}  // namespace rubik::cli
