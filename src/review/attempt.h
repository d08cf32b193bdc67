// A solve as it was made, finished or not.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "rubik/core/cube.h"
#include "rubik/play/timer.h"

namespace rubik::review {

using play::Milliseconds;

/// A longer solve is not reviewed.
inline constexpr std::size_t kMostMoves = 10'000;

struct Attempt {
  Cube start;
  Moves moves;
  /// When each move was made, never earlier than the one before; empty if that is not known.
  std::vector<Milliseconds> times;

  bool is_timed() const { return !times.empty(); }
  std::span<const Move> between(std::size_t begin, std::size_t end) const {
    return std::span{moves}.subspan(begin, end - begin);
  }
  /// The clock once `count` moves are made.
  Milliseconds time_after(std::size_t count) const {
    return count == 0 || times.empty() ? 0 : times[count - 1];
  }
  /// The first move from `begin` on that is not a rotation, or the number of moves.
  std::size_t next_turn(std::size_t begin) const;

  friend bool operator==(const Attempt&, const Attempt&) = default;
};

/// It is untimed if the clock never moves.
Attempt attempt_of(const Cube& start, std::span<const play::TimedTurn> turns);

/// As a timed solve counts them: in STM, with R R taken as R2.
int count_turns(std::span<const Move> moves);

}  // namespace rubik::review
