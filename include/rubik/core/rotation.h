#pragma once

#include <cstdint>
#include <span>

#include "rubik/core/permutation.h"

namespace rubik {

/// One of the 24 rotations that take a cube to itself; exact, so that it never drifts.
class Rotation {
 public:
  /// The identity.
  constexpr Rotation() = default;

  /// Clockwise as seen from outside `face`.
  static Rotation about(Face face, int quarter_turns);
  /// The rotation that takes two adjacent faces, `a` and `b`, to two adjacent faces.
  static Rotation taking(Face a, Face image_of_a, Face b, Face image_of_b);
  /// All 24, in the order of index().
  static std::span<const Rotation> all();

  Cell operator()(Cell cell) const;
  Face operator()(Face face) const;

  /// This rotation followed by `next`.
  [[nodiscard]] Rotation then(Rotation next) const;
  [[nodiscard]] Rotation inverse() const;
  /// How it moves the 48 facet places.
  const Permutation& facets() const;
  /// From 0, the identity, to 23.
  std::size_t index() const { return index_; }

  friend bool operator==(Rotation, Rotation) = default;

 private:
  constexpr explicit Rotation(std::size_t number) : index_(static_cast<std::uint8_t>(number)) {}

  std::uint8_t index_ = 0;
};

}  // namespace rubik
