#include "geometry/solids/curve.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rubik::geometry {
namespace {

Curve arc_round(glm::vec3 centre, glm::vec3 from, glm::vec3 to, int segments) {
  const glm::vec3 first = from - centre;
  const glm::vec3 last = to - centre;
  const float angle = std::atan2(glm::length(glm::cross(first, last)), glm::dot(first, last));
  Curve curve{from};
  for (int step = 1; step < segments; ++step) {
    const float swept = angle * static_cast<float>(step) / static_cast<float>(segments);
    curve.push_back(centre +
                    (first * std::sin(angle - swept) + last * std::sin(swept)) / std::sin(angle));
  }
  curve.push_back(to);
  return curve;
}

}  // namespace

glm::vec3 unit_along(int axis) {
  glm::vec3 direction{};
  direction[axis] = 1;
  return direction;
}

glm::vec3 raised_to_sphere(glm::vec3 point, int axis, float radius) {
  point[axis] = 0;
  point[axis] = std::sqrt(radius * radius - glm::dot(point, point));
  return point;
}

Curve arc_about(int axis, glm::vec3 from, glm::vec3 to, int segments) {
  return arc_round(from * unit_along(axis), from, to, segments);
}

Curve great_arc(glm::vec3 from, glm::vec3 to, int segments) {
  return arc_round({}, from, to, segments);
}

Curve circle(float radius, float z, int segments) {
  Curve curve;
  for (int step = 0; step < segments; ++step) {
    const float turns = 0.125F + static_cast<float>(step) / static_cast<float>(segments);
    const float angle = 2 * std::numbers::pi_v<float> * turns;
    curve.emplace_back(radius * std::cos(angle), radius * std::sin(angle), z);
  }
  curve.push_back(curve.front());
  return curve;
}

Curve reversed(Curve curve) {
  std::reverse(curve.begin(), curve.end());
  return curve;
}

Curve joined(std::initializer_list<Curve> curves) {
  Curve whole;
  for (const Curve& curve : curves) whole.insert(whole.end(), curve.begin(), curve.end());
  whole.erase(std::unique(whole.begin(), whole.end()), whole.end());
  return whole;
}

}  // namespace rubik::geometry
