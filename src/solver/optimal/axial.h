// Opposite faces commute, so the optimal search takes all neighbouring turns about one axis as one
// step. A sequence is then a list of such steps, each about another axis than the one before.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "solver/shared/symmetry.h"

namespace rubik::solver {

/// An axial turn: 16 times the axis, plus its amounts. Those are the clockwise quarter turns of U,
/// R or F, plus 4 times those of the opposite face.
using Axial = std::uint8_t;

inline constexpr unsigned kAmountCount = 16;
inline constexpr unsigned kAxialCount = kAxisCount * kAmountCount;

constexpr Axial axial_of(unsigned axis, unsigned amounts) {
  return static_cast<Axial>(axis * kAmountCount + amounts);
}
constexpr unsigned axis_in(Axial axial) { return axial / kAmountCount; }
constexpr unsigned amounts_in(Axial axial) { return axial % kAmountCount; }
/// The amounts that are left of `whole` after `part`.
constexpr unsigned amounts_left(unsigned whole, unsigned part) {
  return ((whole - part) & 3U) | (((whole & 12U) - (part & 12U)) & 12U);
}
constexpr Axial undoing(Axial axial) {
  return axial_of(axis_in(axial), amounts_left(0, amounts_in(axial)));
}
/// `which` is 0 or 1.
constexpr unsigned other_axis(unsigned axis, unsigned which) {
  return (axis + 1 + which) % kAxisCount;
}

/// The most turns that an axial turn counts for.
constexpr int most_cost(Metric metric) { return metric == Metric::HalfTurn ? 2 : 4; }
/// The amounts that count for `cost` turns, from 1 to most_cost().
std::span<const std::uint8_t> amounts_costing(int cost, Metric metric);
/// U, R or F comes first. In quarter turns, a half turn is two clockwise ones.
void append_turns(Axial axial, Metric metric, Turns& turns);

/// Indexed by Axial.
const std::array<Cubies, kAxialCount>& axial_cubies();
/// Indexed by the number of a symmetry, and by Axial.
const std::array<std::array<Axial, kAxialCount>, kSymmetryCount>& axial_images();
inline unsigned axis_image(unsigned symmetry, unsigned axis) {
  return axis_in(axial_images()[symmetry][axial_of(axis, 0)]);
}

}  // namespace rubik::solver
