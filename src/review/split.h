// Tells a solve's method from the order in which its pieces came home, and splits it into steps.
#pragma once

#include <cstdint>
#include <vector>

#include "review/attempt.h"
#include "review/progress.h"

namespace rubik::review {

enum class Method : std::uint8_t {
  Cfop,
  /// The cross, the first layer's corners, and then the middle layer.
  Beginner,
  Zz,
  Roux,
  /// The first two layers in some other way, as in Petrus, and then the last.
  TwoLayersFirst,
  /// Such as a computer's, a blindfolded or a fewest-moves solve.
  Other,
};

struct Step {
  Target target;
  /// Its moves, among the attempt's. A skipped step has none.
  std::size_t begin = 0;
  std::size_t end = 0;
  /// False for the one in which an unfinished solve ends.
  bool is_finished = true;

  bool is_skipped() const { return begin == end; }
};

struct Split {
  Method method = Method::Other;
  Footing footing;
  /// They share out all moves but the rotations of inspection.
  std::vector<Step> steps;

  std::size_t inspection() const { return steps.front().begin; }
  /// What the step achieved: its own target, with the pairs that came with it.
  Target achieved_by(std::size_t step) const;
  /// The one that the move is in; the first for inspection, and the last beyond the end.
  std::size_t step_at(std::size_t move) const;
};

/// The cube after each number of moves, from none to all.
std::vector<Cube> positions_of(const Attempt& attempt);

/// The attempt must have a turn.
Split split(const Attempt& attempt);

}  // namespace rubik::review
