#pragma once

#include <span>

#include "control/inside/inside.h"
#include "ui/kit/stage_painter.h"

namespace rubik::ui {

/// Names the parts of the opened puzzle while it shows the ball, on whichever tab. The labels keep
/// within `room` and clear of what is `taken`.
void draw_ball_marks(Kit& kit, control::Inside& inside, StagePainter& painter, const Rect& room,
                     std::span<const Rect> taken = {});

}  // namespace rubik::ui
