#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "render/gpu_mesh.h"

namespace rubik::render {

struct GpuPart {
  geometry::PartId id;
  GpuMesh mesh;
};

/// Meshes on the graphics card, each set built when it is first drawn.
class PartLibrary {
 public:
  /// With `floating`, one flat tile for each sticker instead of the mechanism.
  const std::vector<GpuPart>& parts(geometry::Puzzle puzzle, geometry::Detail detail,
                                    bool floating);

 private:
  std::map<std::tuple<geometry::Puzzle, geometry::Detail, bool>, std::vector<GpuPart>> sets_;
};

}  // namespace rubik::render
