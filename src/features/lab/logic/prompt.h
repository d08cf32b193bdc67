#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "features/lab/logic/console.h"

namespace rubik::app {

/// The line being typed, and the walk through earlier ones.
class LabPrompt {
 public:
  explicit LabPrompt(LabConsole& console) : console_(console) {}

  std::string text;

  void submit();
  /// The line before (-1) or after (1) the one shown; past the newest comes what was being typed.
  std::optional<std::string> recall(int direction);

  /// One line is added to the text; several run at once, as in a terminal.
  void paste(std::string_view clipboard);
  /// For a text field that has pasted `clipboard` without its line ends: runs the lines as they
  /// were. False if the text holds no such paste.
  bool run_joined_lines(std::string_view clipboard);

  void ask_for_keyboard() { wants_keyboard_ = true; }
  bool take_keyboard() { return std::exchange(wants_keyboard_, false); }

 private:
  LabConsole& console_;
  std::string unfinished_;
  std::size_t lines_back_ = 0;
  /// At first too, for a window that opens on the Lab.
  bool wants_keyboard_ = true;
};

}  // namespace rubik::app
