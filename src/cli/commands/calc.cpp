#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

#include "cli/commands/commands.h"
#include "cli/commands/notation_input.h"
#include "group/points.h"
#include "rubik/group/calculator.h"
#include "rubik/storage/solvers.h"

namespace rubik::cli {
namespace {

/// Where the points 48 to 53 go.
Json centre_images(const group::Element& element) {
  const group::Points points = group::points_of(element);
  return std::vector<int>(points.begin() + kFacetCount, points.end());
}

Json json_of_answer(const group::Answer& answer) {
  constexpr std::array kKindNames{"nothing", "number", "truth", "element",
                                  "matrix",  "group",  "text"};
  Json json{{"statement", answer.source},
            {"kind", kKindNames[static_cast<std::size_t>(answer.kind)]},
            {"text", answer.text}};
  if (answer.kind == group::Kind::Truth) json["value"] = answer.text == "true";
  if (answer.element) json["perm"] = answer.element->permutation.images();
  if (answer.element && group::moves_centres(*answer.element))
    json["centres"] = centre_images(*answer.element);
  if (answer.matrix) json["rows"] = *answer.matrix;
  for (const group::Element& member : answer.members) {
    json["members"].push_back(member.permutation.images());
  }
  if (std::ranges::any_of(answer.members, group::moves_centres)) {
    for (const group::Element& member : answer.members)
      json["member_centres"].push_back(centre_images(member));
  }
  if (!answer.distances.empty()) json["distances"] = answer.distances;
  if (!answer.table.empty()) json["table"] = answer.table;
  if (!answer.notes.empty()) json["notes"] = answer.notes;
  return json;
}

/// Runs statements line by line. A bad line is reported, and the rest go on.
class CalcSession {
 public:
  CalcSession(Console& console, group::Hooks hooks) : console_(console), hooks_(std::move(hooks)) {}

  Status status() const { return status_; }

  void fail(const Failure& failure) {
    console_.fail(failure);
    if (status_ != Status::BadInput) status_ = failure.status;
  }

  /// Returns the number of the line that would follow.
  std::size_t run_text(std::string_view text, std::string_view source, std::size_t line = 1) {
    for (std::size_t begin = 0; begin <= text.size() && !console_.output_failed(); ++line) {
      const std::size_t end = std::min(text.find('\n', begin), text.size());
      run_line(text.substr(begin, end - begin), source, line);
      begin = end + 1;
    }
    return line;
  }

  /// Answers each line as it arrives, for a person or a program at the other end.
  void run_standard_input() {
    if (console_.input_is_terminal()) console_.note(tr("type help for help, and quit to leave"));
    for (std::size_t line = 1; !console_.output_failed();) {
      std::optional<std::string> bytes = console_.read_line(notation::kMaxTextBytes, "> ");
      if (!bytes || *bytes == "quit" || *bytes == "exit") break;
      if (line == 1 && bytes->find('\0') != std::string::npos) add_rest_of_utf16(*bytes);
      if (bytes->size() > notation::kMaxTextBytes) return fail(too_much_input());
      line = run_text(notation::decode_text(*bytes), "<stdin>", line);
    }
    if (console_.input_is_terminal()) status_ = Status::Done;
  }

 private:
  /// UTF-16 cannot be cut into lines before it is decoded.
  void add_rest_of_utf16(std::string& bytes) {
    const std::string rest = console_.read_all(notation::kMaxTextBytes);
    if (!rest.empty() || bytes.size() % 2 != 0) bytes += '\n' + rest;
  }

  void run_line(std::string_view text, std::string_view source, std::size_t line) {
    auto error =
        calculator_.run(text, hooks_, [this](const group::Answer& answer) { show(answer); });
    if (!error) return;
    error->line = line;
    fail(failure_of(*error, source));
  }

  void show(const group::Answer& answer) {
    if (answer.name.empty() && answer.kind != group::Kind::Nothing) {
      console_.wants_json() ? console_.print_json(json_of_answer(answer))
                            : console_.print(answer.text);
    }
    for (const std::string& note : answer.notes) console_.note(note);
    if (answer.unproved && status_ == Status::Done) status_ = Status::LimitReached;
  }

  Console& console_;
  group::Hooks hooks_;
  group::Calculator calculator_;
  Status status_ = Status::Done;
};

class CalcCommand final : public Command {
 public:
  Description description() const override {
    return {
        "calc", tr("Compute with turns, their groups and their matrices"),
        tr("A product acts from right to left. Files run first, then the statements given here;\n"
           "with neither, statements come from standard input. `calc help` lists the language.\n\n"
           "Examples:\n"
           "  rubik-cli calc 'order(R U)' 'order(<R, U>)'\n"
           "  rubik-cli calc 'X := [R, U]' 'pieces(X^2)' 'shortest(X^5)'\n"
           "  rubik-cli calc 'M := alg(\"M\")' 'solve([M, U^2]^-1, <M, U>)' 'distances(<M, U>)'\n"
           "  rubik-cli calc --alg \"R U R' U'\" 'order(cube)'\n"
           "  rubik-cli calc 'csv(F)' > F.csv")};
  }

