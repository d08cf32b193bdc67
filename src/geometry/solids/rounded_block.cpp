#include "geometry/solids/rounded_block.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace rubik::geometry {
namespace {

unsigned bit_of(int axis) { return 1U << static_cast<unsigned>(axis % 3); }

std::array<unsigned, 4> corners_round(BoxSide side) {
  const unsigned base = side.high ? bit_of(side.axis) : 0;
  const unsigned u = bit_of(side.axis + 1);
  const unsigned v = bit_of(side.axis + 2);
  return {base, base | u, base | u | v, base | v};
}

}  // namespace

RoundedBlock::RoundedBlock(const Box& box, unsigned outer_axes, int segments)
    : box_(box), segments_(segments) {
  for (unsigned corner = 0; corner < 8; ++corner) {
    if ((corner & outer_axes) != 0) round_corner(corner);
  }
}

RoundedBlock::RoundedBlock(const Box& box, int segments) : RoundedBlock(box, 7, segments) {
  round_corner(0);
}

void RoundedBlock::round_corner(unsigned corner) {
  std::vector<float> sines;
  for (int step = 0; step <= segments_; ++step) {
    sines.push_back(std::sin(std::numbers::pi_v<float> / 2 * step / segments_));
  }
  glm::vec3 outward{};
  glm::vec3 vertex{};
  for (int axis = 0; axis < 3; ++axis) {
    const bool high = (corner & bit_of(axis)) != 0;
    outward[axis] = high ? 1.0F : -1.0F;
    vertex[axis] = high ? box_.high[axis] : box_.low[axis];
  }
  corners_[corner].resize(sines.size() * sines.size());
  for (std::size_t x = 0; x < sines.size(); ++x) {
    for (std::size_t y = 0; x + y < sines.size(); ++y) {
      const glm::vec3 normal =
          outward * glm::normalize(glm::vec3{sines[x], sines[y], sines[segments_ - x - y]});
      corners_[corner][x * sines.size() + y] = {vertex + kRounding * (normal - outward), normal};
    }
  }
}

const Vertex& RoundedBlock::at(unsigned corner, Steps steps) const {
  return corners_[corner][steps[0] * (segments_ + 1) + steps[1]];
}

glm::vec3 RoundedBlock::on_side(unsigned corner, int axis) const {
  Steps steps{};
  steps[axis] = segments_;
  return at(corner, steps).position;
}

std::vector<Vertex> RoundedBlock::quarter(unsigned corner, int axis) const {
  std::vector<Vertex> points;
  for (int step = 0; step <= segments_; ++step) {
    Steps steps{};
    steps[(axis + 1) % 3] = step;
    steps[(axis + 2) % 3] = segments_ - step;
    points.push_back(at(corner, steps));
  }
  return points;
}

void RoundedBlock::add_corner(MeshBuilder& builder, unsigned corner) const {
  std::vector<std::uint32_t> longer;
  for (int x = 0; x <= segments_; ++x) {
    std::vector<std::uint32_t> row;
    for (int y = 0; x + y <= segments_; ++y) {
      const Vertex& point = at(corner, {x, y, segments_ - x - y});
      row.push_back(builder.vertex(point.position, point.normal));
    }
    for (std::size_t y = 0; y + 1 < longer.size(); ++y) {
      builder.triangle(longer[y], longer[y + 1], row[y]);
      if (y > 0) builder.triangle(row[y - 1], longer[y], row[y]);
    }
    longer = std::move(row);
  }
}

void RoundedBlock::add_fillets(MeshBuilder& builder) const {
  for (unsigned corner = 0; corner < 8; ++corner) {
    if (!is_kept(corner)) continue;
    add_corner(builder, corner);
    for (int axis = 0; axis < 3; ++axis) {
      const unsigned other = corner ^ bit_of(axis);
      if (other < corner || !is_kept(other)) continue;
      for (const unsigned end : {corner, other}) {
        for (const Vertex& point : quarter(end, axis)) builder.vertex(point.position, point.normal);
      }
      builder.grid(2, segments_ + 1);
    }
  }
}

void RoundedBlock::add_taper(MeshBuilder& builder, unsigned corner, int axis, glm::vec3 tip) const {
  const std::vector<Vertex> base = quarter(corner, axis);
  for (const Vertex& point : base) builder.vertex(point.position, point.normal);
  for (const Vertex& point : base) builder.vertex(tip, point.normal);
  builder.grid(2, base.size());
}

Curve RoundedBlock::outline(BoxSide side) const {
  Curve points;
  for (const unsigned corner : corners_round(side)) points.push_back(on_side(corner, side.axis));
  return points;
}

void RoundedBlock::add_face(MeshBuilder& builder, BoxSide side) const {
  builder.flat(outline(side), side.normal());
}

void RoundedBlock::add_wall(MeshBuilder& builder, BoxSide side, Curve hem) const {
  // Go round the side from its first kept corner to its last, and back along the hem.
  std::array<unsigned, 4> ring = corners_round(side);
  while (!is_kept(ring[0]) || is_kept(ring[3])) {
    std::rotate(ring.begin(), ring.begin() + 1, ring.end());
  }
  Curve top;
  while (is_kept(ring[top.size()])) top.push_back(on_side(ring[top.size()], side.axis));

  const auto axis_between = [](unsigned a, unsigned b) { return std::countr_zero(a ^ b); };
  const unsigned last = ring[top.size() - 1];
  const int leaving = axis_between(last, ring[top.size()]);
  const int across = 3 - side.axis - leaving;
  const float edge = (last & bit_of(across)) != 0 ? box_.high[across] : box_.low[across];
  if (hem.front()[across] != edge) hem = reversed(hem);
  builder.flat(joined({top, hem}), side.normal());

  // Two walls share each taper; the one with the lower axis adds it.
  const int arriving = axis_between(ring[0], ring[3]);
  if (side.axis < across) add_taper(builder, last, leaving, hem.front());
  if (side.axis < 3 - side.axis - arriving) add_taper(builder, ring[0], arriving, hem.back());
}

}  // namespace rubik::geometry
