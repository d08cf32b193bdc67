#pragma once

#include <vector>

#include "rubik/geometry/parts.h"

namespace rubik::geometry {

/// The kind of part that carries the stickers of the piece from `home`.
constexpr PartKind piece_kind(Cell home) {
  constexpr std::array kKinds{PartKind::Core, PartKind::Cap, PartKind::Edge, PartKind::Corner};
  return kKinds[dot(home, home)];
}

/// The floating-sticker style: a flat rounded tile for each of the 54 stickers, with wide gaps.
std::vector<Part> build_tiles(Puzzle puzzle);

}  // namespace rubik::geometry
