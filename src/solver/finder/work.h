#pragma once

#include <functional>

#include "solver/shared/deadline.h"

namespace rubik::solver::finder {

/// How to run a long piece of the finder's work.
struct Work {
  unsigned threads = 1;
  Deadline deadline;
  /// Called often, on the calling thread, with the share that is done.
  std::function<void(double)> report;
};

/// Less than this many look-ups is not worth sharing among threads, nor reporting on.
inline constexpr double kBriefWork = 200'000;

}  // namespace rubik::solver::finder
