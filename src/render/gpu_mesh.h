#pragma once

#include "render/gl_object.h"
#include "rubik/geometry/parts.h"

namespace rubik::render {

class GpuMesh {
 public:
  explicit GpuMesh(const geometry::Mesh& mesh);

  void draw() const;

 private:
  VertexArray layout_;
  Buffer vertices_;
  Buffer indices_;
  GLsizei index_count_;
};

}  // namespace rubik::render
