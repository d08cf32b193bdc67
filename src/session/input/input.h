// What the user does, free of any window library. Positions are in the picture's pixels.
#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <string>

namespace rubik::app {

struct Modifiers {
  bool control = false;
  bool shift = false;
  bool alt = false;
};

struct KeyPress {
  /// "F1", "Left", "Space", "Enter", "Esc", "Tab", "Backspace" and so on, or the capital that the
  /// user's layout puts on the key.
  std::string key;
  /// For a key that types: what a US keyboard has in its place, such as "Q" or ";".
  std::string place;
  /// What it typed, in UTF-8.
  std::string text;
  Modifiers modifiers;
  bool is_repeat = false;
  /// On a layout with no Latin letters: what it would have typed on a US keyboard.
  std::string us_text;

  /// What it typed as far as commands go, which are named by Latin letters.
  const std::string& character() const { return us_text.empty() ? text : us_text; }
  bool typed() const { return !character().empty() && character() != " "; }

  /// As key bindings name it: "o", "O", "F1", "Ctrl+Shift+Z". Empty for a key that only went into
  /// composing a character.
  std::string chord() const {
    if (typed()) return character();
    if (key.empty() || (key.size() == 1 && !modifiers.control && !modifiers.alt)) return {};
    return std::string{modifiers.control ? "Ctrl+" : ""} + (modifiers.alt ? "Alt+" : "") +
           (modifiers.shift ? "Shift+" : "") + key;
  }
};

/// Any key going down or up, Shift too; a repeat is neither. A KeyPress may follow one that goes
/// down.
struct KeyEdge {
  enum class Kind : std::uint8_t {
    Down,
    Up,
    /// The window has lost the keyboard, and will not see the key come up.
    Lost,
  };

  Kind kind = Kind::Down;
  /// Tells it from the other keys.
  int code = 0;
  /// When it happened, however much later it is delivered: in milliseconds, from any start.
  std::int64_t stamp = 0;
  /// As KeyPress names it.
  std::string key;
};

enum class MouseButton : std::uint8_t { Left, Right, Middle };

struct PointerEvent {
  enum class Kind : std::uint8_t { Move, Press, Release, Wheel };

  Kind kind = Kind::Move;
  glm::vec2 position{0};
  MouseButton button = MouseButton::Left;
  /// Notches; y is positive away from the user.
  glm::vec2 wheel{0};
  Modifiers modifiers;
};

}  // namespace rubik::app
