// Cuts the search for the solutions of one length into parts that can be searched apart.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/optimal/axial.h"

namespace rubik::solver {

/// The solutions that begin with `start` and finish with `end`, and have `remaining` turns between.
struct Subtree {
  /// What those turns have to solve.
  Cubies position;
  int remaining = 0;
  /// The axes of the first and the last of them.
  unsigned first_axis = 0;
  unsigned last_axis = 0;
  std::vector<Axial> start;
  std::vector<Axial> end;
};

struct Cutting {
  Metric metric = Metric::HalfTurn;
  /// A subtree with no more turns remaining than this is not cut. At least 8.
  int least_remaining = 8;
  /// Nor is any, once there are this many.
  std::size_t enough = 2000;
  /// Of the subtrees that a symmetry of the position makes alike, keep one. That includes the
  /// symmetries that take it to its inverse, and so reverse its solutions.
  bool up_to_symmetry = true;
};

/// The largest come first. `length` is at least 1.
std::vector<Subtree> subtrees_of(const Cubies& position, int length, const Cutting& cutting);

}  // namespace rubik::solver
