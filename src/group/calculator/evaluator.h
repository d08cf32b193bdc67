#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "group/calculator/parser.h"
#include "group/calculator/value.h"
#include "group/calculator/variables.h"
#include "rubik/group/calculator.h"

namespace rubik::group {

/// Finds the value of one statement's expression. It changes no variable.
class Evaluator {
 public:
  /// Notes and the like go to `answer`.
  Evaluator(std::string_view source, const Variables& variables, const Hooks& hooks, Answer& answer)
      : source_(source), variables_(variables), hooks_(hooks), answer_(answer) {}

  Operand evaluate(const Node& node);

  /// The element, labelled as it was written if that is short.
  Element labelled(const Operand& operand) const;
  /// The group's generators, with only those labels that still mean what they did: a name in one
  /// may since have been given another value.
  std::vector<Element> current_generators(const Subgroup& subgroup) const;
  /// Whether `label`, typed now, would give the element, and as an element rather than a matrix.
  bool stands_for(std::string_view label, const Element& element) const;

  const Variables& variables() const { return variables_; }
  std::string_view source() const { return source_; }
  const Hooks& hooks() const { return hooks_; }
  void stop_if_asked(SourceRange range) const;
  /// Fails if only a label is being checked, which is not worth long work.
  void start_search(SourceRange range) const;
  /// Each is given once.
  void note(std::string text);
  void mark_searched() { answer_.searched = true; }
  void mark_unproved() { answer_.unproved = true; }

 private:
  Value value_of(const Node& node);
  Value named(const Node& node);
  Value call(const Node& node);
  Value cycle(const Node& node);
  Value generated(const Node& node);
  Value fold(const Node& node);
  Value power(const Node& node);
  Value images(const Node& node);
  Value binary(const Node& node);
  /// A whole-number expression modulo `modulus`, without working out the number itself.
  std::uint64_t residue(const Node& node, std::uint32_t modulus);
  void remember_subject(const Operand& operand);
  /// Empty if it has none, or needs a search.
  std::optional<Operand> value_of_label(std::string_view label) const;

  /// The whole expression: only its operands are what the statement is about.
  const Node* outermost_ = nullptr;
  std::string_view source_;
  const Variables& variables_;
  const Hooks& hooks_;
  Answer& answer_;
  bool is_checking_label_ = false;
};

}  // namespace rubik::group
