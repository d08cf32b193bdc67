// Numberings of one aspect of a position, such as the twists of its corners. The value after a
// turn depends only on the value before it.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/shared/cubies.h"

namespace rubik::solver {

struct Feature {
  unsigned size;
  unsigned (*value_of)(const Cubies&);
  /// Some arrangement of the pieces that has the value; it need not be solvable.
  Cubies (*example_of)(unsigned);
  /// The turns under which it is defined.
  TurnSet turns = kAllTurns;

  unsigned solved() const { return value_of({}); }
};

inline constexpr unsigned kTwistCount = 2187;
inline constexpr unsigned kFlipBits = 11;
inline constexpr unsigned kFlipCount = 1U << kFlipBits;
inline constexpr unsigned kSliceCount = 495;
inline constexpr unsigned kLayersCount = 70;
/// The places of the four slice edges, those between U and D.
inline constexpr unsigned kSlicePlaces = 0xf00;

/// The first seven twists as digits in base 3, the first place lowest.
extern const Feature kTwist;
/// The first eleven flips as bits.
extern const Feature kFlip;
/// Which places hold the slice edges.
extern const Feature kSlice;
/// Which places hold the D corners.
extern const Feature kLayers;

/// The orders of the corners, of the U and D edges and of the slice edges, in phase 2.
extern const Feature kCornerOrder;
extern const Feature kEdgeOrder;
extern const Feature kSliceOrder;
/// The order of the U and D edges, taking two orders as one if they differ by U2 D2.
extern const Feature kHalvedEdgeOrder;

/// Sets of places, as bits.
unsigned slice_places(const Cubies& cube);
unsigned flipped_places(const Cubies& cube);

/// Numbers the ways to choose four places, in increasing order of their bits.
struct Choices {
  explicit Choices(unsigned place_count);

  std::vector<std::uint16_t> places_of_rank;
  std::vector<std::uint16_t> rank_of_places;
};

const Choices& edge_choices();
const Choices& corner_choices();

}  // namespace rubik::solver
