#pragma once

#include <memory>

#include "control/inside/inside.h"
#include "ui/tab.h"

namespace rubik::ui {

/// The Inside tab's captions and callouts, for a picture that has no panels round it.
class StillMarks {
 public:
  StillMarks(control::Controller& controller, control::Inside& inside);

  /// Builds the fonts for a picture of `size` pixels.
  void prepare(glm::vec2 size);
  /// Makes ImGui's draw lists, and returns the picture that they belong over.
  geometry::Scene lay_out();

 private:
  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> imgui_;
  control::Controller& controller_;
  control::Inside& inside_;
  Host host_;
  Kit kit_;
};

}  // namespace rubik::ui
