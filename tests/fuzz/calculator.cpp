#include "rubik/group/calculator.h"

#include <stop_token>
#include <string>

#include "fuzz/readers.h"
#include "group/points.h"
#include "rubik/notation/text.h"

namespace rubik::fuzz {
namespace {

/// One statement can list thousands of elements; a file of those would starve the search.
constexpr int kMostStatements = 20;
/// So would a shortest(g, G) that takes hours.
constexpr double kSearchSeconds = 0.02;

void require_sound(const group::Element& element) {
  const group::Points points = group::points_of(element);
  require(
      !element.turns || group::points_of(group::element_of(Cube{}.after(*element.turns))) == points,
      "an element's turns produce it");
  std::optional<group::Element> again;
  const auto error = group::Calculator{}.run(
      group::cycle_text(element), {}, [&](const group::Answer& answer) { again = answer.element; });
  require(!error && again && group::points_of(*again) == points,
          "printed cycles read back the same");
}

void require_sound(const group::Answer& answer) {
  if (answer.element) require_sound(*answer.element);
  if (answer.subject) require_sound(*answer.subject);
  if (!answer.members.empty()) require_sound(answer.members.back());
  for (const auto& row : answer.table) {
    require(row.size() == answer.members.size(), "a table has a column for each member");
  }
}

void require_kept(const group::Calculator& calculator) {
  const std::string saved = calculator.save();
  group::Calculator restored;
  require(restored.restore(saved) == 0 && restored.save() == saved, "saved values come back whole");
}

}  // namespace

void read_statements(std::string_view bytes) {
  const std::string text = notation::decode_text(bytes);
  group::Calculator calculator;
  std::stop_source stop;
  std::string after_last_answer;
  int answers = 0;
  const auto error = calculator.run(text, {.stop = stop.get_token(), .seconds = kSearchSeconds},
                                    [&](const group::Answer& answer) {
                                      require_sound(answer);
                                      after_last_answer = calculator.save();
                                      if (++answers == kMostStatements) stop.request_stop();
                                    });
  if (error) require_showable(*error, text);
  require(calculator.save() == after_last_answer, "a statement that fails changes nothing");
  require_kept(calculator);
}

void read_values(std::string_view bytes) {
  group::Calculator calculator;
  calculator.restore(bytes);
  require_kept(calculator);
  for (const std::string& name : calculator.names()) {
    const auto error =
        calculator.run(name, {}, [](const group::Answer& answer) { require_sound(answer); });
    require(!error, "a restored value can be shown");
  }
}

}  // namespace rubik::fuzz
