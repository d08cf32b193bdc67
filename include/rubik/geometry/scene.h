// All that a renderer needs to draw one picture. Colours are sRGB, from 0 to 1.
#pragma once

#include <array>
#include <bitset>

#include "rubik/geometry/camera.h"
#include "rubik/geometry/pose.h"
#include "rubik/geometry/tiles.h"

namespace rubik::geometry {

struct PieceLook {
  /// From 0 to 1: fades a piece that does not matter now.
  float dim = 0;
  /// From 0 to 1: lights up the piece's body in `glow_colour`.
  float glow = 0;
  glm::vec3 glow_colour{0.35F, 0.75F, 1};
  bool hidden = false;

  friend bool operator==(const PieceLook&, const PieceLook&) = default;
};

struct Backdrop {
  glm::vec3 middle{0.235F, 0.26F, 0.325F};
  glm::vec3 rim{0.095F, 0.105F, 0.14F};
  /// How dark the shadow is, from 0 to 1.
  float shadow = 0.6F;

  friend bool operator==(const Backdrop&, const Backdrop&) = default;
};

struct Scene {
  Arrangement arrangement;
  Camera camera;
  Viewport viewport;
  Backdrop backdrop;

  /// Indexed by each sticker's home.
  std::array<glm::vec3, kStickerCount> sticker_colours{};
  /// Indexed by the cell_index of each piece's home.
  std::array<PieceLook, kCellCount> looks{};
  /// Indexed by PartKind.
  std::bitset<kPartKindCount> hidden_kinds;
  /// From 0, black plastic, to 1, the colours that tell the parts of the mechanism apart.
  float diagram = 0;
  /// Stickers alone, with gaps through which the far ones show.
  bool floating = false;

  Lens lens() const {
    return {camera, viewport, bounding_radius(arrangement.puzzle, arrangement.explode)};
  }

  /// Whether the block of the piece from `home` is drawn.
  bool shows(Cell home) const {
    return !looks[cell_index(home)].hidden &&
           !hidden_kinds[static_cast<std::size_t>(piece_kind(home))];
  }

  /// For pick().
  std::bitset<kCellCount> absent_pieces() const {
    std::bitset<kCellCount> absent;
    for (const Cell home : kCells) absent[cell_index(home)] = !shows(home);
    return absent;
  }

  friend bool operator==(const Scene&, const Scene&) = default;
};

}  // namespace rubik::geometry
