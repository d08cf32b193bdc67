#include "rubik/geometry/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace rubik::geometry {
namespace {

/// Far enough for a mild perspective. Zooming changes the focal length instead, so the eye can
/// never enter the cube.
constexpr float kDistanceInRadii = 4.6F;

}  // namespace

Viewport Viewport::filling(glm::vec2 size) {
  return {size, size / 2.0F, 0.45F * std::min(size.x, size.y)};
}

Lens::Lens(const Camera& camera, const Viewport& viewport, float subject_radius)
    : viewport_(viewport),
      distance_(kDistanceInRadii * subject_radius),
      focal_length_(camera.zoom * viewport.radius *
                    std::sqrt(kDistanceInRadii * kDistanceInRadii - 1)) {
  view_ = glm::translate(view_, {0, 0, -distance_});
  view_ = glm::rotate(view_, camera.pitch, {1, 0, 0});
  view_ = glm::rotate(view_, -camera.yaw, {0, 1, 0});
  view_ = glm::translate(view_, -camera.target);
  eye_ = camera.target + glm::vec3{0, 0, distance_} * glm::mat3{view_};
}

glm::mat4 Lens::projection(glm::vec2 shift) const {
  const float nearest = 0.2F * distance_;
  const float units_per_pixel = nearest / focal_length_;
  const glm::vec2 before = (viewport_.centre + shift) * units_per_pixel;
  const glm::vec2 after = viewport_.size * units_per_pixel - before;
  return glm::frustum(-before.x, after.x, -after.y, before.y, nearest, 3 * distance_);
}

glm::vec2 Lens::pixel_of(glm::vec3 point) const {
  const glm::vec3 seen{view_ * glm::vec4{point, 1}};
  return viewport_.centre + glm::vec2{seen.x, -seen.y} * (focal_length_ / -seen.z);
}

Ray Lens::ray_through(glm::vec2 pixel) const {
  const glm::vec2 offset = pixel - viewport_.centre;
  return {eye_, glm::normalize(glm::vec3{offset.x, -offset.y, -focal_length_} * glm::mat3{view_})};
}

}  // namespace rubik::geometry
