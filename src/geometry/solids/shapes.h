// Each kind of part in one standard place. An `extent` is how far the outer faces lie from the
// middle of the core.
#pragma once

#include "geometry/solids/dimensions.h"

namespace rubik::geometry {

/// See Part.
struct Shape {
  Mesh mesh;
  Mesh neck;
};

/// Towards +x, +y and +z.
Shape corner_shape(const Dimensions& size, const Division& division, glm::vec3 extent);
/// Towards +x and +y.
Shape edge_shape(const Dimensions& size, const Division& division, glm::vec3 extent);

/// This and the rest but the core lie along +z.
Mesh cap_shape(const Dimensions& size, const Division& division, glm::vec3 extent);
Mesh shaft_shape(const Dimensions& size, const Division& division);
Mesh screw_shape(const Dimensions& size, const Division& division);
Mesh spring_shape(const Dimensions& size, const Division& division);
Mesh core_shape(const Dimensions& size, const Division& division);

}  // namespace rubik::geometry
