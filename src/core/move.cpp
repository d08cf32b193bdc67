#include "rubik/core/move.h"

#include <algorithm>
#include <cassert>

namespace rubik {
namespace {

/// The same turn as 1, 2, -1 or -2, or else 0.
std::int8_t shortest_amount(int quarter_turns) {
  const int amount = quarter_turns % 4;
  return static_cast<std::int8_t>(amount == 3 || amount == -3 ? -amount / 3 : amount);
}

bool share_axis(Move a, Move b) {
  return dot(normal(leading_face(a.layer)), normal(leading_face(b.layer))) != 0;
}

}  // namespace

Move turn(Face face, int quarter_turns, Reach slabs) {
  assert(quarter_turns % 4 != 0);
  const Move clockwise{static_cast<Layer>(face), shortest_amount(quarter_turns)};
  if (slabs == Reach::Outer) return clockwise;
  if (slabs == Reach::Wide) return {static_cast<Layer>(6 + index(face)), clockwise.quarter_turns};

  constexpr std::array kSlices{Layer::E, Layer::M, Layer::S};
  constexpr std::array kRotations{Layer::Y, Layer::X, Layer::Z};
  const Move move{(slabs == Reach::Middle ? kSlices : kRotations)[index(face) % 3],
                  clockwise.quarter_turns};
  return leading_face(move.layer) == face ? move : inverse(move);
}

bool contains(Layer layer, Cell cell) {
  const int height = dot(cell, normal(leading_face(layer)));
  switch (reach(layer)) {
    case Reach::Outer: return height == 1;
    case Reach::Wide: return height >= 0;
    case Reach::Middle: return height == 0;
    case Reach::Whole: break;
  }
  return true;
}

Moves inverse(std::span<const Move> moves) {
  Moves result(moves.rbegin(), moves.rend());
  for (Move& move : result) move = inverse(move);
  return result;
}

Moves simplified(std::span<const Move> moves) {
  Moves result;
  for (const Move move : moves) {
    const auto earlier = std::find_if(result.rbegin(), result.rend(), [move](Move other) {
      return other.layer == move.layer || !share_axis(other, move);
    });
    if (earlier == result.rend() || earlier->layer != move.layer) {
      result.push_back(move);
      continue;
    }
    const std::int8_t sum = shortest_amount((earlier->quarter_turns + move.quarter_turns) & 3);
    if (sum == 0) {
      result.erase(std::next(earlier).base());
    } else {
      earlier->quarter_turns = sum;
    }
  }
  return result;
}

std::string_view name(Layer layer) {
  constexpr std::array<std::string_view, kLayerCount> kNames{"U",  "R",  "F",  "D",  "L",  "B",
                                                             "Uw", "Rw", "Fw", "Dw", "Lw", "Bw",
                                                             "M",  "E",  "S",  "x",  "y",  "z"};
  return kNames[static_cast<std::size_t>(layer)];
}

std::string to_string(Move move) {
  std::string text{name(move.layer)};
  if (move.quarter_turns % 2 == 0) text += '2';
  if (move.quarter_turns < 0) text += '\'';
  return text;
}

std::string to_string(std::span<const Move> moves) {
  std::string text;
  for (const Move move : moves) {
    if (!text.empty()) text += ' ';
    text += to_string(move);
  }
  return text;
}

}  // namespace rubik
