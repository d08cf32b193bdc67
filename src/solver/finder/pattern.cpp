#include <algorithm>

#include "rubik/solver/goal.h"
#include "solver/finder/wanted.h"

namespace rubik::solver {
namespace {

bool is_centre(Cell cell) { return dot(cell, cell) == 1; }

bool share_axis(Face a, Face b) { return a == b || a == opposite(b); }

/// The face by which an edge's or a corner's orientation about the axis of `axis` is judged.
Face reference_face(Cell cell, Face axis) {
  const Face other = kFaces[(index(axis) + 1) % 3];
  const bool is_edge = dot(cell, cell) == 2;
  const Face face = is_edge && dot(cell, normal(other)) != 0 ? other : axis;
  return dot(cell, normal(face)) > 0 ? face : opposite(face);
}

template <typename Allows>
void narrow(Pattern& pattern, std::span<const Cell> pieces, const Allows& allows) {
  for (const Cell piece : pieces) {
    for (const Rotation pose : Rotation::all()) {
      if (!allows(piece, pose)) pattern.poses(piece).reset(pose.index());
    }
  }
}

std::vector<Cell> cells_of(std::initializer_list<finder::Kind> kinds) {
  std::vector<Cell> cells;
  for (const finder::Kind kind : kinds) {
    for (unsigned place = 0; place < places_of(kind); ++place) {
      cells.push_back(finder::cell_of(spot_at(kind, place)));
    }
  }
  return cells;
}

std::vector<Cell> every_piece() {
  return cells_of({finder::kEdges, finder::kCorners, finder::kCentres});
}

}  // namespace

Pattern::Pattern() {
  poses_.fill(Poses{}.set());
  place(cells_of({finder::kCentres}));
}

Pattern::Pattern(const PartialFacelets& stickers) {
  poses_.fill(Poses{}.set());
  narrow(*this, every_piece(), [&](Cell piece, Rotation pose) {
    return std::ranges::all_of(kFaces, [&](Face face) {
      return dot(piece, normal(face)) != 1 ||
             stickers[sticker_at(pose(piece), pose(face))].value_or(face) == face;
    });
  });
}

Pattern::Pattern(const Cube& cube) {
  poses_.fill(Poses{}.set());
  narrow(*this, every_piece(), [&](Cell piece, Rotation pose) {
    return is_centre(piece) ? pose(piece) == cube.frame()(piece) : pose == cube.pose(piece);
  });
}

Pattern& Pattern::place(std::span<const Cell> pieces) {
  narrow(*this, pieces, [](Cell piece, Rotation pose) {
    return is_centre(piece) ? pose(piece) == piece : pose == Rotation{};
  });
  return *this;
}

Pattern& Pattern::gather(std::span<const Cell> pieces) {
  narrow(*this, pieces, [&](Cell piece, Rotation pose) {
    return std::ranges::find(pieces, pose(piece)) != pieces.end();
  });
  return *this;
}

Pattern& Pattern::orient(std::span<const Cell> pieces, Face face) {
  narrow(*this, pieces, [&](Cell piece, Rotation pose) {
    return is_centre(piece) ||
           share_axis(pose(reference_face(piece, face)), reference_face(pose(piece), face));
  });
  return *this;
}

PartialFacelets Pattern::stickers() const {
  using namespace finder;
  PartialFacelets stickers;
  const std::optional<Wanted> wanted = tightened(wanted_by(*this));
  if (!wanted) return stickers;
  const Wanted sources = inverted(*wanted);
  for (unsigned spot = 0; spot < kSpotCount; ++spot) {
    const std::size_t sticker = sticker_at(cell_of(spot), side_of(spot));
    SpotSet rest = sources[spot];
    stickers[sticker] = side_of(take_spot(kind_of(spot), rest));
    while (rest != 0) {
      if (side_of(take_spot(kind_of(spot), rest)) != stickers[sticker]) stickers[sticker].reset();
    }
  }
  return stickers;
}

}  // namespace rubik::solver
