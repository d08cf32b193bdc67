#pragma once

#include "render/gl_object.h"

namespace rubik::render {

/// The two generated textures of brushed metal: the room that it reflects, and its scratches.
class Studio {
 public:
  static constexpr int kRoomUnit = 1;
  static constexpr int kGrainUnit = 2;

  /// The scratches are finer than a pixel, so they speckle unless they are mipmapped or the picture
  /// is an average of several passes.
  explicit Studio(bool mipmapped);

  /// Leaves texture unit 0 active.
  void bind() const;

 private:
  Texture room_;
  Texture grain_;
};

}  // namespace rubik::render
