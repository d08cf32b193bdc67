#pragma once

#include <cstdint>

#include "render/gl_object.h"
#include "rubik/geometry/parts.h"

namespace rubik::render {

/// What to draw of a part. A foot alone is closed with its neck.
enum class Portion : std::uint8_t { Whole, Body, Foot };

class GpuMesh {
 public:
  explicit GpuMesh(const geometry::Part& part);

  void draw(Portion portion) const;

 private:
  VertexArray layout_;
  Buffer vertices_;
  Buffer indices_;
  /// The indices are those of the body, the foot and the neck, in that order.
  GLsizei body_end_ = 0;
  GLsizei foot_end_ = 0;
  GLsizei neck_end_ = 0;
};

}  // namespace rubik::render
