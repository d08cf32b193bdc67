// Turns of layers. They name sides of the cube as it is held, not colours.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rubik/core/face.h"

namespace rubik {

/// The first six have the values of Face. M follows L, E follows D, S follows F; x follows R,
/// y follows U, z follows F.
enum class Layer : std::uint8_t { U, R, F, D, L, B, Uw, Rw, Fw, Dw, Lw, Bw, M, E, S, X, Y, Z };

inline constexpr std::size_t kLayerCount = 18;

/// Which of the three slabs parallel to a face take part.
enum class Reach : std::uint8_t { Outer, Wide, Middle, Whole };

struct Move {
  Layer layer = Layer::U;
  /// Clockwise: 1, 2, -1 or -2. The two half turns differ only in which way they are drawn.
  std::int8_t quarter_turns = 1;

  friend constexpr bool operator==(Move, Move) = default;
};

using Moves = std::vector<Move>;

/// A layer caught between two positions. Only pictures have these.
struct PartialTurn {
  Layer layer = Layer::U;
  /// Clockwise.
  float quarter_turns = 0;

  friend constexpr bool operator==(PartialTurn, PartialTurn) = default;
};

/// The face whose clockwise direction the layer follows.
constexpr Face leading_face(Layer layer) {
  constexpr std::array kOfSlicesAndRotations{Face::L, Face::D, Face::F, Face::R, Face::U, Face::F};
  const auto number = static_cast<std::size_t>(layer);
  return number < 12 ? kFaces[number % 6] : kOfSlicesAndRotations[number - 12];
}

constexpr Reach reach(Layer layer) {
  if (layer < Layer::Uw) return Reach::Outer;
  if (layer < Layer::M) return Reach::Wide;
  return layer < Layer::X ? Reach::Middle : Reach::Whole;
}

constexpr bool is_rotation(Move move) { return reach(move.layer) == Reach::Whole; }

constexpr Move inverse(Move move) {
  return {move.layer, static_cast<std::int8_t>(-move.quarter_turns)};
}

/// Turns `slabs`, counted from `face`, clockwise as seen from that face. `quarter_turns` may be
/// any number but a multiple of 4.
Move turn(Face face, int quarter_turns = 1, Reach slabs = Reach::Outer);

/// Whether the piece in `cell` moves with the layer.
bool contains(Layer layer, Cell cell);

Moves inverse(std::span<const Move> moves);
/// Merges and cancels turns of one layer, also across other turns about the same axis.
Moves simplified(std::span<const Move> moves);

/// Standard notation: "R", "Uw2", "M'", "x".
std::string_view name(Layer layer);
std::string to_string(Move move);
/// Separated by single spaces.
std::string to_string(std::span<const Move> moves);

}  // namespace rubik
