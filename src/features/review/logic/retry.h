// A new try at a step of a solve.
#pragma once

#include <optional>
#include <string>

#include "features/review/logic/solve_recorder.h"
#include "review/review.h"

namespace rubik::app {

struct Effort {
  int turns = 0;
  /// Until the first turn; and from that to the last.
  play::Milliseconds looking = 0;
  play::Milliseconds turning = 0;
};

struct Retry {
  std::size_t step = 0;
  /// The move of the solve from which it starts.
  std::size_t begin = 0;
  /// Once the step is done.
  std::optional<Effort> result;
};

/// Empty until `made` has achieved what the step did.
std::optional<Effort> effort_if_done(const review::Review& review, const Retry& retry,
                                     const RecordedSolve& made);
/// What the solve itself took from there.
Effort effort_in_solve(const review::Review& review, const Retry& retry);

struct Verdict {
  /// "3 turns fewer".
  std::string headline;
  /// Whole sentences.
  std::string details;
  Tone tone = Tone::Plain;
};

/// What is to be done, or else how the try compares.
Verdict verdict_on(const review::Review& review, const Retry& retry);

}  // namespace rubik::app
