#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "geometry/solids/curve.h"
#include "rubik/geometry/parts.h"

namespace rubik::geometry {

/// Which side of a spherical patch is open air.
enum class Facing : std::int8_t { Inward = -1, Outward = 1 };

/// Collects the patches of one solid. Each triangle is wound to agree with its normals, so the
/// curves may run either way.
class MeshBuilder {
 public:
  /// For the patches that follow.
  void set_surface(Surface surface) { surface_ = surface; }

  std::uint32_t vertex(glm::vec3 position, glm::vec3 normal);
  /// Left out if two corners coincide, so that a patch may narrow to a point.
  void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);
  /// Covers the latest `rows` times `columns` vertices.
  void grid(std::size_t rows, std::size_t columns);

  /// A flat polygon that does not cross itself.
  void flat(Curve outline, glm::vec3 normal);
  /// A patch of a sphere about the origin. `left` and `right` run from the ends of `first` to the
  /// ends of `last`.
  void spherical(const Curve& first, const Curve& last, const Curve& left, const Curve& right,
                 Facing facing);
  /// The band of such a sphere between two closed curves.
  void spherical_ring(const Curve& first, const Curve& last, int rows, Facing facing);
  /// Cones between successive circles round the z axis. The solid is on the left of a profile that
  /// is drawn with the radius to the right and z upward.
  void lathe(std::span<const Curve> circles);

  /// Leaves the builder empty.
  Mesh take() { return std::exchange(mesh_, {}); }

 private:
  Mesh mesh_;
  Surface surface_ = Surface::Body;
};

}  // namespace rubik::geometry
