// Questions about triangle meshes, answered from the triangles alone.
#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <string>
#include <vector>

#include "rubik/geometry/parts.h"

namespace rubik::geometry {

using Triangle = std::array<glm::vec3, 3>;
using Triangles = std::vector<Triangle>;

Triangles triangles_of(const Mesh& mesh);

/// Empty if the triangles are one closed surface, each edge walked once in each direction.
std::string why_not_closed(const Triangles& triangles);

/// Negative if they are wound inside out.
double volume_of(const Triangles& triangles);

/// A closed surface, arranged for finding what touches it.
class Solid {
 public:
  explicit Solid(Triangles triangles);

  /// Whether the two share any point, once `other` is moved by `placement`.
  bool meets(const Solid& other, const glm::mat4& placement = glm::mat4{1}) const;
  bool contains(glm::vec3 point) const;
  bool crosses_itself() const;

 private:
  struct Node {
    Box bounds;
    std::size_t begin = 0;
    std::size_t end = 0;
    /// Zero in a leaf. The first child follows its parent.
    std::size_t second_child = 0;
  };

  void split(std::size_t begin, std::size_t end);
  bool crosses(const Triangle& triangle, const Box& bounds, std::size_t node) const;
  bool crosses(const Solid& other, const glm::mat4& placement, std::size_t other_node) const;
  bool reaches(const Box& bounds, std::size_t node) const;

  Triangles triangles_;
  std::vector<Node> nodes_;
};

}  // namespace rubik::geometry
