// From a question to the searches that answer it, or to the reason why none can.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rubik/core/result.h"
#include "solver/finder/reach.h"

namespace rubik::solver::finder {

enum class Direction : std::uint8_t {
  /// From the cube to the goal.
  Forwards,
  /// From the goal to the cube. A half-painted goal may be met by billions of arrangements of the
  /// pieces, when there are only a few ways to choose pieces for its painted places.
  Backwards,
  /// From the cube's inverse, for NISS.
  OnInverse,
};

/// The patterns that one search can look for together.
struct Aim {
  Direction direction = Direction::Forwards;
  Position start{};
  /// Indexes into Plan::patterns, and the tokens of each.
  std::vector<std::size_t> members;
  std::vector<Tokens> tokens;
};

struct Plan {
  /// Names the pieces: this, followed by the position of the question's cube, is `start`.
  Position naming{};
  Position start{};
  /// With the ways in which the cube may end rotated, and without those that cannot be reached.
  std::vector<Wanted> patterns;
  /// Together they have each pattern once, and with NISS once more on the inverse.
  std::vector<Aim> aims;
  bool is_niss = false;
};

Result<Plan, std::string> plan_for(const Question& question, const Alphabet& alphabet,
                                   Subgroup& subgroup);

/// If the plan is to bring the whole cube to one position, with every face turn and no other: the
/// position that the same turns would solve.
std::optional<Permutation> as_plain_solve(const Plan& plan, const Alphabet& alphabet);

}  // namespace rubik::solver::finder
