// What `find` does with a cube, or a batch of them.
#pragma once

#include "cli/input.h"
#include "cli/solving/search_context.h"
#include "rubik/notation/state.h"

namespace rubik::cli {

struct FindTask {
  /// Its cube is replaced.
  solver::Question question;
  /// Only the limits.
  solver::FindRequest request;
};

/// Prints each solution as it comes.
Status find_one(Console& console, const Cube& cube, const FindTask& task, SearchContext& context);

/// The same for each state or scramble in `input`.
Status find_batch(Console& console, const Input& input, const notation::StateOptions& options,
                  const FindTask& task, SearchContext& context);

}  // namespace rubik::cli
