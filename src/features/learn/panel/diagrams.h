// Small pictures for the lesson's pages.
#pragma once

#include "features/learn/logic/stage_diagram.h"
#include "widgets/panel.h"

namespace rubik::app {

/// Puts the diagram, `size` logical pixels square, to the left of whatever `body` draws.
void beside_diagram(Context& context, const StageDiagram& picture, float size,
                    const std::function<void()>& body);

}  // namespace rubik::app
