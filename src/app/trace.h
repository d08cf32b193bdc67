#pragma once

#include <string>
#include <vector>

#include "control/workspace.h"
#include "ui/kit/focus.h"

namespace rubik::app {

/// The lines of --trace.
class Trace {
 public:
  /// Prints the state now, and again after each change for as long as the workspace lasts.
  explicit Trace(control::Workspace& workspace);

  void check_view();

 private:
  control::Workspace& workspace_;
  std::string_view view_ = "cube";
};

/// The lines of --trace-interface.
class InterfaceTrace {
 public:
  void frame_drawn(double now);
  /// Prints the controls if they have changed.
  void show(const std::vector<ui::Widget>& widgets);
  /// Nothing more will be drawn until something happens.
  void rest();

 private:
  std::vector<ui::Widget> widgets_;
  bool is_resting_ = false;
};

}  // namespace rubik::app
