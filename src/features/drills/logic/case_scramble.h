#pragma once

#include <stop_token>

#include "rubik/core/random.h"
#include "rubik/solver/table.h"

namespace rubik::app {

/// Face turns that lead to `position`, and give it away neither by their number nor by being its
/// algorithm backwards. It searches, so it belongs in a job.
Moves disguised_scramble(const Permutation& position, Random& random, solver::TableSource& tables,
                         const std::stop_token& stop = {});

}  // namespace rubik::app
