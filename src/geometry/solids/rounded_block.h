#pragma once

#include <array>
#include <vector>

#include "geometry/solids/mesh_builder.h"

namespace rubik::geometry {

/// One of a box's six faces.
struct BoxSide {
  int axis = 0;
  bool high = false;

  glm::vec3 normal() const { return unit_along(axis) * (high ? 1.0F : -1.0F); }
};

/// The part of a piece that is a box with rounded edges. Corners that touch no outer face are
/// lost to the shell's sphere, and the rounding of an edge that leads to one tapers to a point.
class RoundedBlock {
 public:
  /// A corner's number has bit n set if it lies on the high side of axis n. Those with any bit of
  /// `outer_axes` are kept.
  RoundedBlock(const Box& box, unsigned outer_axes, int segments);
  /// Keeps all eight corners.
  RoundedBlock(const Box& box, int segments);

  /// The kept corners, and the edges between them.
  void add_fillets(MeshBuilder& builder) const;
  /// The four points, in order, of a side that has all its corners.
  Curve outline(BoxSide side) const;
  void add_face(MeshBuilder& builder, BoxSide side) const;
  /// A side that ends on the sphere, along `hem`.
  void add_wall(MeshBuilder& builder, BoxSide side, Curve hem) const;

 private:
  using Steps = std::array<int, 3>;

  void round_corner(unsigned corner);
  bool is_kept(unsigned corner) const { return !corners_[corner].empty(); }
  /// `steps` count towards each axis, and add up to the number of segments.
  const Vertex& at(unsigned corner, Steps steps) const;
  glm::vec3 on_side(unsigned corner, int axis) const;
  /// The quarter circle at which the edge along `axis` leaves the corner.
  std::vector<Vertex> quarter(unsigned corner, int axis) const;
  void add_corner(MeshBuilder& builder, unsigned corner) const;
  void add_taper(MeshBuilder& builder, unsigned corner, int axis, glm::vec3 tip) const;

  Box box_;
  int segments_;
  std::array<std::vector<Vertex>, 8> corners_;
};

}  // namespace rubik::geometry
