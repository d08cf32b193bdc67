#pragma once

#include "features/practice/practice_feature.h"
#include "widgets/panel.h"

namespace rubik::app {

/// Timed solves of the cube on screen, and short puzzles.
std::unique_ptr<Panel> make_screen_page(Context& context, PracticeFeature& feature);

}  // namespace rubik::app