  void declare(Options& options) override {
    options.words("STATEMENT", statements_, tr("Statements to run, or - for standard input"));
    options.text("-f,--file", "FILE", file_, tr("A file of statements to run"));
    options.text("--from", "STATE", state_, tr("The position called cube; solved by default"));
    options.text("--alg", "ALG", algorithm_, tr("Moves to make on that position first"));
    state_flags_.declare(options);
    options.number("--time-ms", {}, time_ms_,
                   tr("Stop each shortest() and distances() after this long"));
    options.number("--threads", {1, 1024}, threads_,
                   tr("Threads for shortest(); all cores by default"));
  }

  Status run(Console& console) override {
    Cube cube = state_ ? state_flags_.read(console, *state_, "--from").cube : Cube{};
    cube.apply(read_algorithm(console, algorithm_.value_or(""), "--alg"));
    CalcSession session{console, hooks_for(cube, console)};
    if (file_) {
      const Input input = read_file_argument(console, *file_);
      session.run_text(input.text, input.source);
    } else if (statements_.empty()) {
      session.run_standard_input();
    }
    for (std::size_t i = 0; i < statements_.size(); ++i) {
      const std::string& statement = statements_[i];
      if (statement == "-") {
        session.run_standard_input();
      } else if (names_a_file(statement)) {
        session.fail({Status::BadUsage,
                      tr("to run the file {file}, use --file {file}", "file"_a = statement)});
      } else {
        session.run_text(notation::decode_text(statement),
                         tr("<statement {number}>", "number"_a = i + 1));
      }
    }
    return session.status();
  }

 private:
  /// No statement has a full stop outside its comments and quotations.
  static bool names_a_file(const std::string& word) {
    std::error_code ignored;
    return word.find('.') != std::string::npos &&
           std::filesystem::is_regular_file(std::u8string{word.begin(), word.end()}, ignored);
  }

  group::Hooks hooks_for(const Cube& cube, Console& console) {
    return {.cube = cube.held(),
            .search = [&](const Permutation& position,
                          group::SearchGoal goal) { return search(position, goal, console); },
            .find = [&](const group::TurnsWanted& wanted) { return find(wanted, console); },
            .on_progress =
                [&console](const group::WorkProgress& progress) {
                  if (progress.seconds < 1) return;
                  if (progress.best)
                    return show_search(console, *progress.best, progress.length, progress.fraction);
                  console.progress(tr("counting the elements"), progress.fraction);
                },
            .seconds = seconds()};
  }

  std::optional<double> seconds() const {
    return time_ms_ ? std::optional{static_cast<double>(*time_ms_) / 1000} : std::nullopt;
  }

  static void show_search(Console& console, int best, int bound, double fraction) {
    console.progress(
        tr("best so far {length}; trying length {bound}", "length"_a = best, "bound"_a = bound),
        fraction);
  }

  storage::Solvers& solvers(Console& console) {
    if (!solvers_) {
      solvers_.emplace(storage::Solvers::default_folder(),
                       [&console](const std::string& note) { console.warn(note); });
    }
    return *solvers_;
  }

  group::SearchResult search(const Permutation& position, group::SearchGoal goal,
                             Console& console) {
    if (goal == group::SearchGoal::Any) return {solvers(console).solve(position).moves};
    solver::Request request{.metric = goal == group::SearchGoal::FewestFaceTurns
                                          ? solver::Metric::HalfTurn
                                          : solver::Metric::QuarterTurn,
                            .threads = static_cast<unsigned>(threads_.value_or(0)),
                            .if_table_missing = solver::IfTableMissing::Build};
    request.seconds = seconds();
    request.on_progress = [&console](const solver::Progress& progress) {
      if (progress.table) {
        console.progress(tr("preparing the table {name}", "name"_a = info(*progress.table).name),
                         progress.fraction);
      } else if (progress.seconds_left.value_or(0) > 1) {
        show_search(console, progress.best.length(), progress.best.lower_bound, progress.fraction);
      }
    };
    solver::Answer answer = solvers(console).shortest(position, request);
    return {std::move(answer.moves), answer.lower_bound};
  }

  group::TurnsFound find(const group::TurnsWanted& wanted, Console& console) {
    group::TurnsFound found;
    solver::Question question;
    question.goal.patterns.emplace_back(wanted.target);
    question.goal.may_end_rotated = false;
    question.moves = wanted.layers;
    question.metric = wanted.metric;
    const solver::FindRequest request{
        .max_length = wanted.best - 1,
        .seconds = seconds(),
        .threads = static_cast<unsigned>(threads_.value_or(0)),
        .on_solution =
            [&](const solver::Solution& solution) {
              found.turns = solution.moves;
              return false;
            },
        .on_progress =
            [&](const solver::FindProgress& progress) {
              if (progress.seconds_left.value_or(0) <= 1) return;
              if (progress.table_bytes)
                return console.progress(tr("preparing a table"), progress.fraction);
              show_search(console, wanted.best, progress.length, progress.fraction);
            }};
    found.lower_bound = solvers(console).find(question, request).lower_bound;
    return found;
  }

  std::vector<std::string> statements_;
  std::optional<std::string> file_;
  std::optional<std::string> state_;
  StateFlags state_flags_;
  std::optional<std::string> algorithm_;
  std::optional<std::uint64_t> time_ms_;
  std::optional<std::uint64_t> threads_;
  std::optional<storage::Solvers> solvers_;
};

}  // namespace

std::unique_ptr<Command> calc_command() { return std::make_unique<CalcCommand>(); }

}  // namespace rubik::cli
