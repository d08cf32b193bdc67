// All that a renderer needs to draw one picture. Colours are sRGB, from 0 to 1.
#pragma once

#include <array>
#include <bitset>
#include <limits>
#include <optional>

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

/// One of the 45 parts, taken out of its usual place or made see-through.
struct PartLook {
  /// From 0, gone, to 1, solid.
  float opacity = 1;
  /// The same for all but its foot; the two multiply.
  float body_opacity = 1;
  /// How far it is drawn outward along each axis of its home.
  float lift = 0;
  /// About its own outward direction, in clockwise quarter turns.
  float spin = 0;
  /// From 0 to 1: brightens it.
  float highlight = 0;
  /// From 0 to 1: drains the colour from its foot, so that another stands out.
  float pallor = 0;

  friend bool operator==(const PartLook&, const PartLook&) = default;
};

/// Takes away all that lies further than `offset` towards `side`, and fills in the cut.
struct Cutaway {
  Face side = Face::F;
  float offset = 0;

  /// Positive where the puzzle is taken away.
  float height_of(glm::vec3 point) const;

  friend bool operator==(const Cutaway&, const Cutaway&) = default;
};

enum class Metal : std::uint8_t { Silver, Gold };

struct Backdrop {
  glm::vec3 middle{0.235F, 0.26F, 0.325F};
  glm::vec3 rim{0.095F, 0.105F, 0.14F};
  /// How dark the shadow is, from 0 to 1.
  float shadow = 0.6F;

  friend bool operator==(const Backdrop&, const Backdrop&) = default;
};

/// A length of a ray.
struct Stretch {
  Ray ray;
  float length = std::numeric_limits<float>::max();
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

  /// In the order of kPartIds.
  std::array<PartLook, kPartCount> parts{};
  std::optional<Cutaway> cutaway;
  /// What mirror blocks are faced with, and whether the sticker colours tint it.
  Metal metal = Metal::Silver;
  bool tinted = false;
  /// Frames this much round the camera's target, instead of the whole puzzle.
  std::optional<float> close_up;
  /// It is on show and not in play: no layer can be grabbed, and it carries no letters or axes.
  bool is_exhibit = false;

  float subject_radius() const;
  Lens lens() const { return {camera, viewport, subject_radius()}; }

  /// Takes a part from its place in the solved puzzle to where it is drawn.
  glm::mat4 placement(PartId part) const;
  /// Whether any of the part is drawn.
  bool shows_part(PartId part) const;
  /// Whether the block of the piece from `home` is drawn.
  bool shows(Cell home) const;
  /// For pick().
  std::bitset<kCellCount> absent_pieces() const;
  /// What the cutaway, if there is one, leaves of a ray.
  Stretch uncut(const Ray& ray) const;
  /// Whether the blocks hide the whole mechanism.
  bool is_closed() const;

  friend bool operator==(const Scene&, const Scene&) = default;
};

}  // namespace rubik::geometry
