#pragma once

#include <chrono>
#include <thread>

#include "control/controller.h"

namespace rubik::testing {

/// A controller whose clock the test moves.
struct Frames {
  control::Controller controller;
  control::Workspace& workspace = controller.workspace();
  control::Session& session = workspace.session;

  void pass(double seconds) {
    controller.advance(workspace.now + seconds);
    controller.update();
  }

  /// Polls, with the clock standing still, for work on another thread.
  template <typename Condition>
  void await(Condition done) {
    for (pass(0); !done(); pass(0)) std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }

  /// By hand, `seconds` apart.
  void turn(const Moves& moves, double seconds = 1) {
    for (const Move move : moves) {
      controller.turn(move);
      pass(seconds);
    }
  }
};

}  // namespace rubik::testing
