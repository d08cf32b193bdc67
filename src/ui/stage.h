// The picture of the cube, and what lies over it.
#pragma once

#include "rubik/geometry/camera.h"
#include "ui/tab.h"

namespace rubik::ui {

/// Where the cube goes in `area`, clear of the toolbar, the net and the tab's captions.
geometry::Viewport stage_viewport(const Context& context, const Rect& area,
                                  const StageNeeds& needs);

/// The logical pixels that the first-run hint takes from the bottom of the picture, while it shows.
float welcome_height(const Context& context);

/// Letters, axes, the net and the names of the opened puzzle's parts: what a screenshot includes.
void draw_stage_marks(Context& context, StagePainter& painter, const StageNeeds& needs);
/// The turn count, the toolbar, notices and the welcome.
void draw_stage_controls(Context& context, StagePainter& painter, const StageNeeds& needs);

}  // namespace rubik::ui
