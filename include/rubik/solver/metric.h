#pragma once

#include <cstdint>
#include <span>

#include "rubik/core/move.h"

namespace rubik::solver {

/// How turns are counted: R2 is one half turn, or two quarter turns.
enum class Metric : std::uint8_t { HalfTurn, QuarterTurn };

/// The length of a sequence of face turns.
constexpr int length(std::span<const Move> moves, Metric metric) {
  int total = 0;
  for (const Move move : moves) {
    total += metric == Metric::QuarterTurn && move.quarter_turns % 2 == 0 ? 2 : 1;
  }
  return total;
}

}  // namespace rubik::solver
