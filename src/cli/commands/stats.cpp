#include <nlohmann/json.hpp>

#include "cli/commands/commands.h"
#include "rubik/storage/paths.h"
#include "storage/timers/timer_file.h"

namespace rubik::cli {
namespace {

Json average_in_seconds(const std::optional<play::Average>& average) {
  return average && average->time ? Json(static_cast<double>(*average->time) / 1000) : Json{};
}

std::string average_in_words(const std::optional<play::Average>& average) {
  return average ? play::format_time(average->time) : "-";
}

void print_session_stats(Console& console, const play::NamedSolves& session) {
  const play::Averages averages{session.solves};
  std::string line =
      tr_n("{name}: {count} solve, best {time}", "{name}: {count} solves, best {time}",
           session.solves.size(), "name"_a = session.name,
           "time"_a = average_in_words(averages.best(play::kSingle)));
  Json json{{"name", session.name},
            {"solves", session.solves.size()},
            {"best", average_in_seconds(averages.best(play::kSingle))}};
  Json unfinished = Json::array();
  Json bests;
  for (std::size_t kind = play::kSingle + 1; kind < play::kAverageKinds.size(); ++kind) {
    const std::string name{play::kAverageKinds[kind].name};
    const std::optional<play::Average> current = averages.current(kind);
    line += fmt::format(", {} {}", name, average_in_words(current));
    json[name] = average_in_seconds(current);
    bests["best_" + name] = average_in_seconds(averages.best(kind));
    if (current && !current->time) unfinished.push_back(name);
  }
  json.update(bests);
  json["dnf"] = unfinished;
  console.result(line, json);
}

class StatsCommand final : public Command {
 public:
  Description description() const override {
    return {
        "stats", tr("Give the averages of timed solves"),
        tr("Prints a line for each session: its number of solves, its best time, and its current\n"
           "mo3, ao5, ao12, ao50 and ao100, by csTimer's rules. It reads csTimer's JSON and CSV,\n"
           "Twisty Timer's CSV, and Rubik's own exports and results.json. Sessions of other\n"
           "puzzles, and rows that cannot be read, are named and left out.\n\n"
           "  rubik-cli stats cstimer_20250309.txt\n"
           "  rubik-cli stats --json results.csv")};
  }

  void declare(Options& options) override {
    options.text("FILE", "FILE", file_, tr("A timer's export"));
    options.require("FILE");
  }

  Status run(Console& console) override {
    const bool is_piped = *file_ == "-";
    const std::string source = is_piped ? "<stdin>" : *file_;
    const auto placed = [&](const std::string& error) {
      return tr("{file}: {error}", "file"_a = source, "error"_a = error);
    };
    const auto file =
        is_piped ? storage::parse_timer_file(console.read_all(storage::kMaxTimerFileBytes), source)
                 : storage::read_timer_file(storage::path_from_utf8(*file_));
    if (!file) {
      throw Failure{
          file.error().code == std::errc::file_too_large ? Status::LimitReached : Status::BadInput,
          is_piped ? placed(file.error().message) : file.error().message};
    }
    for (const std::string& problem : file->problems) console.warn(placed(problem));
    if (const std::size_t more = file->problem_count - file->problems.size(); more > 0) {
      console.warn(
          placed(tr_n("{count} more row has a fault", "{count} more rows have faults", more)));
    }
    for (const std::string& name : file->left_out) {
      console.note(tr("session \"{name}\" is of another puzzle, and is left out", "name"_a = name));
    }
    if (file->sessions.empty()) {
      const std::string message = placed(tr("there are no 3x3x3 solves"));
      if (file->problem_count > 0) throw Failure{Status::BadInput, message};
      console.note(message);
    }
    for (const play::NamedSolves& session : file->sessions) print_session_stats(console, session);
    return Status::Done;
  }

 private:
  std::optional<std::string> file_;
};

}  // namespace

std::unique_ptr<Command> stats_command() { return std::make_unique<StatsCommand>(); }

}  // namespace rubik::cli
