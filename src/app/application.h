#pragma once

#include <chrono>
#include <mutex>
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
  void follow_window();
  void show_solver_notes();
  void draw();
  void save_screenshot();
  /// Warns once if closing would lose edits to a macro.
  bool may_close();

  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  /// Written by the solvers' threads, so it must outlive the controller.
  std::vector<std::string> solver_notes_;
  std::mutex solver_notes_mutex_;
  Window window_;
  control::Controller controller_;
  control::Autosave autosave_;
  ui::Shell shell_;
  ui::compat::GlBackend backend_;
  render::Canvas canvas_;
  bool wants_trace_;
  bool remembers_size_;
  std::optional<Trace> trace_;
  std::optional<InterfaceTrace> interface_trace_;
  bool warned_of_loss_ = false;
};

}  // namespace rubik::app
