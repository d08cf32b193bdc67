#pragma once

#include <span>
#include <string_view>

#include "group/calculator/value.h"

namespace rubik::group {

class Evaluator;

/// The arguments of one call, and the evaluator that makes it.
struct Call {
  std::span<const Operand> arguments;
  Evaluator& evaluator;

  const Operand& operator[](std::size_t index) const { return arguments[index]; }
};

struct Function {
  std::string_view name;
  Value (*run)(const Call& call) = nullptr;
  Message usage;
  Message meaning;
  std::string_view example;
  std::size_t min_arguments = 1;
  std::size_t max_arguments = 1;
  /// A saved value may have had the name first, so it is the function only before a bracket.
  bool shares_name = false;
};

// Those that know that the facets are on a cube, in cube_functions.cpp.
Value call_alg(const Call& call);
Value call_pieces(const Call& call);
Value call_solve(const Call& call);
Value call_shortest(const Call& call);

// Those that count in a group's generators, in word_functions.cpp.
Value solve_in_group(const Call& call);
Value shortest_in_group(const Call& call);
Value call_distances(const Call& call);

/// Whether the argument at `place` is htm, rather than qtm or missing.
bool counts_any_power(const Call& call, std::size_t place);
/// Refuses a larger group; `refusal` has the placeholders order and limit.
void limit_order(const Operand& operand, std::int64_t limit, Message refusal);

std::span<const Function> all_functions();
/// Also by another common spelling; null if there is none.
const Function* find_function(std::string_view name);

// What the command "help" says, in help.cpp.
/// A line for each form and function.
std::string help_summary();
/// Fails at `range` if there is no such topic.
std::string help_on(std::string_view topic, SourceRange range);

}  // namespace rubik::group
