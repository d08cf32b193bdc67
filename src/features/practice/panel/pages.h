#pragma once

#include "features/practice/practice_feature.h"
#include "widgets/panel.h"

namespace rubik::app {

/// Timed solves of the cube on screen, and short puzzles.
std::unique_ptr<Panel> make_screen_page(Context& context, PracticeFeature& feature);

/// The scramble, its net and the clock, which cover `area`.
void draw_clock_face(Context& context, RealCubeFeature& feature, const Rect& area);

}  // namespace rubik::app
