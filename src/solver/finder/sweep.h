// One sweep, on several threads.
#pragma once

#include <functional>

#include "solver/finder/walker.h"

namespace rubik::solver::finder {

/// About how many look-ups it takes with filters to `depth`.
double cost_of(const Sweep& sweep, int depth);

/// Reports the solutions in the order of their letters, one at a time, for as long as `found`
/// returns true. Returns false if that or the deadline ended it early.
bool run(const Sweep& sweep, const Work& work, const std::function<bool(const Path&)>& found);

}  // namespace rubik::solver::finder
