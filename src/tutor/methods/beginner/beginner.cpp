#include "tutor/methods/beginner/beginner.h"

#include "tutor/methods/beginner/steps.h"
#include "tutor/vocabulary.h"

namespace rubik::tutor {
namespace {

Method::Step as_method_step(const Step& step) {
  using Kind = Method::Step::Kind;
  // In the order of Aim.
  constexpr std::array kKinds{Kind::Hold,    Kind::LineUp,  Kind::Solve,
                              Kind::Prepare, Kind::Prepare, Kind::Solve};
  Method::Step made{.stage = index(step.stage),
                    .kind = kKinds[static_cast<std::size_t>(step.aim)],
                    .base = step.base,
                    .start = step.start,
                    .pieces = step.pieces,
                    .detail = step};
  for (const Part& part : step.parts) made.parts.push_back({part.moves});
  if (step.sequence) {
    made.sequence_part = step.parts.size() - 1;
    made.sequence = sequence(*step.sequence).name;
  }
  return made;
}

class Beginner final : public Method {
 public:
  Beginner()
      : Method({.id = "beginner",
                .name = tr_later("method", "Beginner"),
                .summary =
                    tr_later("One layer at a time, in seven stages, with every turn explained."),
                .next = tr_later("When you can do it alone, time yourself under Practice in the "
                                 "Play tab. To get faster, go on to two-look CFOP."),
                .stages = beginner_stages(),
                .sequences = sequences()}) {}

  std::vector<Step> possible_steps(const Cube& cube, Face base) const override {
    std::vector<Step> steps;
    std::ranges::transform(tutor::possible_steps(cube, base), std::back_inserter(steps),
                           as_method_step);
    return steps;
  }

  std::optional<Step> next_step(const Cube& cube, Face base,
                                std::optional<Cell> piece) const override {
    const std::optional<tutor::Step> step = tutor::next_step(cube, base, piece);
    return step ? std::optional{as_method_step(*step)} : std::nullopt;
  }

  Explanation explain(const Step& step, const Wording& wording) const override {
    return tutor::explain(std::any_cast<const tutor::Step&>(step.detail), wording);
  }

  std::vector<std::string> introduction(const Wording& wording) const override {
    return {tutor::introduction(wording), std::string{notation_guide()}};
  }

  std::string to_memorise(std::size_t stage) const override {
    std::string list;
    for (const Sequence& each : sequences()) {
      if (index(each.stage) != stage) continue;
      const SequenceWords words = translated_words(each.id);
      // Two names in full would not fit on a line.
      const std::string next = each.stage > tutor::Stage::MiddleLayer ? words.names() : words.name;
      list = list.empty() ? next : tr("{list}, {next}", "list"_a = list, "next"_a = next);
    }
    return list;
  }
};

}  // namespace

const std::shared_ptr<const Method>& beginner_method() {
  static const std::shared_ptr<const Method> method = std::make_shared<Beginner>();
  return method;
}

std::vector<Step> plan(const Cube& cube, Face base) {
  std::vector<Step> steps;
  for (const Method::Step& step : beginner_method()->plan(cube, base)) {
    steps.push_back(std::any_cast<Step>(step.detail));
  }
  return steps;
}

Cube drill_position(Stage stage, Face base, Random& random) {
  return beginner_method()->drill_position(index(stage), base, random);
}

}  // namespace rubik::tutor
