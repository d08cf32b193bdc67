#pragma once

#include <span>
#include <string>

#include "solver/finder/reach.h"

namespace rubik::solver::finder {

/// In plain words, why the moves take `start` to none of `patterns`.
std::string why_impossible(const Position& start, std::span<const Wanted> patterns,
                           const Alphabet& alphabet, Subgroup& subgroup);

}  // namespace rubik::solver::finder
