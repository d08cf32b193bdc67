#pragma once

#include <cctype>
#include <string>
#include <thread>
#include <vector>

#include "control/controller.h"
#include "rubik/notation/algorithm.h"

namespace rubik::test {

/// Works a controller as the window would, with a clock of its own.
class Player {
 public:
  Player() {
    workspace.print = [this](std::string_view line) { printed.emplace_back(line); };
    controller.set_viewport(geometry::Viewport::filling({800, 600}));
  }

  /// On a US keyboard.
  void type(std::string_view text) {
    for (const char character : text) {
      const std::string capital{static_cast<char>(std::toupper(character))};
      controller.press({capital, capital, {character}, {.shift = std::isupper(character) != 0}});
    }
  }
  void press(std::string key, control::Modifiers modifiers = {}) {
    controller.press({.key = std::move(key), .modifiers = modifiers});
  }

  control::Pace pass(double seconds) {
    controller.advance(workspace.now + seconds);
    return controller.update();
  }
  /// Lets time pass until nothing moves and no work is under way.
  void settle() {
    while (pass(0.05) != control::Pace::Rest) std::this_thread::yield();
  }

  const Cube& cube() const { return workspace.session.cube(); }
  /// Whether the cube is the solved one after `algorithm`.
  bool is_at(std::string_view algorithm) const {
    return cube() == Cube{}.after(notation::parse_algorithm(algorithm)->moves);
  }
  bool was_told(std::string_view part) const {
    for (const auto& notice : workspace.notices.shown()) {
      if (notice.text.find(part) != std::string::npos) return true;
    }
    return false;
  }

  control::Controller controller;
  control::Workspace& workspace = controller.workspace();
  std::vector<std::string> printed;
};

}  // namespace rubik::test
