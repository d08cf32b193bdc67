#pragma once

#include "rubik/core/random.h"

namespace rubik::testing {

/// Any of the 18 layers by any of the four amounts.
inline Move random_move(Random& random) {
  constexpr std::array<std::int8_t, 4> kAmounts{1, 2, -1, -2};
  return {static_cast<Layer>(random.below(kLayerCount)), kAmounts[random.below(4)]};
}

inline Moves random_moves(Random& random, std::size_t count) {
  Moves moves(count);
  for (Move& move : moves) move = random_move(random);
  return moves;
}

}  // namespace rubik::testing
