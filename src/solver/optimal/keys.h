// What the optimal search looks a position up by, when it asks for solutions that start about a
// given axis and end about the upright one. The key is the same whatever those two axial turns are:
//
//  - It does not tell the U corners apart, nor the D corners, the U edges or the D edges. So turns
//    of U and D at the end of a solution change nothing.
//  - The position is brought to a standard form, by an axial turn about the first axis and one of
//    the 16 upright symmetries. The corners choose them.
//  - If the first axis is upright too, the corners cannot tell a rotation about it from U D'. The
//    first slice edge that is out of the slice chooses that.
//
// The corners then give the row, and the edges the rest. Where several choices give the same
// corners, a table has the edges that each of them gives.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solver/optimal/axial.h"
#include "solver/shared/features.h"

namespace rubik::solver {

using Edges = Cubies::Row;

/// How a position comes to its standard form.
struct Placement {
  std::uint16_t row;
  /// 16 times the axial turn, plus the symmetry that follows it.
  std::uint16_t way;
};

inline constexpr unsigned kWayCount = kAxialCount * kUprightCount;
constexpr unsigned symmetry_in(unsigned way) { return way % kUprightCount; }

/// Made when first needed, in some milliseconds.
struct KeyTables {
  static const KeyTables& get();

  /// Indexed by the amounts of a turn about a row's axis, and by which other axis is next.
  struct alignas(64) Links : std::array<std::array<Placement, 2>, kAmountCount> {};

  struct Row {
    /// 0 or 1, since a symmetry exchanges the other two axes.
    std::uint8_t axis;
    /// As bits: the amounts that solve the corners, as far as a key knows them.
    std::uint16_t solving;
  };

  /// `corners` is 2187 times the value of kLayers, plus that of kTwist.
  Placement placement(unsigned axis, unsigned corners) const {
    return placements[axis * kLayersCount * kTwistCount + corners];
  }

  std::vector<Placement> placements;
  std::vector<Row> rows;
  /// For each row: where its standard form goes from there.
  std::vector<Links> links;
  /// 2187 times the value of kLayers, for each set of places of the D corners.
  std::array<std::uint32_t, 256> layers_offsets{};

  /// A way takes `edges` to `renamings[symmetry] * edges * movings[way]`.
  alignas(16) std::array<Edges, kUprightCount> renamings{};
  alignas(16) std::array<Edges, kWayCount> movings{};
  alignas(16) std::array<Edges, kWayCount> movings_back{};
  /// For each way and amounts: the axial turn that does to the standard form what those amounts do
  /// to the position.
  std::array<std::array<Axial, kAmountCount>, kWayCount> standard_turns{};
  std::array<std::uint8_t, kUprightCount> inverse_symmetries{};
  /// For each slice edge: the way that renames it to the first, and moves only the slice.
  std::array<std::uint16_t, 4> slice_ways{};
};

/// As for Cubies: `first` followed by `second`.
inline Edges edges_after(const Edges& first, const Edges& second) {
  Edges product = Cubies::kHome;
  for (std::size_t place = 0; place < kEdgeCount; ++place) {
    product[place] = first[piece_in(second[place])] ^ (second[place] & 0xf0U);
  }
  return product;
}

}  // namespace rubik::solver
