#include "cli/solving/finding.h"

#include <nlohmann/json.hpp>

#include "cli/solving/batch_lines.h"
#include "i18n/words.h"

namespace rubik::cli {
namespace {

Json json_of(const solver::Solution& solution, const solver::Question& question) {
  Json json{{"moves", to_string(solution)},
            {"length", solution.length},
            {"metric", name(question.metric)}};
  if (question.niss) {
    json["normal"] = to_string(solution.moves);
    json["inverse"] = to_string(solution.on_inverse);
  }
  return json;
}

std::string length_in_words(int length, TurnMetric metric) {
  return fmt::format("{} {}", length, name(metric));
}

void show_progress(Console& console, const solver::FindProgress& progress, TurnMetric metric) {
  // Only what has lasted is worth a line of a log, and has an estimate that can be trusted.
  constexpr double kBriefSeconds = 0.5;
  const double done = progress.fraction;
  if (progress.seconds_left.value_or(0) * done <= kBriefSeconds * (1 - done)) return;
  console.progress(
      progress.table_bytes
          ? tr("making a table of {size}", "size"_a = size_in_words(*progress.table_bytes))
          : tr("searching {turns}", "turns"_a = length_in_words(progress.length, metric)),
      progress.fraction, tr("about {time} left", "time"_a = time_in_words(*progress.seconds_left)));
}

/// Why a search that is not Done ended, for people and for --json.
std::pair<std::string, std::string_view> ending_of(const solver::Findings& findings,
                                                   const FindTask& task) {
  const TurnMetric metric = task.question.metric;
  const auto with_bound = [&](Message message) {
    return tr(message, "turns"_a = length_in_words(findings.lower_bound, metric));
  };
  switch (findings.outcome) {
    case solver::FindOutcome::Impossible: return {findings.reason, "impossible"};
    case solver::FindOutcome::NoneThatShort:
      return {with_bound(tr_later("there is no solution that short; it takes at least {turns}")),
              "none-that-short"};
    case solver::FindOutcome::TimeUp:
      return {findings.count > 0
                  ? tr("the time ran out; there may be more solutions")
                  : with_bound(tr_later("the time ran out; it takes at least {turns}")),
              "time-up"};
    default:
      return {findings.count > 0 ? tr("interrupted; there may be more solutions")
                                 : with_bound(tr_later("interrupted; it takes at least {turns}")),
              "interrupted"};
  }
}

/// `line` and `place` are the cube's in a batch.
Status find_and_print(Console& console, const Cube& cube, FindTask task, SearchContext& context,
                      std::optional<std::size_t> line = {}, const std::string& place = {}) {
  const auto print = [&](const std::string& text, Json json) {
    if (line) json["line"] = *line;
    console.result(text, json);
    console.flush();
  };
  task.question.cube = cube;
  task.request.threads = context.threads();
  task.request.stop = context.stop();
  task.request.on_solution = [&](const solver::Solution& solution) {
    print(to_string(solution), json_of(solution, task.question));
    return !console.output_failed();
  };
  task.request.on_progress = [&, has_told = false](const solver::FindProgress& progress) mutable {
    if (progress.unproved && !std::exchange(has_told, true)) {
      console.note(place +
                   tr("best so far, {turns}: {moves}",
                      "turns"_a = length_in_words(progress.unproved->length, task.question.metric),
                      "moves"_a = to_string(*progress.unproved)));
    }
    show_progress(console, progress, task.question.metric);
  };
  const solver::Findings findings = context.solvers().find(task.question, task.request);
  if (findings.outcome == solver::FindOutcome::Done) return Status::Done;

  const auto [reason, outcome] = ending_of(findings, task);
  if (findings.unproved) {
    Json json = json_of(*findings.unproved, task.question);
    json.update({{"shortest", false}, {"outcome", outcome}, {"lower_bound", findings.lower_bound}});
    print(to_string(*findings.unproved), json);
    console.warn(place +
                 tr("{reason}, and the answer given has {length}", "reason"_a = reason,
                    "length"_a = length_in_words(findings.unproved->length, task.question.metric)));
    return Status::LimitReached;
  }
  const bool is_impossible = findings.outcome == solver::FindOutcome::Impossible;
  const Failure failure{is_impossible ? Status::BadInput : Status::LimitReached, place + reason};
  Json json = json_of(failure);
  json["outcome"] = outcome;
  if (!is_impossible) json["lower_bound"] = findings.lower_bound;
  // Not translated: scripts know a bad line by its first word.
  const bool takes_the_line = line && findings.count == 0;
  if (takes_the_line || console.wants_json()) print("error: " + failure.message, json);
  if (findings.count > 0) {
    console.warn(failure.message);
  } else if (!takes_the_line) {
    console.error(failure.message);
  }
  return failure.status;
}

}  // namespace

Status find_one(Console& console, const Cube& cube, const FindTask& task, SearchContext& context) {
  return find_and_print(console, cube, task, context);
}

Status find_batch(Console& console, const Input& input, const notation::StateOptions& options,
                  const FindTask& task, SearchContext& context) {
  const std::vector<BatchLine> lines = cube_lines_in(console, input);
  const bool parts_cubes = (task.question.all || task.question.extra > 0) && !console.wants_json();
  Status status = Status::Done;
  FindTask own = task;
  for (std::size_t done = 0; done < lines.size() && !console.output_failed(); ++done) {
    if (context.stop().stop_requested()) return console.fail(batch_interrupted(done, lines.size()));
    if (parts_cubes && done > 0) console.print("");
    const BatchLine& line = lines[done];
    Status of_line = Status::Done;
    if (const auto state = read_cube_line(line, input, options)) {
      const std::string place = fmt::format("{}:{}: ", input.source, line.number);
      for (const std::string& note : state->notes) console.note(place + note);
      own.request.more_to_come = lines.size() - done - 1;
      of_line = find_and_print(console, state->cube, own, context, line.number, place);
    } else {
      console.result("error: " + state.error().message, json_of(state.error()));
      of_line = state.error().status;
    }
    if (of_line != Status::Done && status != Status::BadInput) status = of_line;
  }
  return status;
}

}  // namespace rubik::cli
