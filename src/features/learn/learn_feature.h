#pragma once

#include "features/learn/logic/teacher.h"

namespace rubik::app {

/// Lessons and drills.
struct LearnFeature final : Feature {
  LearnFeature(Controller& owner, const Feature& entry_tab,
               const tutor::cfop::Algorithms& algorithms)
      : Feature(owner, "Learn", tr_later("tab", "Learn")),
        real_cube_tab(entry_tab),
        teacher(*this, algorithms) {}
  std::unique_ptr<Panel> make_panel(Context& context) override;

  /// Where a learner's real cube is entered.
  const Feature& real_cube_tab;
  Teacher teacher;
};

}  // namespace rubik::app
