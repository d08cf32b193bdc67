// A solve's steps, cases and pauses, and what cost it most. docs/review.md describes it.
#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "review/split.h"
#include "tutor/methods/cfop/cases.h"

namespace rubik::review {

using tutor::cfop::Case;

/// A pair, or one of the algorithms of a last layer's step.
struct Look {
  std::size_t begin = 0;
  /// Null if it is none of the cases.
  const Case* which = nullptr;
};

struct StepDetails {
  int turns = 0;
  Milliseconds time = 0;
  /// The part of `time` before its first turn.
  Milliseconds recognition = 0;
  /// The one that the whole step met, if any.
  const Case* which = nullptr;
  /// For a last layer's step that took several algorithms.
  std::vector<Look> looks;
  /// The home of the edge, for a step that put in one pair.
  std::optional<Cell> slot;
  /// It ended with the cross turned away from the centres.
  bool is_misaligned = false;
};

struct Pause {
  /// The turn that ended it.
  std::size_t move = 0;
  Milliseconds from = 0;
  Milliseconds to = 0;
};

struct Finding {
  enum class Kind : std::uint8_t {
    Pause,
    /// `better` achieves what the step did.
    Shorter,
    /// `better`, which may be empty, leaves the cube just as the moves did.
    Waste,
  };

  Kind kind = Kind::Pause;
  std::size_t step = 0;
  /// The moves that it is about. Those of a pause are its rotations and the turn that ended it.
  std::size_t begin = 0;
  std::size_t end = 0;
  /// From the cube as it was held at `begin`. It has been applied and checked.
  Moves better;
  /// Whether that is the algorithm of `which`, and not the result of a search.
  bool is_algorithm = false;
  /// Whether it does both OLL and PLL.
  bool ends_solve = false;
  const Case* which = nullptr;
  int turns_lost = 0;
  /// An estimate: those turns at the solve's own pace, or what a pause took beyond one turn.
  Milliseconds time_lost = 0;
};

struct Review {
  Attempt attempt;
  Split split;
  /// For each of the split's steps.
  std::vector<StepDetails> details;
  std::vector<Pause> pauses;
  /// The costliest first. No turn or pause is counted in two of them.
  std::vector<Finding> findings;
  bool is_solved = false;
  int turns = 0;
  /// After inspection.
  int rotations = 0;

  Milliseconds time() const { return attempt.time_after(attempt.moves.size()); }
  Cube cube_after(std::size_t moves) const {
    return attempt.start.after(attempt.between(0, moves));
  }
};

/// How many findings are worth a reader's attention at first.
inline constexpr std::size_t kMainFindings = 3;

/// The attempt must have a turn, and at most kMostMoves. If it is stopped, findings are missing.
Review review_of(Attempt attempt, const tutor::cfop::Algorithms& algorithms = {},
                 const std::stop_token& stop = {});

}  // namespace rubik::review
