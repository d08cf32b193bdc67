#include "review/review.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/commands/commands.h"
#include "cli/commands/notation_input.h"
#include "review/reconstruction.h"
#include "review/words.h"
#include "rubik/storage/paths.h"

namespace rubik::cli {
namespace {

class ReviewCommand final : public Command {
 public:
  Description description() const override {
    return {"review", tr("Split a solve into its steps, and say what cost most"),
            tr("SOLUTION may have comments, labels and csTimer's times. Without --scramble it is "
               "a whole reconstruction, with the scramble on its first line, or a link.\n\n"
               "  rubik-cli review --scramble \"R U R'\" \"U@0 U'@150 R@900 U'@1020 R'@1130\"\n"
               "  rubik-cli review - < reconstruction.txt")};
  }

  void declare(Options& options) override {
    options.words("SOLUTION", words_, tr("The turns that were made"));
    options.text("--scramble", "ALG", scramble_, tr("Turns that lead to where it starts"));
    options.flag("--all", wants_all_, tr("List all that was found, not only what cost most"));
    options.choice("--scheme", {"classic", "western"}, scheme_, tr("The colours of the cube"));
    options.require("SOLUTION");
  }

  Status run(Console& console) override {
    const review::Review review = review::review_of(read(console));
    if (console.wants_json()) {
      console.print_json(json_of(review));
    } else {
      print_steps(console, review);
      print_findings(console, review);
    }
    return Status::Done;
  }

 private:
  /// Beyond these, only shorter ways are listed: small pauses would bury them.
  static constexpr std::size_t kListed = 5;

  review::Attempt read(Console& console) const {
    const std::string argument = joined(words_);
    if (argument == "-" && scramble_ == "-") {
      throw Failure{Status::BadUsage,
                    tr("only one of SOLUTION and --scramble can be standard input")};
    }
    std::optional<Cube> scrambled;
    if (scramble_) scrambled = Cube{}.after(read_algorithm(console, *scramble_, "--scramble"));
    if (scrambled && scrambled->is_solved()) {
      throw Failure{Status::BadInput, tr("--scramble: it leaves the cube solved")};
    }
    const Input input = read_text_argument(console, argument, "SOLUTION");
    auto reading = review::read_reconstruction(input.text, scrambled);
    std::error_code ignored;
    if (!reading && std::filesystem::is_regular_file(storage::path_from_utf8(argument), ignored)) {
      throw Failure{Status::BadUsage,
                    tr("SOLUTION is the turns themselves; for a file, write \"review - < FILE\"")};
    }
    if (!reading) throw failure_of(reading.error(), input.source);
    for (const notation::Diagnostic& warning : reading->warnings) {
      console.warn(notation::describe(warning, input.source));
    }
    return std::move(reading->attempt);
  }

  Scheme scheme() const { return scheme_named(scheme_).value(); }

  void print_steps(Console& console, const review::Review& review) const {
    const review::Attempt& attempt = review.attempt;
    console.print(fmt::format("{} · {}", method_text(review, scheme()), totals_text(review)));
    if (const std::string caveat = caveat_text(review); !caveat.empty()) console.print(caveat);
    console.print("");
    const auto row = [&](std::string_view title, std::string_view turns, std::string_view time,
                         std::string_view look, std::string_view rest) {
      std::string line = fmt::format("{:<15} {:>5}", title, turns);
      if (attempt.is_timed()) line += fmt::format(" {:>7} {:>7}", time, look);
      console.print(rest.empty() ? line : fmt::format("{}  {}", line, rest));
    };
    row(tr_in("column", "Step"), tr_in("column", "Turns"), tr_in("column", "Time"),
        tr_in("column: the time before a step's first turn", "Look"), "");
    if (review.split.inspection() > 0) {
      row(tr("Inspection"), "", "", "", to_string(attempt.between(0, review.split.inspection())));
    }
    for (std::size_t i = 0; i < review.details.size(); ++i) {
      const review::Step& step = review.split.steps[i];
      const review::StepDetails& details = review.details[i];
      std::string rest = to_string(attempt.between(step.begin, step.end));
      if (const std::string note = step_note(review, i); !note.empty()) {
        rest += (rest.empty() ? "// " : "  // ") + note;
      }
      row(step_title(review, i), std::to_string(details.turns), play::format_time(details.time),
          play::format_time(details.recognition), rest);
    }
  }

