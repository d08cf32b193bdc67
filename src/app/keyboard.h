#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "control/input.h"

namespace rubik::app {

control::Modifiers modifiers_of(int glfw_modifiers);

/// What the user's layout puts on the key that a US keyboard labels `place`.
std::string key_legend(std::string_view place);

/// GLFW reports a key and the character that it types one after the other; this joins them.
class Keyboard {
 public:
  explicit Keyboard(std::function<void(control::KeyPress)> deliver)
      : deliver_(std::move(deliver)) {}

  void on_key(int key, int action, int modifiers);
  void on_character(char32_t character);
  /// Delivers a key that typed nothing. Call it before any other event, and after the last.
  void flush();

 private:
  std::function<void(control::KeyPress)> deliver_;
  std::optional<control::KeyPress> waiting_;
  control::KeyPress last_typed_;
};

}  // namespace rubik::app
