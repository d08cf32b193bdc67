// A button for each quarter turn, under its letter.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "widgets/panel.h"

namespace rubik::app {

inline Move first_quarter(Move move) {
  return move.quarter_turns % 2 == 0 ? Move{move.layer, 1} : move;
}

/// Such as "Shift+G", or empty. A half turn has the key of its first quarter.
std::string bound_key_for(const Context& context, Move move);

struct TurnPad {
  /// The faces and rotations always have buttons, and so does any other layer among these.
  Moves needed;
  std::optional<Move> lit;
  /// The key of a quarter turn, or empty.
  std::function<std::string(Move)> key_for;
  /// What a turn does, in words.
  std::function<std::string(Move)> describe;

  /// In logical pixels.
  float height() const;
  void draw(Context& context) const;
};

}  // namespace rubik::app
