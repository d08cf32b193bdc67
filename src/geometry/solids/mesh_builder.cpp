#include "geometry/solids/mesh_builder.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>

namespace rubik::geometry {
namespace {

/// Twice the area, positive if anticlockwise about `normal`.
float signed_area(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 normal) {
  return glm::dot(glm::cross(b - a, c - a), normal);
}

/// The corner of an anticlockwise polygon that the shortest diagonal cuts off, which avoids
/// slivers.
std::size_t best_ear(const Curve& outline, glm::vec3 normal) {
  constexpr float kTolerance = 1e-4F;
  const std::size_t count = outline.size();
  std::size_t best = count;
  float shortest = std::numeric_limits<float>::max();
  for (std::size_t corner = 0; corner < count; ++corner) {
    const glm::vec3 a = outline[(corner + count - 1) % count];
    const glm::vec3 b = outline[corner];
    const glm::vec3 c = outline[(corner + 1) % count];
    const float diagonal = glm::dot(c - a, c - a);
    if (diagonal >= shortest || signed_area(a, b, c, normal) < kTolerance) continue;
    const auto is_covered = [&](glm::vec3 p) {
      return signed_area(c, a, p, normal) > -kTolerance &&
             signed_area(a, b, p, normal) > -kTolerance &&
             signed_area(b, c, p, normal) > -kTolerance && p != a && p != b && p != c;
    };
    if (std::any_of(outline.begin(), outline.end(), is_covered)) continue;
    best = corner;
    shortest = diagonal;
  }
  assert(best < count);
  return best;
}

float axial_distance(glm::vec3 point) { return std::hypot(point.x, point.y); }

}  // namespace

std::uint32_t MeshBuilder::vertex(glm::vec3 position, glm::vec3 normal) {
  mesh_.vertices.push_back({position, normal, surface_});
  return static_cast<std::uint32_t>(mesh_.vertices.size() - 1);
}

void MeshBuilder::triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
  const Vertex& p = mesh_.vertices[a];
  const Vertex& q = mesh_.vertices[b];
  const Vertex& r = mesh_.vertices[c];
  if (p.position == q.position || q.position == r.position || r.position == p.position) return;
  if (signed_area(p.position, q.position, r.position, p.normal + q.normal + r.normal) < 0) {
    std::swap(b, c);
  }
  mesh_.indices.insert(mesh_.indices.end(), {a, b, c});
}

void MeshBuilder::grid(std::size_t rows, std::size_t columns) {
  const std::size_t first = mesh_.vertices.size() - rows * columns;
  const auto span = [&](std::uint32_t from, std::uint32_t to) {
    return glm::distance(mesh_.vertices[from].position, mesh_.vertices[to].position);
  };
  for (std::size_t row = 0; row + 1 < rows; ++row) {
    for (std::size_t column = 0; column + 1 < columns; ++column) {
      const auto a = static_cast<std::uint32_t>(first + row * columns + column);
      const auto b = static_cast<std::uint32_t>(a + columns);
      // The shorter diagonal strays less from a curved surface.
      if (span(a, b + 1) <= span(a + 1, b)) {
        triangle(a, a + 1, b + 1);
        triangle(a, b + 1, b);
      } else {
        triangle(a, a + 1, b);
        triangle(a + 1, b + 1, b);
      }
    }
  }
}

void MeshBuilder::flat(Curve outline, glm::vec3 normal) {
  if (outline.front() == outline.back()) outline.pop_back();
  float area = 0;
  for (std::size_t i = 2; i < outline.size(); ++i) {
    area += signed_area(outline[0], outline[i - 1], outline[i], normal);
  }
  if (area < 0) std::reverse(outline.begin(), outline.end());

  std::vector<std::uint32_t> numbers;
  for (const glm::vec3 point : outline) numbers.push_back(vertex(point, normal));
  for (std::size_t count = outline.size(); count >= 3; --count) {
    const std::size_t ear = best_ear(outline, normal);
    triangle(numbers[(ear + count - 1) % count], numbers[ear], numbers[(ear + 1) % count]);
    outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(ear));
    numbers.erase(numbers.begin() + static_cast<std::ptrdiff_t>(ear));
  }
}

void MeshBuilder::spherical(const Curve& first, const Curve& last, const Curve& left,
                            const Curve& right, Facing facing) {
  assert(first.size() == last.size() && left.size() == right.size());
  const std::size_t rows = left.size();
  const std::size_t columns = first.size();
  const float radius = glm::length(first.front());
  const auto point_at = [&](std::size_t row, std::size_t column) {
    if (row == 0) return first[column];
    if (row + 1 == rows) return last[column];
    if (column == 0) return left[row];
    if (column + 1 == columns) return right[row];
    // A Coons patch, pushed out to the sphere.
    const float u = static_cast<float>(column) / static_cast<float>(columns - 1);
    const float v = static_cast<float>(row) / static_cast<float>(rows - 1);
    const auto between = [&](std::size_t i) { return glm::mix(first[i], last[i], v); };
    const glm::vec3 bulge = glm::mix(left[row] - between(0), right[row] - between(columns - 1), u);
    return radius * glm::normalize(between(column) + bulge);
  };
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t column = 0; column < columns; ++column) {
      const glm::vec3 point = point_at(row, column);
      vertex(point, point * (static_cast<float>(facing) / radius));
    }
  }
  grid(rows, columns);
}

void MeshBuilder::spherical_ring(const Curve& first, const Curve& last, int rows, Facing facing) {
  const Curve seam = great_arc(first.front(), last.front(), rows);
  spherical(first, last, seam, seam, facing);
}

void MeshBuilder::lathe(std::span<const Curve> circles) {
  for (std::size_t i = 0; i + 1 < circles.size(); ++i) {
    const Curve& from = circles[i];
    const Curve& to = circles[i + 1];
    const float rise = to[0].z - from[0].z;
    const float spread = axial_distance(to[0]) - axial_distance(from[0]);
    const Curve& wider = spread > 0 ? to : from;
    const float scale = rise / axial_distance(wider[0]);
    for (const Curve* ring : {&from, &to}) {
      for (std::size_t step = 0; step < ring->size(); ++step) {
        vertex((*ring)[step],
               glm::normalize(glm::vec3{wider[step].x * scale, wider[step].y * scale, -spread}));
      }
    }
    grid(2, from.size());
  }
}

}  // namespace rubik::geometry
