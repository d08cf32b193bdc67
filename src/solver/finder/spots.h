// The cube in space, centres and all. Put a mark on a piece: on one sticker of an edge or corner,
// or on one side of a centre. It can be in 24 spots, which say both where the piece is and how it
// is turned, so a position is a permutation of 72 spots.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/stabiliser_chain.h"
#include "rubik/core/cube.h"

namespace rubik::solver::finder {

/// The edges' first, then the corners' and the centres'. Those of one place are neighbours.
using Spot = std::uint8_t;
inline constexpr unsigned kSpotsOfKind = 24;
inline constexpr unsigned kKindCount = 3;
inline constexpr unsigned kSpotCount = kKindCount * kSpotsOfKind;
inline constexpr unsigned kPieceCount = 26;

/// Spots, or places, of one kind, as bits.
using SpotSet = std::uint32_t;
using PlaceSet = std::uint32_t;

enum Kind : std::uint8_t { kEdges, kCorners, kCentres };
inline constexpr std::array kKinds{kEdges, kCorners, kCentres};

constexpr Kind kind_of(unsigned spot) { return kKinds[spot / kSpotsOfKind]; }
/// How many ways a piece can be turned in its place.
constexpr unsigned ways_of(Kind kind) { return kind + 2U; }
constexpr unsigned places_of(Kind kind) { return kSpotsOfKind / ways_of(kind); }
/// Among those of its kind.
constexpr unsigned place_of(unsigned spot) { return spot % kSpotsOfKind / ways_of(kind_of(spot)); }
constexpr Spot spot_at(Kind kind, unsigned place, unsigned way = 0) {
  return static_cast<Spot>(kind * kSpotsOfKind + place * ways_of(kind) + way);
}

constexpr SpotSet bit_of(unsigned spot) { return 1U << spot % kSpotsOfKind; }
constexpr SpotSet spots_in(Kind kind, unsigned place) {
  return ((1U << ways_of(kind)) - 1) << place * ways_of(kind);
}
PlaceSet places_in(Kind kind, SpotSet spots);

/// Removes the lowest member of a set that is not empty.
template <typename Bits>
constexpr unsigned take_lowest(Bits& bits) {
  const auto lowest = static_cast<unsigned>(std::countr_zero(bits));
  bits &= bits - 1;
  return lowest;
}
constexpr Spot take_spot(Kind kind, SpotSet& spots) {
  return static_cast<Spot>(kind * kSpotsOfKind + take_lowest(spots));
}

Cell cell_of(unsigned spot);
/// The face on which a mark in this spot is seen.
Face side_of(unsigned spot);

/// Where each spot goes.
using Position = PointImages<kSpotCount>;

const Position& position_of(Rotation rotation);
Position position_of(const Cube& cube);
const Position& position_of(Move move);
/// `position` must be that of some cube.
Cube cube_at(const Position& position);

using rubik::composed;
using rubik::inverted;
SpotSet image_of(Kind kind, SpotSet spots, const Position& position);

}  // namespace rubik::solver::finder
