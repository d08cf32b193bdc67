// How far a position is solved. Positions are Cube::facets(), about fixed centres, so that neither
// the way the cube is held nor slices and wide turns matter.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "rubik/core/cube.h"

namespace rubik::review {

enum class Stage : std::uint8_t {
  Cross,
  Pair,
  Oll,
  Pll,
  // Of other methods.
  FirstLayer,
  SecondLayer,
  FirstTwoLayers,
  LastLayer,
  EoLine,
  FirstBlock,
  SecondBlock,
  Cmll,
  LastSixEdges,
  /// All of a solve that has no steps.
  Whole,
};

/// The centres on which a solve is built.
struct Footing {
  /// That of the cross, or of the first layer.
  Face base = Face::D;
  /// That of Roux's first block, or one at an end of ZZ's line.
  Face side = Face::F;
};

struct Target {
  Stage stage = Stage::Whole;
  /// How many pairs are in, for the cross and a pair.
  int pairs = 0;
};

bool is_reached(Target target, Footing footing, const Permutation& position);

/// The clockwise quarter turns of `base`, 0 to 3, after which its cross is solved.
std::optional<int> cross_offset(Face base, const Permutation& position);
/// After those turns, if there are any.
Permutation with_cross_aligned(Face base, const Permutation& position);

/// The homes of the edges that belong beside `base` in the middle layer. They name the slots.
std::vector<Cell> slots_of(Face base);
std::vector<Cell> cross_edges(Face base);
/// The slots that hold their corner and their edge.
std::vector<Cell> solved_slots(Face base, const Permutation& position);
int solved_base_corners(Face base, const Permutation& position);

struct SolvedPieces {
  int corners = 0;
  int edges = 0;
};
SolvedPieces solved_pieces(const Permutation& position);

/// Whether turning `face` and its opposite would solve all corners.
bool are_corners_solved_in_layers(Face face, const Permutation& position);

/// Whether every edge can be solved without a quarter turn of `face` or its opposite.
bool are_edges_oriented(Face face, const Permutation& position);

}  // namespace rubik::review
