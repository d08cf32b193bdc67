// The least that a search must keep track of to know whether a pattern is matched.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solver/finder/wanted.h"

namespace rubik::solver::finder {

/// A piece that matters, with a mark on it.
struct Token {
  Spot home = 0;
  /// Tokens that may stand in for each other share one, and are neighbours in a list.
  std::uint8_t label = 0;
  /// Whether it matters how it is turned.
  bool is_oriented = false;
  SpotSet allowed = 0;

  Kind kind() const { return kind_of(home); }
};

using Tokens = std::vector<Token>;
/// Where each token is.
using Arrangement = std::array<Spot, kPieceCount>;

/// `wanted` must be tight. Pieces that only fill the places left by the others are left out.
Tokens tokens_of(const Wanted& wanted);
/// Whether they differ at most in what is allowed.
bool are_alike(const Tokens& a, const Tokens& b);

/// The arrangements in which every token is where it is allowed, less those that differ only in
/// what does not matter. Some may be beyond any turns.
double count_goals(const Tokens& tokens);
std::vector<Arrangement> list_goals(const Tokens& tokens);

}  // namespace rubik::solver::finder
