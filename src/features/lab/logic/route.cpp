#include "features/lab/logic/route.h"

#include <glm/gtc/quaternion.hpp>

#include <cmath>
#include <numbers>

#include "group/points.h"
#include "rubik/geometry/pose.h"

namespace rubik::app {
namespace {

constexpr float kHalfSide = 15;
constexpr float kPieceWidth = 10;
/// The arrows of one ring would lie on top of each other, so they bow aside by up to this much.
constexpr float kLaneWidth = 4.2F;
constexpr int kRouteSteps = 48;

/// A facet's normal, its direction from the middle of its face, and a third axis.
glm::mat3 facet_axes(Facet facet) {
  const std::size_t sticker = sticker_of_facet(facet);
  const glm::vec3 out = geometry::to_vector(normal(sticker_face(sticker)));
  const glm::vec3 aside = glm::normalize(geometry::to_vector(sticker_cell(sticker)) - out);
  return {out, aside, glm::cross(out, aside)};
}

glm::vec3 facet_middle(Facet facet) {
  return kPieceWidth * geometry::to_vector(sticker_cell(sticker_of_facet(facet))) +
         (kHalfSide - kPieceWidth) * facet_axes(facet)[0];
}

/// Where the line from the core through `point` meets a cube with slightly rounded edges.
RoutePoint on_surface(glm::vec3 point) {
  const glm::vec3 way = glm::normalize(point);
  const glm::vec3 weights = glm::pow(glm::abs(way), glm::vec3{23});
  const float size = std::pow(glm::dot(weights, glm::abs(way)), 1.0F / 24);
  return {way * (kHalfSide / size), glm::normalize(glm::sign(way) * weights)};
}

std::vector<RoutePoint> route_between_centres(Facet from, Facet to, glm::vec3 eye) {
  const Face first = sticker_face(group::sticker_of_point(from));
  const Face last = sticker_face(group::sticker_of_point(to));
  const glm::vec3 start = geometry::to_vector(normal(first));
  glm::vec3 towards = geometry::to_vector(normal(last));
  float angle = std::numbers::pi_v<float> / 2;
  if (last == opposite(first)) {
    angle *= 2;
    towards = glm::vec3{0};
    for (const Face side : kFaces) {
      const glm::vec3 way = geometry::to_vector(normal(side));
      if (side != first && side != last && glm::dot(way, eye) >= glm::dot(towards, eye))
        towards = way;
    }
  }
  std::vector<RoutePoint> route;
  for (int step = 0; step <= kRouteSteps; ++step) {
    const float turned = angle * static_cast<float>(step) / kRouteSteps;
    route.push_back(on_surface(std::cos(turned) * start + std::sin(turned) * towards));
  }
  return route;
}

}  // namespace

std::vector<RoutePoint> route_between(Facet from, Facet to, glm::vec3 eye) {
  if (group::is_centre(from)) return route_between_centres(from, to, eye);
  constexpr float kPi = std::numbers::pi_v<float>;
  glm::quat rotation = glm::quat_cast(facet_axes(to) * glm::transpose(facet_axes(from)));
  if (rotation.w < 0) rotation = -rotation;
  const float angle = glm::angle(rotation);
  const glm::vec3 start = facet_middle(from);
  glm::vec3 axis = glm::axis(rotation);
  if (angle > 0.99F * kPi && glm::dot(glm::cross(axis, start), eye) < 0) axis = -axis;

  // Not zero between an edge and a corner, which no rotation exchanges.
  const glm::vec3 shortfall = facet_middle(to) - rotation * start;
  const glm::vec3 upright = glm::dot(axis, start) < 0 ? -axis : axis;
  const float lead = glm::dot(facet_axes(from)[1], glm::cross(axis, facet_axes(from)[0]));
  // Lanes about a slanted axis would leave the surface.
  const bool is_straight = glm::dot(glm::abs(axis), glm::vec3{1}) < 1.01F;
  const bool on_ring = is_straight && std::abs(glm::dot(axis, facet_axes(from)[0])) < 0.01F;
  const float lane = on_ring && std::abs(lead) > 0.1F ? std::copysign(kLaneWidth, lead) : 0;

  std::vector<RoutePoint> route;
  for (int step = 0; step <= kRouteSteps; ++step) {
    const float share = static_cast<float>(step) / kRouteSteps;
    RoutePoint point = on_surface(glm::angleAxis(share * angle, axis) * start + share * shortfall);
    if (on_ring) {
      const float height = glm::dot(start, upright) + share * glm::dot(shortfall, upright) +
                           lane * std::sqrt(std::max(std::sin(kPi * share), 0.0F));
      point.position += upright * (height - glm::dot(point.position, upright));
    }
    route.push_back(point);
  }
  return route;
}

}  // namespace rubik::app
