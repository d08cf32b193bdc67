#include "rubik/geometry/tiles.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

#include "rubik/geometry/pose.h"

namespace rubik::geometry {
namespace {

constexpr float kTileInset = 1.45F;
constexpr float kTileCornerRadius = 0.9F;
constexpr std::uint32_t kPointsPerTileCorner = 6;

Mesh tile_mesh(const StickerPlane& plane) {
  const glm::vec3 right = glm::normalize(plane.right);
  const glm::vec3 up = -glm::normalize(plane.down);
  const glm::vec2 straight =
      glm::vec2{glm::length(plane.right), glm::length(plane.down)} - kTileInset - kTileCornerRadius;
  constexpr std::array<glm::vec2, 4> kQuadrants{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

  Mesh mesh;
  for (std::uint32_t quadrant = 0; quadrant < 4; ++quadrant) {
    for (std::uint32_t step = 0; step < kPointsPerTileCorner; ++step) {
      const float angle = (quadrant + step / (kPointsPerTileCorner - 1.0F)) * std::numbers::pi / 2;
      const glm::vec2 point = kQuadrants[quadrant] * straight +
                              kTileCornerRadius * glm::vec2{std::cos(angle), std::sin(angle)};
      mesh.vertices.push_back({plane.centre + point.x * right + point.y * up, plane.normal});
    }
  }
  for (std::uint32_t next = 2; next < mesh.vertices.size(); ++next) {
    mesh.indices.insert(mesh.indices.end(), {0, next - 1, next});
  }
  return mesh;
}

}  // namespace

std::vector<Part> build_tiles(Puzzle puzzle) {
  std::vector<Part> tiles;
  for (std::size_t sticker = 0; sticker < kStickerCount; ++sticker) {
    const Cell home = sticker_cell(sticker);
    tiles.push_back({piece_kind(home), home, tile_mesh(sticker_plane({puzzle}, sticker))});
  }
  return tiles;
}

}  // namespace rubik::geometry
