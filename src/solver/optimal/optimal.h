// One pass of iterative deepening, on several threads.
#pragma once

#include <functional>
#include <optional>

#include "solver/optimal/walker.h"
#include "solver/shared/deadline.h"

namespace rubik::solver {

struct PassOptions {
  /// 0 for every core.
  unsigned threads = 1;
  Deadline deadline;
  /// Called on the calling thread, about ten times a second, with the share that is done.
  std::function<void(double)> on_progress;
};

struct PassResult {
  /// The same one for any number of threads.
  std::optional<Turns> solution;
  /// The deadline expired, so the lack of a solution proves nothing.
  bool interrupted = false;
  SearchCounts counts;
};

/// How many times longer a pass takes for each further turn.
constexpr double growth_per_turn(Metric metric) {
  return metric == Metric::HalfTurn ? 13.35 : 9.37;
}

/// Looks for a solution of exactly `length` turns.
PassResult search_length(const Cubies& position, int length, const SearchTools& tools,
                         const PassOptions& options = {});

/// Calls `found`, one call at a time and in the same order for any number of threads, with every
/// solution of exactly `length` turns, until it returns false.
PassResult search_all(const Cubies& position, int length, const SearchTools& tools,
                      const PassOptions& options, const OnSolution& found);

}  // namespace rubik::solver
