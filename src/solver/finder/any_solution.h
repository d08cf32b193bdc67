#pragma once

#include <optional>

#include "solver/finder/plan.h"

namespace rubik::solver::finder {

/// At once, and seldom the shortest: the group gives a whole cube that meets the goal, and the fast
/// solver a way to it. Empty unless all six faces may turn, or if that leaves a centre wrong.
std::optional<Solution> any_solution(const Question& question, const Plan& plan);

}  // namespace rubik::solver::finder
