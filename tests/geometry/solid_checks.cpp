#include "solid_checks.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>
#include <utility>

namespace rubik::geometry {
namespace {

Box bounds_of(const Triangle& t) {
  return {glm::min(t[0], glm::min(t[1], t[2])), glm::max(t[0], glm::max(t[1], t[2]))};
}

bool overlap(const Box& a, const Box& b) {
  return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y &&
         a.low.z <= b.high.z && b.low.z <= a.high.z;
}

glm::vec3 moved_point(const glm::mat4& placement, glm::vec3 point) {
  return placement * glm::vec4{point, 1};
}

Box moved_bounds(const glm::mat4& placement, const Box& box) {
  const glm::vec3 middle = moved_point(placement, (box.low + box.high) / 2.0F);
  glm::vec3 half{1e-4F};
  for (int axis = 0; axis < 3; ++axis) {
    half += glm::abs(glm::vec3{placement[axis]}) * (box.high[axis] - box.low[axis]) / 2.0F;
  }
  return {middle - half, middle + half};
}

double side_of_plane(glm::dvec3 a, glm::dvec3 b, glm::dvec3 c, glm::dvec3 point) {
  return glm::dot(glm::cross(b - a, c - a), point - a);
}

bool an_edge_pierces(const Triangle& edges, const Triangle& t) {
  for (std::size_t i = 0; i < 3; ++i) {
    const glm::vec3 p = edges[i];
    const glm::vec3 q = edges[(i + 1) % 3];
    if (side_of_plane(t[0], t[1], t[2], p) * side_of_plane(t[0], t[1], t[2], q) >= 0) continue;
    const double a = side_of_plane(p, q, t[0], t[1]);
    const double b = side_of_plane(p, q, t[1], t[2]);
    const double c = side_of_plane(p, q, t[2], t[0]);
    if (std::min({a, b, c}) >= 0 || std::max({a, b, c}) <= 0) return true;
  }
  return false;
}

bool share_a_corner(const Triangle& a, const Triangle& b) {
  return std::find_first_of(a.begin(), a.end(), b.begin(), b.end()) != a.end();
}

}  // namespace

Triangles triangles_of(const Mesh& mesh) {
  Triangles triangles(mesh.indices.size() / 3);
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    triangles[i / 3][i % 3] = mesh.vertices.at(mesh.indices[i]).position;
  }
  return triangles;
}

std::string why_not_closed(const Triangles& triangles) {
  std::map<std::array<float, 3>, std::size_t> numbers;
  const auto number = [&](glm::vec3 p) {
    return numbers.try_emplace({p.x, p.y, p.z}, numbers.size()).first->second;
  };
  std::vector<std::pair<std::size_t, std::size_t>> edges;
  for (const Triangle& t : triangles) {
    if (glm::length(glm::cross(t[1] - t[0], t[2] - t[0])) < 1e-6F) return "a triangle has no area";
    const std::array corners{number(t[0]), number(t[1]), number(t[2])};
    for (std::size_t i = 0; i < 3; ++i) edges.emplace_back(corners[i], corners[(i + 1) % 3]);
  }
  std::sort(edges.begin(), edges.end());
  if (std::adjacent_find(edges.begin(), edges.end()) != edges.end()) {
    return "an edge is walked twice the same way";
  }

  std::vector<std::size_t> parent(numbers.size());
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&](std::size_t point) {
    while (parent[point] != point) point = parent[point] = parent[parent[point]];
    return point;
  };
  std::size_t pieces = parent.size();
  for (const auto& [from, to] : edges) {
    if (!std::binary_search(edges.begin(), edges.end(), std::pair{to, from}))
      return "it has a hole";
    if (root(from) == root(to)) continue;
    parent[root(from)] = root(to);
    --pieces;
  }
  return pieces == 1 ? "" : "it is not one piece";
}

double volume_of(const Triangles& triangles) {
  double volume = 0;
  for (const Triangle& t : triangles) volume -= side_of_plane(t[0], t[1], t[2], {}) / 6;
  return volume;
}

