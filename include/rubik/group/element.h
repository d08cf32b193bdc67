// Elements of the group, and the ways of writing them. Products act from right to left: in R U,
// U is turned first.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

#include "rubik/core/move.h"
#include "rubik/core/permutation.h"

namespace rubik::group {

/// For each side, by its index, the side to which its centre goes.
using Centres = std::array<Face, 6>;

struct Element {
  /// Where the facets go in space, whether or not the centres go along: M moves eight.
  Permutation permutation;
  /// An expression for it in the calculator's language, or empty.
  std::string label;
  /// Turns that produce it, in the order in which they are played, if a few are known.
  std::optional<Moves> turns;
  /// Slices, wide turns and rotations move them.
  Centres centres = kFaces;
};

/// "(5 24 42 15)(6 27 41 12)", or "()" for the identity.
std::string cycle_text(const Permutation& permutation);

/// Turns in playing order as a product: R U' F2 is "F^2 U^-1 R", and no turn is "E". Any layer but
/// a face is written as alg("M").
std::string product_text(std::span<const Move> turns);

bool is_odd(const Permutation& permutation);

/// Which corners and edges cycle, twist and flip, joined by "; ". Empty if it breaks a piece.
std::optional<std::string> effect_on_pieces(const Permutation& permutation);

/// Why no turns produce the permutation; empty if some do.
std::optional<std::string> why_unreachable(const Permutation& permutation);

}  // namespace rubik::group
