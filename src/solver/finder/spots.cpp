#include "solver/finder/spots.h"

#include <algorithm>

#include "rubik/core/pieces.h"

namespace rubik::solver::finder {
namespace {

struct Mark {
  Cell cell;
  /// The face that it is on or, on a centre, that it points to.
  Face towards = Face::U;

  friend bool operator==(const Mark&, const Mark&) = default;
};

constexpr auto kMarks = [] {
  std::array<Mark, kSpotCount> marks{};
  std::size_t count = 0;
  const auto add_piece = [&](std::string_view faces) {
    Cell cell;
    for (const char face : faces) cell = cell + normal(*face_of_letter(face));
    for (const char face : faces) marks[count++] = {cell, *face_of_letter(face)};
  };
  std::ranges::for_each(kEdgeNames, add_piece);
  std::ranges::for_each(kCornerNames, add_piece);
  for (const Face centre : kFaces) {
    for (const Face face : kFaces) {
      if (dot(normal(centre), normal(face)) == 0) marks[count++] = {normal(centre), face};
    }
  }
  return marks;
}();

Facet facet_at(unsigned spot) {
  return facet_of_sticker(sticker_at(cell_of(spot), side_of(spot))).value();
}

}  // namespace

PlaceSet places_in(Kind kind, SpotSet spots) {
  PlaceSet places = 0;
  for (unsigned place = 0; place < places_of(kind); ++place) {
    if ((spots & spots_in(kind, place)) != 0) places |= 1U << place;
  }
  return places;
}

Cell cell_of(unsigned spot) { return kMarks[spot].cell; }

Face side_of(unsigned spot) {
  return kind_of(spot) == kCentres ? kFaces[place_of(spot)] : kMarks[spot].towards;
}

const Position& position_of(Rotation rotation) {
  static const auto all = [] {
    std::array<Position, 24> positions{};
    for (const Rotation each : Rotation::all()) {
      for (unsigned spot = 0; spot < kSpotCount; ++spot) {
        const Mark image{each(kMarks[spot].cell), each(kMarks[spot].towards)};
        positions[each.index()][spot] = std::ranges::find(kMarks, image) - kMarks.begin();
      }
    }
    return positions;
  }();
  return all[rotation.index()];
}

Position position_of(const Cube& cube) {
  Position position;
  for (unsigned spot = 0; spot < kSpotCount;) {
    const Position& pose = position_of(cube.pose(cell_of(spot)));
    for (unsigned way = ways_of(kind_of(spot)); way > 0; --way, ++spot) position[spot] = pose[spot];
  }
  return position;
}

const Position& position_of(Move move) {
  static const auto all = [] {
    std::array<std::array<Position, 4>, kLayerCount> positions{};
    for (std::size_t layer = 0; layer < kLayerCount; ++layer) {
      std::array<Position, 4>& powers = positions[layer];
      powers[1] = position_of(Cube{}.after(Move{static_cast<Layer>(layer), 1}));
      for (const unsigned n : {2, 3, 4}) powers[n % 4] = composed(powers[n - 1], powers[1]);
    }
    return positions;
  }();
  return all[static_cast<std::size_t>(move.layer)][move.quarter_turns & 3];
}

Cube cube_at(const Position& position) {
  const auto side_with = [&](Face centre) {
    return side_of(position[spot_at(kCentres, index(centre))]);
  };
  const Rotation frame = Rotation::taking(Face::U, side_with(Face::U), Face::R, side_with(Face::R));
  const Position about_core = composed(position, position_of(frame.inverse()));

  Permutation::Images images{};
  for (unsigned spot = 0; kind_of(spot) != kCentres; ++spot) {
    images[facet_at(spot)] = facet_at(about_core[spot]);
  }
  Cube::Spins spins{};
  for (const Face face : kFaces) {
    const Spot spot = spot_at(kCentres, index(face));
    std::uint8_t& spin = spins[index(face)];
    while (position_of(Rotation::about(face, spin))[spot] != about_core[spot]) ++spin;
  }
  return Cube{Permutation::from_images(images).value(), frame, spins};
}

SpotSet image_of(Kind kind, SpotSet spots, const Position& position) {
  SpotSet image = 0;
  while (spots != 0) image |= bit_of(position[take_spot(kind, spots)]);
  return image;
}

}  // namespace rubik::solver::finder
