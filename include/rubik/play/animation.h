#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>

#include "rubik/core/cube.h"

namespace rubik::play {

/// What to draw: a position, and perhaps a layer on its way to the next one.
struct Picture {
  Cube cube;
  std::optional<PartialTurn> turning;
};

/// The turns that have been made but not yet shown. It holds no cube: the picture is the true
/// state with these turns taken back, so it cannot drift.
class Animation {
 public:
  /// Shows `moves`, which have just been applied, at `seconds_per_turn`, or faster if there are
  /// very many. Whatever is still waiting is hurried, so the picture keeps up with fast fingers.
  void add(std::span<const Move> moves, double seconds_per_turn);
  /// Eases a layer that was let go at `released` onto `landed`, which has just been applied and
  /// may be a turn by nothing.
  void settle(PartialTurn released, int landed, double seconds_per_turn);
  void advance(double seconds);
  void finish() { waiting_.clear(); }

  /// Turns not yet wholly shown.
  std::size_t pending() const { return waiting_.size(); }
  Picture picture(const Cube& state) const;

 private:
  struct Entry {
    Move move;
    float from = 0;
    double seconds = 0;
    double progress = 0;
  };

  void hurry(double seconds_allowed);

  std::deque<Entry> waiting_;
};

}  // namespace rubik::play
