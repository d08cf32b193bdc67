// The teacher's steps, as `solve --method beginner` prints them.
#pragma once

#include <string>
#include <vector>

#include "cli/console.h"
#include "rubik/tutor/words.h"

namespace rubik::cli {

struct BeginnerSolution {
  /// All the turns, those of the whole cube among them.
  Moves moves;
  std::vector<tutor::Step> steps;
  tutor::Wording wording;

  /// "R U R' // explanation" for each step.
  std::vector<std::string> lines() const;
  /// An array with an object for each step.
  Json steps_as_json() const;
};

/// `position` must be solvable.
BeginnerSolution solve_as_beginner(const Permutation& position, const tutor::Wording& wording);

}  // namespace rubik::cli
