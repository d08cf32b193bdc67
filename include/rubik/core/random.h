#pragma once

#include <cstdint>

#include "rubik/core/move.h"
#include "rubik/core/pieces.h"

namespace rubik {

/// SplitMix64. The standard distributions differ between platforms; this gives the same numbers
/// for a seed everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next();
  /// Uniform from 0 to `bound` - 1.
  std::uint64_t below(std::uint64_t bound);

 private:
  std::uint64_t state_;
};

/// A seed that differs from run to run.
std::uint64_t fresh_seed();

/// Uniform over all solvable positions.
Pieces random_pieces(Random& random);

/// Face turns of which no two neighbours merge or cancel.
Moves random_face_turns(Random& random, std::size_t count);

}  // namespace rubik
