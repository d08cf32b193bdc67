#include "group/calculator/word_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "group/calculator/functions.h"

namespace rubik::group {
namespace {

std::string generator_text(const Element& generator, const Evaluator& evaluator) {
  if (evaluator.stands_for(generator.label, generator)) return generator.label;
  for (const auto& [name, value] : evaluator.variables().all()) {
    const auto* element = std::get_if<Element>(&value);
    if (element != nullptr && points_of(*element) == points_of(generator)) return name;
  }
  if (generator.turns) return fmt::format("alg(\"{}\")", to_string(*generator.turns));
  return cycle_text(generator);
}

/// A name, a call, or one pair of brackets: an exponent after it applies to all of it.
bool is_one_piece(std::string_view text) {
  std::size_t position = 0;
  const std::vector<Token> tokens = read_statement(text, position);
  const std::size_t last = tokens.size() - 2;
  int depth = 0;
  for (std::size_t i = find_function(tokens[0].text) != nullptr ? 1 : 0; i < last; ++i) {
    if (tokens[i].is("(") || tokens[i].is("[")) ++depth;
    if (tokens[i].is(")") || tokens[i].is("]")) --depth;
    if (depth == 0) return false;
  }
  return true;
}

}  // namespace

std::string word_text(const Word& word, const Subgroup& subgroup, const Evaluator& evaluator) {
  std::map<std::uint32_t, std::string> texts;
  std::vector<std::string> factors;
  for (std::size_t i = word.size(); i-- > 0;) {
    std::string& text = texts[word[i].generator];
    if (text.empty()) text = generator_text(subgroup.generators[word[i].generator], evaluator);
    const std::int32_t power = word[i].power;
    const bool is_bare =
        is_one_piece(text) || (power == 1 && text.find_first_of(" (") == std::string::npos);
    factors.push_back(is_bare ? text : fmt::format("({})", text));
    if (power != 1) factors.back() += fmt::format("^{}", power);
  }
  return factors.empty() ? "E" : fmt::to_string(fmt::join(factors, " "));
}

}  // namespace rubik::group
