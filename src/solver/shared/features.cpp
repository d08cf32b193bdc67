#include "solver/shared/features.h"

#include <algorithm>
#include <bit>

namespace rubik::solver {
namespace {

constexpr unsigned kOrdersOfSeven = 5040;
constexpr unsigned kOrdersOfEight = 8 * kOrdersOfSeven;

unsigned places_with_bit(const Cubies::Row& row, unsigned count, unsigned bit) {
  unsigned places = 0;
  for (unsigned place = 0; place < count; ++place) places |= (row[place] >> bit & 1U) << place;
  return places;
}

/// Puts the last four of `count` pieces in `places`.
void choose_places(Cubies::Row& row, unsigned count, unsigned places) {
  unsigned next_chosen = count - 4;
  unsigned next_other = 0;
  for (unsigned place = 0; place < count; ++place) {
    const unsigned piece = (places >> place & 1U) != 0 ? next_chosen++ : next_other++;
    row[place] = cubie_of(piece, orientation_in(row[place]));
  }
}

/// The lexicographic rank of the pieces `first` to `first + Count - 1` in their own places.
template <unsigned Count>
unsigned order_rank(const Cubies::Row& row, unsigned first) {
  // Four bits a piece count the lower pieces that are still to come.
  std::uint32_t lower = 0x76543210;
  unsigned rank = 0;
  for (unsigned i = 0; i + 1 < Count; ++i) {
    const unsigned shift = 4 * (row[first + i] & 7U);
    rank = rank * (Count - i) + (lower >> shift & 15U);
    lower -= 0x11111110U << shift;
  }
  return rank;
}

template <unsigned Count>
Cubies::Row row_in_order(unsigned rank, unsigned first) {
  Cubies::Row row = Cubies::kHome;
  for (unsigned length = 1; length <= Count; ++length) {
    const unsigned place = first + Count - length;
    row[place] = static_cast<std::uint8_t>(first + rank % length);
    rank /= length;
    for (unsigned later = place + 1; later < first + Count; ++later) {
      row[later] += row[later] >= row[place] ? 1 : 0;
    }
  }
  return row;
}

unsigned twist_value(const Cubies& cube) {
  unsigned value = 0;
  for (unsigned place = kCornerCount - 1; place-- > 0;) {
    value = 3 * value + orientation_in(cube.corners[place]);
  }
  return value;
}

Cubies twist_example(unsigned value) {
  Cubies cube;
  unsigned sum = 0;
  for (unsigned place = 0; place < kCornerCount - 1; ++place, value /= 3) {
    cube.corners[place] = cubie_of(place, value % 3);
    sum += value % 3;
  }
  cube.corners[kCornerCount - 1] = cubie_of(kCornerCount - 1, 2 * sum % 3);
  return cube;
}

unsigned flip_value(const Cubies& cube) { return flipped_places(cube) % kFlipCount; }

Cubies flip_example(unsigned value) {
  value |= (std::popcount(value) & 1U) << kFlipBits;
  Cubies cube;
  for (unsigned place = 0; place < kEdgeCount; ++place) {
    cube.edges[place] = cubie_of(place, value >> place & 1U);
  }
  return cube;
}

unsigned slice_value(const Cubies& cube) {
  return edge_choices().rank_of_places[slice_places(cube)];
}

Cubies slice_example(unsigned value) {
  Cubies cube;
  choose_places(cube.edges, kEdgeCount, edge_choices().places_of_rank[value]);
  return cube;
}

unsigned layers_value(const Cubies& cube) {
  return corner_choices().rank_of_places[places_with_bit(cube.corners, kCornerCount, 2)];
}

Cubies layers_example(unsigned value) {
  Cubies cube;
  choose_places(cube.corners, kCornerCount, corner_choices().places_of_rank[value]);
  return cube;
}

/// U2 D2 changes bit 1 of every edge's number, so one order of each pair starts with 0, 1, 4 or 5.
unsigned halved_value(const Cubies& cube) {
  Cubies::Row edges = cube.edges;
  for (std::uint8_t& edge : edges) edge ^= cube.edges[0] & 2U;
  return order_rank<8>(edges, 0) - ((edges[0] & 4U) != 0 ? 2 * kOrdersOfSeven : 0);
}

Cubies halved_example(unsigned value) {
  const unsigned skipped = value < 2 * kOrdersOfSeven ? 0 : 2 * kOrdersOfSeven;
  return {.edges = row_in_order<8>(value + skipped, 0)};
}

}  // namespace

constexpr Feature kTwist{kTwistCount, twist_value, twist_example};
constexpr Feature kFlip{kFlipCount, flip_value, flip_example};
constexpr Feature kSlice{kSliceCount, slice_value, slice_example};
constexpr Feature kLayers{kLayersCount, layers_value, layers_example};

constexpr Feature kCornerOrder{
    kOrdersOfEight, [](const Cubies& cube) { return order_rank<8>(cube.corners, 0); },
    [](unsigned value) { return Cubies{.corners = row_in_order<8>(value, 0)}; }, kPhase2Turns};
constexpr Feature kEdgeOrder{
    kOrdersOfEight, [](const Cubies& cube) { return order_rank<8>(cube.edges, 0); },
    [](unsigned value) { return Cubies{.edges = row_in_order<8>(value, 0)}; }, kPhase2Turns};
constexpr Feature kSliceOrder{
    24, [](const Cubies& cube) { return order_rank<4>(cube.edges, 8); },
    [](unsigned value) { return Cubies{.edges = row_in_order<4>(value, 8)}; }, kPhase2Turns};
constexpr Feature kHalvedEdgeOrder{kOrdersOfEight / 2, halved_value, halved_example, kPhase2Turns};

unsigned slice_places(const Cubies& cube) { return places_with_bit(cube.edges, kEdgeCount, 3); }

unsigned flipped_places(const Cubies& cube) { return places_with_bit(cube.edges, kEdgeCount, 4); }

Choices::Choices(unsigned place_count) : rank_of_places(std::size_t{1} << place_count) {
  for (unsigned places = 0; places < rank_of_places.size(); ++places) {
    if (std::popcount(places) != 4) continue;
    rank_of_places[places] = static_cast<std::uint16_t>(places_of_rank.size());
    places_of_rank.push_back(static_cast<std::uint16_t>(places));
  }
}

const Choices& edge_choices() {
  static const Choices choices{kEdgeCount};
  return choices;
}

const Choices& corner_choices() {
  static const Choices choices{kCornerCount};
  return choices;
}

}  // namespace rubik::solver
