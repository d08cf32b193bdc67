// The cycle tables: the one source of truth for what a turn does.
#include "rubik/core/permutation.h"

namespace rubik {
namespace {

using QuarterTurnCycles = std::array<Cycle, 5>;

std::array<QuarterTurnCycles, 6> clockwise_cycles() {
  // clang-format off
  return {{
    /* U */ {{{0, 2, 7, 5}, {1, 4, 6, 3}, {8, 32, 24, 16}, {9, 33, 25, 17}, {10, 34, 26, 18}}},
    /* R */ {{{2, 37, 42, 18}, {4, 35, 44, 20}, {7, 32, 47, 23}, {24, 26, 31, 29}, {25, 28, 30, 27}}},
    /* F */ {{{5, 24, 42, 15}, {6, 27, 41, 12}, {7, 29, 40, 10}, {16, 18, 23, 21}, {17, 20, 22, 19}}},
    /* D */ {{{13, 21, 29, 37}, {14, 22, 30, 38}, {15, 23, 31, 39}, {40, 42, 47, 45}, {41, 44, 46, 43}}},
    /* L */ {{{0, 16, 40, 39}, {3, 19, 43, 36}, {5, 21, 45, 34}, {8, 10, 15, 13}, {9, 12, 14, 11}}},
    /* B */ {{{0, 13, 47, 26}, {1, 11, 46, 28}, {2, 8, 45, 31}, {32, 34, 39, 37}, {33, 36, 38, 35}}},
  }};
  // clang-format on
}

}  // namespace

const Permutation& face_turn(Face face, int quarter_turns) {
  static const auto powers = [] {
    std::array<std::array<Permutation, 4>, 6> table;
    const auto cycles = clockwise_cycles();
    for (const Face each : kFaces) {
      const Permutation clockwise = Permutation::from_cycles(cycles[index(each)]).value();
      for (int count = 1; count < 4; ++count) table[index(each)][count] = clockwise.power(count);
    }
    return table;
  }();
  return powers[index(face)][quarter_turns & 3];
}

}  // namespace rubik
