#include "render/part_library.h"

#include "rubik/geometry/tiles.h"

namespace rubik::render {

const std::vector<GpuPart>& PartLibrary::parts(geometry::Puzzle puzzle, geometry::Detail detail,
                                               bool floating) {
  std::vector<GpuPart>& set = sets_[{puzzle, detail, floating}];
  if (set.empty()) {
    for (const geometry::Part& part :
         floating ? geometry::build_tiles(puzzle) : geometry::build_parts(puzzle, detail)) {
      set.push_back({{part.kind, part.home}, GpuMesh{part}});
    }
  }
  return set;
}

}  // namespace rubik::render
