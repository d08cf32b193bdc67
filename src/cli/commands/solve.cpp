#include "cli/commands/commands.h"
#include "cli/commands/notation_input.h"
#include "cli/solving/solution.h"
#include "tutor/methods/methods.h"

namespace rubik::cli {
namespace {

class SolveCommand final : public Command {
 public:
  Description description() const override {
    return {
        "solve", tr("Print the turns that solve a cube"),
        tr("Methods:\n"
           "  fast           about 20 turns, at once; a shortest answer within 8 turns of solved\n"
           "  improve        the same, then shorter ones until --time-ms (default: 10 seconds)\n"
           "  optimal        a shortest answer, with proof; a random cube can take minutes\n"
           "  beginner       layer by layer, a line a step, each with its reason\n"
           "  cfop           the same for cross, F2L, OLL and PLL, with each case named\n"
           "  cfop-two-look  with OLL and PLL in two looks each\n\n"
           "When a limit runs out, or on Ctrl+C, the best answer found is printed all the same,\n"
           "and the exit status is 3.\n\n"
           "  rubik-cli solve UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB\n"
           "  rubik-cli solve --scramble \"R U2 F' D\" --method optimal --metric qtm\n"
           "  rubik-cli scramble -n 100 | rubik-cli solve --batch - --max-length 20")};
  }

  void declare(Options& options) override {
    options.words("STATE", state_words_, tr("The cube's stickers, or a scramble"));
    options.text("--scramble", "ALG", scramble_, tr("Solve the cube that these turns make"));
    options.text("--batch", "FILE", batch_, tr("Solve a state or a scramble from each line"));
    std::vector<std::string> methods{"fast", "improve", "optimal"};
    for (const auto& method : tutor::methods()) methods.emplace_back(method->description().id);
    options.choice("--method", methods, method_, tr("See below"));
    options.choice("--metric", {"htm", "qtm"}, metric_,
                   tr("Count a half turn as one turn, or as two"));
    options.number("--max-length", {0, 1000}, max_length_, tr("Look for an answer this short"));
    options.number("--time-ms", {0, UINT32_MAX}, time_ms_, tr("The time limit for each cube"));
    options.number("--threads", {1, 1024}, threads_, tr("How many cores to use (default: all)"));
    options.choice("--scheme", {"classic", "western"}, scheme_,
                   tr("The colours that a lesson names, if the state has none"));
    state_flags_.declare(options);
    options.exclude("--scramble", "STATE");
    options.exclude("--batch", "STATE");
    options.exclude("--batch", "--scramble");
  }

  Status run(Console& console) override {
    if (state_words_.empty() && !scramble_ && !batch_) {
      throw Failure{Status::BadUsage,
                    tr("give a STATE, --scramble or --batch; see \"rubik-cli solve --help\"")};
    }
    if (tutor::method_with_id(method_) && (max_length_ || metric_ != "htm")) {
      throw Failure{Status::BadUsage,
                    tr("the {method} method does not count turns: leave out --max-length and "
                       "--metric",
                       "method"_a = method_)};
    }
    const notation::StateOptions state_options = state_flags_.options();
    if (!batch_) return solve_one(console);

    const Input input = read_file_argument(console, *batch_);
    SearchContext context{console, threads_};
    return solve_batch(console, input, state_options, task_in(context), context);
  }

 private:
  SolveTask task_in(const SearchContext& context) const {
    using enum Method;
    const std::shared_ptr<const tutor::Method> taught = tutor::method_with_id(method_);
    SolveTask task{.method = taught                 ? Lesson
                             : method_ == "improve" ? Improve
                             : method_ == "optimal" ? Optimal
                                                    : Fast,
                   .taught = taught,
                   .request = {.threads = context.threads(),
                               .if_table_missing = solver::IfTableMissing::Build,
                               .stop = context.stop()},
                   .scheme = scheme_named(scheme_).value()};
    if (metric_ == "qtm") task.request.metric = solver::Metric::QuarterTurn;
    if (max_length_) task.request.max_length = static_cast<int>(*max_length_);
    if (time_ms_) task.request.seconds = static_cast<double>(*time_ms_) / 1000;
    return task;
  }

  Status solve_one(Console& console) const {
    const notation::State state =
        scramble_ ? notation::State{Cube{}.after(read_algorithm(console, *scramble_, "--scramble"))}
                  : state_flags_.read(console, joined(state_words_), "STATE");
    SearchContext context{console, threads_};
    SolveTask task = task_in(context);
    if (task.method != Method::Fast || max_length_) {
      task.request.on_progress = progress_reporter(console, task.request.metric);
    }
    return report_solution(console, find_solution(state, task, context), task);
  }

  std::vector<std::string> state_words_;
  std::optional<std::string> scramble_;
  std::optional<std::string> batch_;
  std::string method_ = "fast";
  std::string metric_ = "htm";
  std::string scheme_ = "classic";
  std::optional<std::uint64_t> max_length_;
  std::optional<std::uint64_t> time_ms_;
  std::optional<std::uint64_t> threads_;
  StateFlags state_flags_;
};

}  // namespace

std::unique_ptr<Command> solve_command() { return std::make_unique<SolveCommand>(); }

}  // namespace rubik::cli
