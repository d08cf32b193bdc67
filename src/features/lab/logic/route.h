#pragma once

#include <glm/vec3.hpp>

#include <vector>

#include "rubik/core/permutation.h"

namespace rubik::app {

/// A point on the closed, coloured cube, as it is held.
struct RoutePoint {
  glm::vec3 position{0};
  /// Points away from the surface.
  glm::vec3 outward{0};
};

/// The way over the surface from the middle of one facet to the middle of another. It follows the
/// rotation that takes the one to the other, so a turn's arrows run as its layer does. A half turn
/// goes round the side that is nearer to `eye`. Two centres are joined by the shortest way.
std::vector<RoutePoint> route_between(Facet from, Facet to, glm::vec3 eye);

}  // namespace rubik::app
