#pragma once

#include <set>

#include "ui/tab.h"

namespace rubik::ui {

/// Lists the keys in force and what the mouse does. A click on a key rebinds it.
class HelpDialog {
 public:
  explicit HelpDialog(Context& context) : context_(context) {}

  /// False when the user closes it.
  bool draw();
  /// Whether the key was awaited as a binding's new key.
  bool capture(const control::KeyPress& press);

 private:
  void draw_bindings(std::optional<control::KeyMode> mode);
  void draw_binding(const control::Binding& binding, float real_width);
  void draw_conflicts();
  void draw_mouse();

  Context& context_;
  const control::Binding* rebinding_ = nullptr;
  std::set<const control::Binding*> in_conflict_;
};

}  // namespace rubik::ui
