// Checks the cycle tables against stickers in space, turned with sines and cosines.
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "rubik/core/cube.h"
#include "support/random_moves.h"

namespace rubik {
namespace {

using Point = std::array<double, 3>;

/// The middle of a sticker on a cube of side 3, written out from the picture of the net.
Point sticker_point(std::size_t sticker) {
  const double across = static_cast<double>(sticker % 3) - 1;
  const std::size_t row = sticker % 9 / 3;
  const double down = static_cast<double>(row) - 1;
  const std::array<Point, 6> points{{{across, 1.5, down},
                                     {1.5, -down, -across},
                                     {across, -down, 1.5},
                                     {across, -1.5, -down},
                                     {-1.5, -down, across},
                                     {-across, -down, -1.5}}};
  return points[sticker / 9];
}

std::size_t sticker_near(const Point& point) {
  for (std::size_t sticker = 0; sticker < kStickerCount; ++sticker) {
    const Point other = sticker_point(sticker);
    if (std::hypot(point[0] - other[0], point[1] - other[1], point[2] - other[2]) < 1e-6) {
      return sticker;
    }
  }
  ADD_FAILURE() << "a sticker left the cube";
  return 0;
}

struct Slab {
  std::size_t axis;
  double sense;
  double low;
  double high;
};

// In the order of Layer. `low` and `high` are measured along sense * axis.
constexpr std::array<Slab, kLayerCount> kSlabs{{
    {1, 1, .5, 2},
    {0, 1, .5, 2},
    {2, 1, .5, 2},
    {1, -1, .5, 2},
    {0, -1, .5, 2},
    {2, -1, .5, 2},
    {1, 1, -.5, 2},
    {0, 1, -.5, 2},
    {2, 1, -.5, 2},
    {1, -1, -.5, 2},
    {0, -1, -.5, 2},
    {2, -1, -.5, 2},
    {0, -1, -.5, .5},
    {1, -1, -.5, .5},
    {2, 1, -.5, .5},
    {0, 1, -2, 2},
    {1, 1, -2, 2},
    {2, 1, -2, 2},
}};

std::size_t sticker_after(std::size_t sticker, std::span<const Move> moves) {
  Point point = sticker_point(sticker);
  for (const Move move : moves) {
    const Slab slab = kSlabs[static_cast<std::size_t>(move.layer)];
    const double height = slab.sense * point[slab.axis];
    if (height < slab.low || height > slab.high) continue;
    const double angle = -slab.sense * move.quarter_turns * std::numbers::pi / 2;
    const double u = point[(slab.axis + 1) % 3];
    const double v = point[(slab.axis + 2) % 3];
    point[(slab.axis + 1) % 3] = u * std::cos(angle) - v * std::sin(angle);
    point[(slab.axis + 2) % 3] = u * std::sin(angle) + v * std::cos(angle);
  }
  return sticker_near(point);
}

TEST(GeometricModel, AgreesWithEveryCycleTable) {
  for (const Face face : kFaces) {
    for (Facet facet = 0; facet < kFacetCount; ++facet) {
      EXPECT_EQ(sticker_of_facet(face_turn(face)[facet]),
                sticker_after(sticker_of_facet(facet), Moves{turn(face)}))
          << letter(face) << " on facet " << int{facet};
    }
  }
}

TEST(GeometricModel, AgreesOnFaceletsAndPosesAfterAnyMoves) {
  Random random{1};
  for (int round = 0; round < 200; ++round) {
    const Moves moves = testing::random_moves(random, random.below(25));
    const Cube cube = Cube{}.after(moves);
    const Facelets facelets = cube.facelets();
    for (std::size_t sticker = 0; sticker < kStickerCount; ++sticker) {
      const std::size_t place = sticker_after(sticker, moves);
      const std::size_t centre = sticker_after(centre_sticker(sticker_face(sticker)), moves);
      ASSERT_EQ(facelets[place], sticker_face(centre)) << to_string(moves);

      const Rotation pose = cube.pose(sticker_cell(sticker));
      ASSERT_EQ(sticker_at(pose(sticker_cell(sticker)), pose(sticker_face(sticker))), place);
    }
  }
}

}  // namespace
}  // namespace rubik
