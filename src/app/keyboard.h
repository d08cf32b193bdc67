#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "platform/desktop/input_method.h"
#include "platform/desktop/key_clock.h"
#include "session/input/key_joiner.h"

namespace rubik::app {

Modifiers modifiers_of(int glfw_modifiers);

/// What the user's layout puts on the key that a US keyboard labels `place`.
std::string key_legend(std::string_view place);

/// Makes presses of what GLFW and the input method report.
class Keyboard {
 public:
  Keyboard(GLFWwindow* window, std::function<void(KeyPress)> deliver,
           std::function<void(KeyEdge)> deliver_edge);

  /// A window that has lost the focus is told that its keys have come up.
  void on_key(int key, int scancode, int action, int modifiers, bool has_lost_focus);
  void on_character(char32_t character);
  /// Delivers the last key. Call it before any other event, and after the last.
  void flush() { joiner_.flush(); }

  platform::KeyClock& clock() { return *clock_; }
  platform::InputMethod& input_method() { return *input_method_; }

 private:
  void on_output(const platform::InputMethod::Output& output);

  KeyJoiner joiner_;
  std::function<void(KeyEdge)> deliver_edge_;
  std::unique_ptr<platform::KeyClock> clock_ = platform::make_key_clock();
  std::unique_ptr<platform::InputMethod> input_method_;
  /// Whether the characters that GLFW reports next are those of a key that the input method took.
  bool is_key_taken_ = false;
  /// The scancode of the key that is being held down, if it has begun to repeat.
  int repeating_ = 0;
};

}  // namespace rubik::app
