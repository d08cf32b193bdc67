#pragma once

#include "control/workspace.h"
#include "rubik/geometry/scene.h"

namespace rubik::control {

/// The cube as the session, the view and the settings have it, before any activity adds to it.
geometry::Scene plain_scene(const Workspace& workspace, const geometry::Viewport& viewport);

}  // namespace rubik::control
