#include "review/attempt.h"

#include <algorithm>

namespace rubik::review {

std::size_t Attempt::next_turn(std::size_t begin) const {
  while (begin < moves.size() && is_rotation(moves[begin])) ++begin;
  return begin;
}

Attempt attempt_of(const Cube& start, std::span<const play::TimedTurn> turns) {
  Attempt attempt{.start = start};
  Milliseconds clock = 0;
  for (const play::TimedTurn& turn : turns) {
    clock = std::max(clock, turn.at);
    attempt.moves.push_back(turn.move);
    attempt.times.push_back(clock);
  }
  if (clock == 0) attempt.times.clear();
  return attempt;
}

int count_turns(std::span<const Move> moves) {
  play::Solve solve;
  for (const Move move : moves) solve.turns.push_back({move});
  return static_cast<int>(solve.turn_count());
}

}  // namespace rubik::review
