#pragma once

#include "render/gl_object.h"
#include "render/program.h"
#include "rubik/geometry/scene.h"

namespace rubik::render {

/// Fills the viewport with the gradient and the shadow.
class BackdropPass {
 public:
  void draw(const geometry::Scene& scene) const;

 private:
  Program program_{"screen.vert", "backdrop.frag"};
  VertexArray no_attributes_;
};

}  // namespace rubik::render
