// Gives the uniforms of surface.glsl the colours that a part has in a scene.
#pragma once

#include "render/program.h"
#include "rubik/geometry/scene.h"

namespace rubik::render {

void paint_skin(const Program& program, const geometry::Scene& scene, geometry::PartId part);

/// For glass.frag, whose colours are sRGB.
void paint_glass(const Program& program, const geometry::Scene& scene, geometry::PartId part);

/// For the face that a cutaway leaves.
void paint_section(const Program& program, const geometry::Scene& scene, geometry::PartId part);

}  // namespace rubik::render
