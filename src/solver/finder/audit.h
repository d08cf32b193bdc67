#pragma once

#include <optional>

#include "solver/finder/plan.h"

namespace rubik::solver::finder {

/// The first of the plan's patterns that the solution reaches. It is played on a Cube, whose turns
/// share no code with the search.
std::optional<std::size_t> pattern_reached(const Question& question, const Plan& plan,
                                           const Solution& solution);

/// Whether it reaches one before its end, on either side, in any order of its commuting turns.
bool passes_through_goal(const Plan& plan, const Solution& solution);

}  // namespace rubik::solver::finder
