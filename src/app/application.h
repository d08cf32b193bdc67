#pragma once

#include <chrono>
#include <optional>

#include "app/opening.h"
#include "app/trace.h"
#include "app/window.h"
#include "control/autosave.h"
#include "render/canvas.h"
#include "ui/shell.h"

namespace rubik::app {

/// The main loop. It draws only when something has changed.
class Application {
 public:
  Application(const Arguments& arguments, const Opening& opening);

  void run();

 private:
  double seconds_since_start() const;
  void draw();
  void save_screenshot();
  /// Warns once if closing would lose edits to a macro.
  bool may_close();

  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Window window_;
  control::Controller controller_;
  control::Autosave autosave_;
  ui::Shell shell_;
  ui::compat::GlBackend backend_;
  render::Canvas canvas_;
  bool wants_trace_;
  std::optional<Trace> trace_;
  std::optional<InterfaceTrace> interface_trace_;
  bool warned_of_loss_ = false;
};

}  // namespace rubik::app
