#pragma once

#include "render/part_library.h"
#include "render/program.h"
#include "rubik/geometry/scene.h"

namespace rubik::render {

/// Draws the puzzle.
class PartPass {
 public:
  /// `shift` moves the picture by a fraction of a pixel.
  void draw(const geometry::Scene& scene, geometry::Detail detail, glm::vec2 shift);

 private:
  void dress(const geometry::Scene& scene, const GpuPart& part) const;

  Program program_{"part.vert", "part.frag"};
  PartLibrary library_;
};

}  // namespace rubik::render
