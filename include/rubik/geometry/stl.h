#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "rubik/geometry/parts.h"

namespace rubik::geometry {

/// One kind of part as a binary STL file. Each solid in it is closed and wound outward, and lies
/// where it does in the solved puzzle, in millimetres from the middle of the core.
struct StlFile {
  PartKind kind = PartKind::Core;
  /// "edge.stl", or "mirror-edge.stl".
  std::string name;
  std::string bytes;
  std::size_t triangles = 0;
  /// One if all parts of the kind are alike, else every one of them.
  std::size_t solids = 0;
  /// How many times a whole puzzle needs the file.
  std::size_t copies = 0;
};

/// A file for each of kPartKinds, in that order.
std::vector<StlFile> stl_files(Puzzle puzzle);

}  // namespace rubik::geometry
