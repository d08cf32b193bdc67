// What the Inside tab draws over the picture: captions, callouts, names and the cutaway's plane.
#pragma once

#include "control/inside/inside.h"
#include "ui/kit/stage_painter.h"

namespace rubik::ui {

/// The real pixels that any caption needs at the bottom of a picture so wide.
float caption_room(Kit& kit, float picture_width);

void draw_inside_marks(Kit& kit, control::Inside& inside, const Scheme& scheme,
                       StagePainter& painter);

}  // namespace rubik::ui
