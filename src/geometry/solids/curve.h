// The curves along which a solid's patches meet. Both patches are given the very same points, which
// is what makes a mesh closed.
#pragma once

#include <glm/vec3.hpp>

#include <initializer_list>
#include <vector>

namespace rubik::geometry {

/// A closed curve repeats its first point at the end.
using Curve = std::vector<glm::vec3>;

/// Axes are numbered 0, 1 and 2 for x, y and z.
glm::vec3 unit_along(int axis);

/// `point`, moved along `axis` to the sphere about the origin.
glm::vec3 raised_to_sphere(glm::vec3 point, int axis, float radius);

/// The shorter arc between two points of a circle that goes round `axis`.
Curve arc_about(int axis, glm::vec3 from, glm::vec3 to, int segments);

/// The shortest way between two points of a sphere about the origin.
Curve great_arc(glm::vec3 from, glm::vec3 to, int segments);

/// Anticlockwise round the z axis, from the diagonal x = y.
Curve circle(float radius, float z, int segments);

Curve reversed(Curve curve);

/// End to end. A point at which one stops and the next starts is kept once.
Curve joined(std::initializer_list<Curve> curves);

}  // namespace rubik::geometry
