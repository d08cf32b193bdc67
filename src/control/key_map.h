// Which key does what.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "control/action.h"
#include "control/input.h"
#include "control/settings.h"
#include "rubik/core/cube.h"

namespace rubik::control {

/// Turns the face whose centre has this colour, wherever that is.
struct ColourTurn {
  Colour colour = Colour::White;
  int quarter_turns = 1;

  Move on(const Cube& cube, const Scheme& scheme) const {
    return turn(cube.side_of(scheme.centre_of(colour)), quarter_turns);
  }
};

using Command = std::variant<Action, Move, ColourTurn>;

struct Binding {
  /// Its name in the settings file.
  std::string id;
  std::string label;
  Command command;
  /// Chords, or in speedcuber mode places on a US keyboard.
  std::vector<std::string> usual_keys;
  /// Empty for an action, which works in every mode.
  std::optional<KeyMode> mode;
};

class KeyMap {
 public:
  explicit KeyMap(const Settings& settings) : settings_(settings) {}

  /// The actions in the order of Action, then the turns of each mode.
  static std::span<const Binding> bindings();
  static const Binding& binding_of(Action action);
  /// How `press` would be written as a key of `binding`; empty if it cannot be one.
  static std::string key_for(const Binding& binding, const KeyPress& press);

  /// In speedcuber mode a turn hides an action on the same key, except for stepping a macro that
  /// waits.
  std::optional<Command> command_for(const KeyPress& press, bool macro_waits) const;

  std::span<const std::string> keys_of(const Binding& binding) const;
  /// Whether an action's key turns the cube instead, in the mode in force.
  bool is_hidden_by_turn(const std::string& chord) const;
  /// The key to print on a button: the first that works in the mode in force.
  std::string label_of(Action action) const;
  /// Another binding that can be in force together with this one and shares a key with it.
  const Binding* rival_of(const Binding& binding) const;

 private:
  const Binding* find(std::optional<KeyMode> mode, std::string_view key) const;

  const Settings& settings_;
};

}  // namespace rubik::control
