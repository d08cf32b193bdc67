#include "rubik/geometry/parts.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>

#include <utility>

#include "geometry/solids/curve.h"
#include "geometry/solids/shapes.h"

namespace rubik::geometry {
namespace {

float outer_face(Puzzle puzzle, Face face) {
  constexpr std::array<float, 6> kMirrorLayerMillimetres{29, 17, 25, 9, 21, 13};
  return puzzle == Puzzle::Cube
             ? 3 * kBodyCut
             : kBodyCut + kMirrorLayerMillimetres[index(face)] / kMillimetresPerUnit;
}

/// The rotation that takes a shape from its standard place (see shapes.h) to `home`.
glm::mat3 standard_to_home(Cell home) {
  const glm::vec3 cell(home.x, home.y, home.z);
  std::vector<glm::vec3> outward;
  for (int axis = 0; axis < 3; ++axis) {
    if (cell[axis] != 0) outward.push_back(cell * unit_along(axis));
  }
  if (outward.size() == 1) {
    const glm::vec3 side{cell.z, cell.x, cell.y};
    return {side, glm::cross(cell, side), cell};
  }
  if (outward.size() == 3 && home.x * home.y * home.z < 0) std::swap(outward[0], outward[1]);
  return {outward[0], outward[1], glm::cross(outward[0], outward[1])};
}

Mesh rotated_mesh(Mesh mesh, const glm::mat3& rotation) {
  for (Vertex& vertex : mesh.vertices) {
    vertex.position = rotation * vertex.position;
    vertex.normal = rotation * vertex.normal;
  }
  return mesh;
}

/// The 6, 12 or 8 cells that lie in one, two or three faces.
std::vector<Cell> cells_in_faces(int faces) {
  std::vector<Cell> cells;
  for (int number = 0; number < 27; ++number) {
    const Cell cell{1 - number % 3, 1 - number / 9, 1 - number / 3 % 3};
    if (dot(cell, cell) == faces) cells.push_back(cell);
  }
  return cells;
}

class PartList {
 public:
  PartList(Puzzle puzzle, Detail detail)
      : puzzle_(puzzle), size_(dimensions_of(puzzle)), division_(division_of(detail)) {
    parts_.push_back({PartKind::Core, {}, core_shape(size_, division_)});
  }

  void add_on_each_axis(PartKind kind, Mesh (*shape)(const Dimensions&, const Division&)) {
    const Mesh mesh = shape(size_, division_);
    for (const Cell home : cells_in_faces(1)) {
      parts_.push_back({kind, home, rotated_mesh(mesh, standard_to_home(home))});
    }
  }

  void add_blocks(PartKind kind, int faces,
                  Mesh (*shape)(const Dimensions&, const Division&, glm::vec3)) {
    Mesh mesh;
    glm::vec3 built{};
    for (const Cell home : cells_in_faces(faces)) {
      const glm::mat3 rotation = standard_to_home(home);
      const Box box = block_box(puzzle_, home);
      const glm::vec3 extent = glm::max(box.low * rotation, box.high * rotation);
      if (extent != built) mesh = shape(size_, division_, extent);
      built = extent;
      parts_.push_back({kind, home, rotated_mesh(mesh, rotation)});
    }
  }

  std::vector<Part> take() { return std::move(parts_); }

 private:
  Puzzle puzzle_;
  Dimensions size_;
  Division division_;
  std::vector<Part> parts_;
};

}  // namespace

std::string_view name(PartKind kind) {
  constexpr std::array<std::string_view, kPartKindCount> kNames{"core",   "shaft", "cap",   "edge",
                                                                "corner", "screw", "spring"};
  return kNames[static_cast<std::size_t>(kind)];
}

std::vector<Part> build_parts(Puzzle puzzle, Detail detail) {
  PartList list(puzzle, detail);
  list.add_on_each_axis(PartKind::Shaft, shaft_shape);
  list.add_blocks(PartKind::Cap, 1, cap_shape);
  list.add_blocks(PartKind::Edge, 2, edge_shape);
  list.add_blocks(PartKind::Corner, 3, corner_shape);
  list.add_on_each_axis(PartKind::Screw, screw_shape);
  list.add_on_each_axis(PartKind::Spring, spring_shape);
  return list.take();
}

Box block_box(Puzzle puzzle, Cell home) {
  constexpr std::array<Face, 3> kHighFaces{Face::R, Face::U, Face::F};
  const std::array<int, 3> layers{home.x, home.y, home.z};
  Box box;
  for (int axis = 0; axis < 3; ++axis) {
    const Face high = kHighFaces[axis];
    const std::array<float, 4> planes{-outer_face(puzzle, opposite(high)), -kBodyCut, kBodyCut,
                                      outer_face(puzzle, high)};
    box.low[axis] = planes[layers[axis] + 1];
    box.high[axis] = planes[layers[axis] + 2];
  }
  return box;
}

}  // namespace rubik::geometry
