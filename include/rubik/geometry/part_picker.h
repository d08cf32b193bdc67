#pragma once

#include <optional>
#include <vector>

#include "rubik/geometry/scene.h"

namespace rubik::geometry {

struct PartHit {
  PartId part;
  Surface surface = Surface::Body;
  /// On the face that a cutaway has left.
  bool is_cut = false;

  friend bool operator==(const PartHit&, const PartHit&) = default;
};

struct Ball {
  glm::vec3 centre{0};
  float radius = 0;
};

/// Finds parts by their triangles, where pick() knows only the blocks' boxes.
class PartPicker {
 public:
  explicit PartPicker(Puzzle puzzle);

  Puzzle puzzle() const { return puzzle_; }
  /// The first thing that is seen along `ray`. It looks through what is more glass than solid.
  std::optional<PartHit> pick(const Scene& scene, const Ray& ray) const;
  /// Holds the part, in its place in the solved puzzle.
  Ball bounds(PartId part) const { return bounds_[part_index(part)]; }

 private:
  Puzzle puzzle_;
  std::vector<Part> parts_;
  std::vector<Ball> bounds_;
};

}  // namespace rubik::geometry
