#pragma once

#include "features/practice/practice_feature.h"
#include "widgets/panel.h"

namespace rubik::app {

/// Timed solves of the cube on screen, and short puzzles.
std::unique_ptr<Panel> make_screen_page(Context& context, PracticeFeature& feature);

/// The scramble, its net and the clock, which cover `area`.
void draw_clock_face(Context& context, RealCubeFeature& feature, const Rect& area);
/// Its clock and buttons, over the cube, for a page that has no place for them in its panel.
void draw_replay(Kit& kit, const Practice& practice, OverlayPainter& painter);

}  // namespace rubik::app
