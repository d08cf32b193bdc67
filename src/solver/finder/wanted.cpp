#include "solver/finder/wanted.h"

#include <algorithm>

namespace rubik::solver::finder {
namespace {

constexpr unsigned kMostPlaces = places_of(kEdges);

/// A place for each piece, found by augmenting paths.
class Matching {
 public:
  explicit Matching(std::span<const PlaceSet> wishes) : wishes_(wishes) {
    for (unsigned piece = 0; piece < wishes.size() && is_complete_; ++piece) {
      PlaceSet tried = 0;
      is_complete_ = seat(piece, tried);
    }
  }

  bool is_complete() const { return is_complete_; }
  unsigned piece_in(unsigned place) const { return pieces_[place]; }

 private:
  bool seat(unsigned piece, PlaceSet& tried) {
    while (PlaceSet open = wishes_[piece] & ~tried) {
      PlaceSet empty = open & ~taken_;
      const unsigned place = take_lowest(empty != 0 ? empty : open);
      tried |= 1U << place;
      if ((taken_ >> place & 1U) != 0 && !seat(pieces_[place], tried)) continue;
      taken_ |= 1U << place;
      pieces_[place] = piece;
      return true;
    }
    return false;
  }

  std::span<const PlaceSet> wishes_;
  std::array<unsigned, kMostPlaces> pieces_{};
  PlaceSet taken_ = 0;
  bool is_complete_ = true;
};

}  // namespace

Wanted wanted_by(const Pattern& pattern) {
  Wanted wanted{};
  for (const Rotation rotation : Rotation::all()) {
    const Position& pose = position_of(rotation);
    const std::size_t number = rotation.index();
    for (unsigned spot = 0; spot < kSpotCount; ++spot) {
      if (pattern.poses(cell_of(spot))[number]) wanted[spot] |= bit_of(pose[spot]);
    }
  }
  return wanted;
}

bool matches(const Wanted& wanted, const Position& position) {
  for (unsigned spot = 0; spot < kSpotCount; ++spot) {
    if ((wanted[spot] & bit_of(position[spot])) == 0) return false;
  }
  return true;
}

Wanted inverted(const Wanted& wanted) {
  Wanted inverse{};
  for (unsigned spot = 0; spot < kSpotCount; ++spot) {
    for (SpotSet rest = wanted[spot]; rest != 0;) {
      inverse[take_spot(kind_of(spot), rest)] |= bit_of(spot);
    }
  }
  return inverse;
}

Wanted composed(const Wanted& first, const Position& second) {
  Wanted both;
  for (unsigned spot = 0; spot < kSpotCount; ++spot) {
    both[spot] = image_of(kind_of(spot), first[spot], second);
  }
  return both;
}

Wanted composed(const Position& first, const Wanted& second) {
  Wanted both;
  for (unsigned spot = 0; spot < kSpotCount; ++spot) both[spot] = second[first[spot]];
  return both;
}

bool can_all_be_placed(std::span<const PlaceSet> wishes) { return Matching{wishes}.is_complete(); }

// A piece can leave its place for another if a chain of such changes leads back to fill it.
bool tighten(Wanted& wanted, Kind kind) {
  const unsigned count = places_of(kind);
  std::array<PlaceSet, kMostPlaces> wishes{};
  for (unsigned piece = 0; piece < count; ++piece) {
    wishes[piece] = places_in(kind, wanted[spot_at(kind, piece)]);
  }
  const Matching matching{std::span{wishes}.first(count)};
  if (!matching.is_complete()) return false;

  std::array<PlaceSet, kMostPlaces> leads_to{};
  for (unsigned place = 0; place < count; ++place) {
    leads_to[place] = wishes[matching.piece_in(place)];
  }
  for (unsigned via = 0; via < count; ++via) {
    for (PlaceSet& places : leads_to) places |= (places >> via & 1U) != 0 ? leads_to[via] : 0;
  }
  for (unsigned place = 0; place < count; ++place) {
    SpotSet spared = 0;
    for (unsigned other = 0; other < count; ++other) {
      if ((leads_to[other] >> place & 1U) != 0) spared |= spots_in(kind, other);
    }
    for (unsigned way = 0; way < ways_of(kind); ++way) {
      wanted[spot_at(kind, matching.piece_in(place), way)] &= spared;
    }
  }
  return true;
}

std::optional<Wanted> tightened(Wanted wanted) {
  if (!std::ranges::all_of(kKinds, [&](Kind kind) { return tighten(wanted, kind); })) return {};
  return wanted;
}

}  // namespace rubik::solver::finder