Solid::Solid(Triangles triangles) : triangles_(std::move(triangles)) {
  split(0, triangles_.size());
}

void Solid::split(std::size_t begin, std::size_t end) {
  Box bounds = bounds_of(triangles_[begin]);
  for (std::size_t i = begin; i < end; ++i) {
    const Box more = bounds_of(triangles_[i]);
    bounds = {glm::min(bounds.low, more.low), glm::max(bounds.high, more.high)};
  }
  const std::size_t node = nodes_.size();
  nodes_.push_back({bounds, begin, end});
  if (end - begin == 1) return;

  const glm::vec3 size = bounds.high - bounds.low;
  int axis = size.x > size.y ? 0 : 1;
  if (size.z > size[axis]) axis = 2;
  const std::size_t middle = (begin + end) / 2;
  std::nth_element(triangles_.data() + begin, triangles_.data() + middle, triangles_.data() + end,
                   [axis](const Triangle& a, const Triangle& b) {
                     return a[0][axis] + a[1][axis] + a[2][axis] <
                            b[0][axis] + b[1][axis] + b[2][axis];
                   });
  split(begin, middle);
  nodes_[node].second_child = nodes_.size();
  split(middle, end);
}

bool Solid::reaches(const Box& bounds, std::size_t node) const {
  const Node& here = nodes_[node];
  return overlap(here.bounds, bounds) && (here.second_child == 0 || reaches(bounds, node + 1) ||
                                          reaches(bounds, here.second_child));
}

bool Solid::crosses(const Triangle& triangle, const Box& bounds, std::size_t node) const {
  const Node& here = nodes_[node];
  if (!overlap(here.bounds, bounds)) return false;
  if (here.second_child != 0) {
    return crosses(triangle, bounds, node + 1) || crosses(triangle, bounds, here.second_child);
  }
  const Triangle& own = triangles_[here.begin];
  return (an_edge_pierces(own, triangle) || an_edge_pierces(triangle, own)) &&
         !share_a_corner(own, triangle);
}

bool Solid::crosses(const Solid& other, const glm::mat4& placement, std::size_t other_node) const {
  const Node& there = other.nodes_[other_node];
  if (there.second_child != 0) {
    return reaches(moved_bounds(placement, there.bounds), 0) &&
           (crosses(other, placement, other_node + 1) ||
            crosses(other, placement, there.second_child));
  }
  Triangle triangle = other.triangles_[there.begin];
  for (glm::vec3& corner : triangle) corner = moved_point(placement, corner);
  return crosses(triangle, bounds_of(triangle), 0);
}

bool Solid::meets(const Solid& other, const glm::mat4& placement) const {
  if (!overlap(nodes_[0].bounds, moved_bounds(placement, other.nodes_[0].bounds))) return false;
  return crosses(other, placement, 0) || contains(moved_point(placement, other.triangles_[0][0])) ||
         other.contains(moved_point(glm::inverse(placement), triangles_[0][0]));
}

bool Solid::contains(glm::vec3 point) const {
  if (!overlap(nodes_[0].bounds, {point, point})) return false;
  // The solid angles of a closed surface add up to a whole sphere from inside, and to 0 from
  // outside.
  double angle = 0;
  for (const Triangle& t : triangles_) {
    const glm::dvec3 a = glm::normalize(glm::dvec3{t[0] - point});
    const glm::dvec3 b = glm::normalize(glm::dvec3{t[1] - point});
    const glm::dvec3 c = glm::normalize(glm::dvec3{t[2] - point});
    angle += 2 * std::atan2(glm::dot(a, glm::cross(b, c)),
                            1 + glm::dot(a, b) + glm::dot(b, c) + glm::dot(c, a));
  }
  return angle > 2 * std::numbers::pi;
}

bool Solid::crosses_itself() const {
  return std::any_of(triangles_.begin(), triangles_.end(),
                     [&](const Triangle& t) { return crosses(t, bounds_of(t), 0); });
}

}  // namespace rubik::geometry
