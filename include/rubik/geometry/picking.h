// From the pointer to pieces and turns.
#pragma once

#include <bitset>
#include <optional>

#include "rubik/geometry/scene.h"

namespace rubik::geometry {

struct Hit {
  Cell home;
  /// Where that piece is now, and the side of its block that was hit, as the cube is held.
  Cell cell;
  Face side = Face::U;
  /// The home of the sticker on that side; empty for an inner side.
  std::optional<std::size_t> sticker;
  glm::vec3 point{0};
  float distance = 0;
};

/// The nearest block along `ray`. `absent` is indexed by the cell_index of a piece's home.
std::optional<Hit> pick(const Arrangement& arrangement, const Ray& ray,
                        const std::bitset<kCellCount>& absent = {});

/// The block that a hand would take hold of at `pixel`: none that is hidden, cut away or on show.
/// Where the bodies are left out, a piece is held by its foot.
std::optional<Hit> grab(const Scene& scene, glm::vec2 pixel);

/// A layer that follows the pointer.
struct LayerDrag {
  Layer layer = Layer::U;
  /// How the pointer moves for one clockwise quarter turn.
  glm::vec2 pixels_per_turn{1, 0};

  PartialTurn turn_for(glm::vec2 pointer_offset) const;
};

/// Of the two layers that can slide the grabbed side, the one along which the pointer has moved.
LayerDrag layer_dragged(const Lens& lens, const Hit& grabbed, glm::vec2 pointer_offset);

/// The whole number of quarter turns onto which a released layer snaps.
int snapped(float quarter_turns);

}  // namespace rubik::geometry
