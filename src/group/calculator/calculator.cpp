#include "rubik/group/calculator.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "group/calculator/evaluator.h"
#include "group/calculator/functions.h"
#include "rubik/notation/text.h"

namespace rubik::group {
namespace {

std::string matrix_text(const FacetMatrix& matrix) {
  std::size_t width = 1;
  for (const auto& row : matrix) {
    for (const std::int64_t entry : row) width = std::max(width, fmt::formatted_size("{}", entry));
  }
  std::vector<std::string> rows;
  for (const auto& row : matrix) rows.push_back(fmt::format("{:{}}", fmt::join(row, " "), width));
  return fmt::format("{}", fmt::join(rows, "\n"));
}

std::string element_text(const Element& element) {
  return element.label.empty() ? cycle_text(element) : element.label;
}

/// Puts a value into an answer.
struct Presenter {
  Answer& answer;
  const Evaluator& evaluator;

  void show(Kind kind, std::string text) const {
    answer.kind = kind;
    if (answer.name.empty()) answer.text = std::move(text);
  }

  void operator()(const Integer& number) const { show(Kind::Number, number.to_string()); }
  void operator()(const SquareRoot& root) const {
    show(Kind::Number, fmt::format("{}", std::sqrt(std::stod(root.square.to_string()))));
  }
  void operator()(bool truth) const { show(Kind::Truth, truth ? "true" : "false"); }
  void operator()(Element element) const {
    // A name in a product that solve(g, G) wrote may since have been given another value.
    if (!evaluator.stands_for(element.label, element)) element.label.clear();
    show(Kind::Element, element_text(element));
    answer.element = std::move(element);
  }
  void operator()(const MatrixValue& matrix) const {
    show(Kind::Matrix, answer.name.empty() ? matrix_text(*matrix.entries) : "");
    answer.matrix = matrix.entries;
  }
  void operator()(const GroupValue& group) const {
    answer.generators = answer.members = evaluator.current_generators(*group);
    std::vector<std::string> generators;
    generators.reserve(answer.members.size());
    for (const Element& generator : answer.members) generators.push_back(element_text(generator));
    show(Kind::Group, tr("<{generators}>, a group of order {order}",
                         "generators"_a = fmt::to_string(fmt::join(generators, ", ")),
                         "order"_a = group->group.order().to_string()));
  }
  void operator()(const TextValue& listing) const {
    show(Kind::Text, listing->text);
    answer.members = listing->members;
    answer.table = listing->table;
    answer.distances = listing->distances;
  }
};

/// What follows a command's word, with or without brackets and commas.
std::vector<Token> command_operands(std::span<const Token> tokens) {
  std::vector<Token> operands;
  for (const Token& token : tokens.subspan(1, tokens.size() - 2)) {
    if (!token.is("(") && !token.is(")") && !token.is(",")) operands.push_back(token);
  }
  return operands;
}

std::vector<std::string> names_in(const Variables& variables) {
  std::vector<std::string> names;
  for (const auto& entry : variables.all()) names.push_back(entry.first);
  return names;
}

/// False if the statement is not a command.
bool run_command(std::span<const Token> tokens, Variables& variables, Answer& answer) {
  const std::string& word = tokens[0].text;
  if (tokens[0].type != Token::Type::Name || !is_command(word)) return false;
  const std::vector<Token> operands = command_operands(tokens);
  if (word == "forget") {
    // Translators: forget is a command, and stays as it is.
    if (operands.empty()) fail(tokens[0].range, tr("forget needs a name"), tr("write forget X"));
    for (const Token& name : operands) {
      if (!variables.find(name.text)) fail(name.range, tr("this is not one of your names"));
    }
    for (const Token& name : operands) variables.forget(name.text);
    return true;
  }
  const std::size_t most = word == "help" ? 1 : 0;
  if (operands.size() > most) {
    fail(operands[most].range, tr("too much after {command}", "command"_a = word));
  }
  answer.kind = Kind::Text;
  if (word == "names") {
    answer.text = fmt::format("{}", fmt::join(names_in(variables), " "));
    if (answer.text.empty()) answer.notes.emplace_back(tr("nothing has a name yet; try X := R U"));
  } else {
    answer.text = operands.empty() ? help_summary() : help_on(operands[0].text, operands[0].range);
  }
  return true;
}

Answer run_statement(std::string_view source, std::span<const Token> tokens, Variables& variables,
                     const Hooks& hooks) {
  Answer answer;
  const Token& first = tokens[0];
  const bool assigns = first.type == Token::Type::Name && tokens[1].is(":=");
  if (assigns) {
    Variables::check_name(first.text, first.range);
    answer.name = first.text;
    tokens = tokens.subspan(2);
  }
  answer.source = text_at(source, {tokens.front().range.begin, tokens.back().range.end});
  if (!assigns && run_command(tokens, variables, answer)) return answer;

  Evaluator evaluator{source, variables, hooks, answer};
  const Value value = evaluator.evaluate(parse_expression(tokens)).value;
  if (assigns) variables.assign(answer.name, value, first.range);
  std::visit(Presenter{answer, evaluator}, value);
  return answer;
}

}  // namespace

Calculator::Calculator() : variables_(std::make_unique<Variables>()) {}

Calculator::Calculator(const Calculator& other)
    : variables_(std::make_unique<Variables>(*other.variables_)) {}

Calculator& Calculator::operator=(const Calculator& other) {
  if (this != &other) *variables_ = *other.variables_;
  return *this;
}

Calculator::~Calculator() = default;

std::optional<notation::Diagnostic> Calculator::run(std::string_view statements, const Hooks& hooks,
                                                    const std::function<void(Answer)>& report) {
  try {
    if (statements.size() > notation::kMaxTextBytes) {
      refuse({}, tr("statements may take at most {size} MiB",
                    "size"_a = notation::kMaxTextBytes >> 20U));
    }
    for (std::size_t position = 0; position < statements.size();) {
      const std::vector<Token> tokens = read_statement(statements, position);
      if (tokens.size() > 1) report(run_statement(statements, tokens, *variables_, hooks));
    }
  } catch (const Failure& failure) {
    notation::Diagnostic error =
        notation::diagnostic_at(statements, failure.range, failure.cause, failure.fix);
    error.is_limit = failure.is_limit;
    return error;
  }
  return std::nullopt;
}

std::vector<std::string> Calculator::names() const { return names_in(*variables_); }

std::string Calculator::save() const { return write_variables(*variables_); }

std::size_t Calculator::restore(std::string_view saved) {
  return read_variables(saved, *variables_);
}

}  // namespace rubik::group
