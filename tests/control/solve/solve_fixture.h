#pragma once

#include <gtest/gtest.h>

#include <chrono>
#include <thread>

#include "control/controller.h"
#include "control/solve/entry_activity.h"
#include "rubik/notation/algorithm.h"
#include "support/temporary_folder.h"

namespace rubik::control {

/// The Solve tab without its panel, and without a cache.
class SolveTab : public ::testing::Test {
 protected:
  SolveTab() {
    controller.add(entering);
    controller.add(solving);
    workspace.tab = TabId::Solve;  // without on_show, which would start to build a table
  }

  void frame(double seconds = 0.02) {
    controller.advance(workspace.now + seconds);
    controller.update();
  }

  /// Runs frames until a background job has brought `condition` about.
  template <typename Condition>
  [[nodiscard]] bool eventually(const Condition& condition) {
    for (int i = 0; i < 30'000 && !condition(); ++i) {
      std::this_thread::sleep_for(std::chrono::milliseconds{2});
      frame();
    }
    return condition();
  }

  void press(const std::string& key) { controller.press({.key = key}); }
  void press_with_control(const std::string& key) {
    controller.press({.key = key, .modifiers = {.control = true}});
  }
  void type(std::string_view letters) {
    for (const char character : letters) controller.press({.text = {character}});
  }

  static Moves moves_of(std::string_view algorithm) {
    return notation::parse_algorithm(algorithm)->moves;
  }

  test::TemporaryFolder folder;
  Controller controller;
  Workspace& workspace = controller.workspace();
  SolveActivity solving{workspace};
  EntryActivity entering{workspace, solving};
  CubeEntry& entry = entering.entry();
};

}  // namespace rubik::control
