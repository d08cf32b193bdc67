#include "solver/optimal/keys.h"

#include <algorithm>
#include <memory>

#include "solver/shared/coordinates.h"

namespace rubik::solver {
namespace {

constexpr unsigned kCornersCount = kLayersCount * kTwistCount;
constexpr std::uint16_t kNoRow = 0xffff;

/// What a key knows of the corners.
class KeyCorners {
 public:
  KeyCorners() {
    for (Axial axial = 0; axial < kAxialCount; ++axial) {
      append_turns(axial, Metric::HalfTurn, turns_[axial]);
    }
  }

  unsigned solved() const { return layers_.solved() * kTwistCount + twist_.solved(); }

  unsigned turned(unsigned corners, Axial axial) const {
    unsigned layers = corners / kTwistCount;
    unsigned twist = corners % kTwistCount;
    for (const Turn turn : turns_[axial]) {
      layers = layers_.turned(layers, turn);
      twist = twist_.turned(twist, turn);
    }
    return layers * kTwistCount + twist;
  }

  unsigned mapped(unsigned corners, unsigned symmetry) const {
    return layers_.mapped(corners / kTwistCount, symmetry) * kTwistCount +
           twist_.mapped(corners % kTwistCount, symmetry);
  }

 private:
  Coordinate layers_{kLayers};
  Coordinate twist_{kTwist};
  std::array<Turns, kAxialCount> turns_;
};

void fill_ways(KeyTables& keys) {
  constexpr Edges kByLayer{0, 0, 0, 0, 4, 4, 4, 4, 8, 9, 10, 11, 12, 13, 14, 15};
  for (unsigned symmetry = 0; symmetry < kUprightCount; ++symmetry) {
    const Cubies places{.edges = symmetries()[symmetry].places().edges};
    const Cubies places_back = inverse_of(places);
    keys.renamings[symmetry] = edges_after(kByLayer, places.edges);
    keys.inverse_symmetries[symmetry] = static_cast<std::uint8_t>(symmetry_inverse(symmetry));
    for (Axial axial = 0; axial < kAxialCount; ++axial) {
      const unsigned way = axial * kUprightCount + symmetry;
      const Cubies moving = axial_cubies()[axial] * places_back;
      keys.movings[way] = moving.edges;
      keys.movings_back[way] = inverse_of(moving).edges;
      if (std::equal(moving.edges.begin(), moving.edges.begin() + 8, Cubies::kHome.begin())) {
        keys.slice_ways[piece_in(places_back.edges[8]) - 8] = static_cast<std::uint16_t>(way);
      }
      for (unsigned amounts = 0; amounts < kAmountCount; ++amounts) {
        const Axial left = axial_of(axis_in(axial), amounts_left(amounts, amounts_in(axial)));
        keys.standard_turns[way][amounts] = axial_images()[symmetry][left];
      }
    }
  }
}

/// Gives the next row to all that comes to this standard form.
void add_row(KeyTables& keys, const KeyCorners& tables, unsigned axis, unsigned corners) {
  const auto row = static_cast<std::uint16_t>(keys.rows.size());
  keys.rows.push_back({static_cast<std::uint8_t>(axis), 0});
  for (unsigned symmetry = 0; symmetry < kUprightCount; ++symmetry) {
    const unsigned back = keys.inverse_symmetries[symmetry];
    const unsigned other = axis_image(back, axis);
    const unsigned image = tables.mapped(corners, back);
    for (unsigned amounts = 0; amounts < kAmountCount; ++amounts) {
      const Axial axial = axial_of(other, amounts);
      keys.placements[other * kCornersCount + tables.turned(image, undoing(axial))] = {
          row, static_cast<std::uint16_t>(axial * kUprightCount + symmetry)};
    }
  }
}

void fill_rows(KeyTables& keys) {
  const KeyCorners tables;
  keys.placements.assign(std::size_t{kAxisCount} * kCornersCount, {kNoRow, 0});
  std::vector<unsigned> standard_corners;
  for (unsigned i = 0; i < keys.placements.size(); ++i) {
    if (keys.placements[i].row != kNoRow) continue;
    standard_corners.push_back(i % kCornersCount);
    add_row(keys, tables, i / kCornersCount, i % kCornersCount);
  }

  keys.links.resize(keys.rows.size());
  for (std::size_t row = 0; row < keys.rows.size(); ++row) {
    const unsigned axis = keys.rows[row].axis;
    for (unsigned amounts = 0; amounts < kAmountCount; ++amounts) {
      const unsigned corners = tables.turned(standard_corners[row], axial_of(axis, amounts));
      if (corners == tables.solved()) keys.rows[row].solving |= 1U << amounts;
      for (unsigned which = 0; which < 2; ++which) {
        keys.links[row][amounts][which] = keys.placement(other_axis(axis, which), corners);
      }
    }
  }
}

}  // namespace

const KeyTables& KeyTables::get() {
  static const auto tables = [] {
    auto keys = std::make_unique<KeyTables>();
    for (unsigned rank = 0; rank < kLayersCount; ++rank) {
      keys->layers_offsets[corner_choices().places_of_rank[rank]] = rank * kTwistCount;
    }
    fill_ways(*keys);
    fill_rows(*keys);
    return keys;
  }();
  return *tables;
}

}  // namespace rubik::solver
