#include "render/backdrop_pass.h"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace rubik::render {
namespace {

// In bounding radii. The floor is just below the sweep of a turning layer.
constexpr float kFloorDepth = 0.80F;
constexpr float kShadowReach = 1.22F;

/// The inverse of the projection of the floor's plane onto the picture.
glm::mat3 pixel_to_floor(const geometry::Scene& scene) {
  const geometry::Lens lens = scene.lens();
  const float radius = bounding_radius(scene.arrangement.puzzle, scene.arrangement.explode);
  const glm::mat4 to_clip = lens.projection() * lens.view();
  const auto on_picture = [&](glm::vec4 point) {
    const glm::vec4 clip = to_clip * point;
    return glm::vec3{(glm::vec2{clip} + clip.w) * scene.viewport.size / 2.0F, clip.w};
  };
  return glm::inverse(glm::mat3{on_picture({kShadowReach * radius, 0, 0, 0}),
                                on_picture({0, 0, kShadowReach * radius, 0}),
                                on_picture({0, -kFloorDepth * radius, 0, 1})});
}

}  // namespace

void BackdropPass::draw(const geometry::Scene& scene) const {
  const geometry::Viewport& viewport = scene.viewport;
  // The shadow fades as the eye nears the floor, where it would become a line.
  const float from_above = glm::smoothstep(-0.1F, 0.3F, scene.camera.pitch);
  const float solidity = (scene.floating ? 0.45F : 1) * (1 - 0.5F * scene.arrangement.explode);

  program_.use();
  program_.set("light_centre", glm::vec2{viewport.centre.x, viewport.size.y - viewport.centre.y});
  program_.set("light_reach", 1 / std::max(1.45F * viewport.radius, 1.0F));
  program_.set("middle", scene.backdrop.middle);
  program_.set("rim", scene.backdrop.rim);
  program_.set("pixel_to_floor", from_above > 0 ? pixel_to_floor(scene) : glm::mat3{1});
  program_.set("shadow", scene.backdrop.shadow * from_above * solidity);
  glBindVertexArray(no_attributes_.name());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace rubik::render