  void print_findings(Console& console, const review::Review& review) const {
    console.print("");
    console.print(review.findings.empty() ? nothing_found_text(review) : tr("What cost most"));
    std::size_t listed = 0;
    for (const review::Finding& finding : review.findings) {
      if (!wants_all_ && listed >= kListed && finding.kind != review::Finding::Kind::Shorter) {
        continue;
      }
      console.print(fmt::format("{}. [{}] {}", ++listed, cost_text(review, finding),
                                finding_text(review, finding)));
      if (!finding.better.empty()) console.print("   " + to_string(finding.better));
    }
    if (const std::size_t more = review.findings.size() - listed; more > 0) {
      console.print(
          tr_n("--all lists {count} more thing.", "--all lists {count} more things.", more));
    }
  }

  static Json seconds_of(const review::Review& review, play::Milliseconds time) {
    return review.attempt.is_timed() ? Json(static_cast<double>(time) / 1000) : Json();
  }

  static Json id_of(const review::Case* which) {
    return which != nullptr ? Json(which->id) : Json();
  }

  static Json step_json(const review::Review& review, std::size_t number) {
    constexpr std::array kStages{"cross",        "pair", "oll",        "pll",    "first-layer",
                                 "second-layer", "f2l",  "last-layer", "eoline", "first-block",
                                 "second-block", "cmll", "lse",        "whole"};
    const review::Step& step = review.split.steps[number];
    const review::StepDetails& details = review.details[number];
    Json looks = Json::array();
    for (const review::Look& look : details.looks) looks.push_back(id_of(look.which));
    return {{"stage", kStages[static_cast<std::size_t>(step.target.stage)]},
            {"name", step_title(review, number)},
            {"moves", to_string(review.attempt.between(step.begin, step.end))},
            {"turns", details.turns},
            {"time", seconds_of(review, details.time)},
            {"recognition", seconds_of(review, details.recognition)},
            {"case", id_of(details.which)},
            {"case_name", details.which != nullptr ? Json(details.which->name()) : Json()},
            {"looks", looks},
            {"skipped", step.is_skipped()},
            {"misaligned", details.is_misaligned},
            {"finished", step.is_finished}};
  }

  static Json finding_json(const review::Review& review, const review::Finding& finding) {
    constexpr std::array kKinds{"pause", "shorter", "waste"};
    const bool is_pause = finding.kind == review::Finding::Kind::Pause;
    return {{"kind", kKinds[static_cast<std::size_t>(finding.kind)]},
            {"step", finding.step},
            {"from", finding.begin},
            {"to", finding.end},
            {"better", is_pause ? Json() : Json(to_string(finding.better))},
            {"case", id_of(finding.which)},
            {"turns_lost", finding.turns_lost},
            {"time_lost", seconds_of(review, finding.time_lost)},
            {"message", finding_text(review, finding)}};
  }

  Json json_of(const review::Review& review) const {
    constexpr std::array kMethods{"cfop", "beginner", "zz", "roux", "two-layers", "other"};
    const bool has_base = review.split.method != review::Method::Other;
    const Face base = review.split.footing.base;
    Json value{{"method", kMethods[static_cast<std::size_t>(review.split.method)]},
               {"base", has_base ? Json(std::string{letter(base)}) : Json()},
               {"colour", has_base ? Json(name(scheme().colour_of(base))) : Json()},
               {"solved", review.is_solved},
               {"turns", review.turns},
               {"rotations", review.rotations},
               {"time", seconds_of(review, review.time())},
               {"inspection", to_string(review.attempt.between(0, review.split.inspection()))},
               {"steps", Json::array()},
               {"pauses", Json::array()},
               {"findings", Json::array()}};
    for (std::size_t i = 0; i < review.details.size(); ++i) {
      value["steps"].push_back(step_json(review, i));
    }
    for (const review::Pause& pause : review.pauses) {
      value["pauses"].push_back({{"before", pause.move},
                                 {"start", seconds_of(review, pause.from)},
                                 {"time", seconds_of(review, pause.to - pause.from)}});
    }
    for (const review::Finding& finding : review.findings) {
      value["findings"].push_back(finding_json(review, finding));
    }
    return value;
  }

  std::vector<std::string> words_;
  std::optional<std::string> scramble_;
  std::string scheme_ = "western";
  bool wants_all_ = false;
};

}  // namespace

std::unique_ptr<Command> review_command() { return std::make_unique<ReviewCommand>(); }

}  // namespace rubik::cli
