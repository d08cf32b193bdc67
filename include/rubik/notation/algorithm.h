// Standard notation, which runs from left to right.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "rubik/core/move.h"
#include "rubik/notation/diagnostic.h"

namespace rubik::notation {

inline constexpr std::size_t kMaxTurns = 10'000'000;
inline constexpr std::size_t kMaxNesting = 200;

struct Algorithm {
  /// With every group, repeat and commutator expanded.
  Moves moves;
  std::vector<Diagnostic> warnings;
};

/// Ranges in diagnostics refer to `text` as it was given, even inside a link.
Parsed<Algorithm> parse_algorithm(std::string_view text);

}  // namespace rubik::notation
