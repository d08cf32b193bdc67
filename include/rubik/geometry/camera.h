// Angles are in radians. Pixels count from the top left corner of the picture.
#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace rubik::geometry {

/// Where the viewer is. By default, U, F and R are in sight.
struct Camera {
  /// 0 faces F, and a quarter of a turn faces R.
  float yaw = 0.58F;
  /// Positive looks from above.
  float pitch = 0.48F;
  /// At 1 the subject just fits.
  float zoom = 1;
  glm::vec3 target{0};

  friend bool operator==(const Camera&, const Camera&) = default;
};

/// The size of a picture, and the circle in it that the subject should fill.
struct Viewport {
  glm::vec2 size{1};
  glm::vec2 centre{0.5F};
  float radius = 0.5F;

  /// Centred, with a margin.
  static Viewport filling(glm::vec2 size);

  friend bool operator==(const Viewport&, const Viewport&) = default;
};

struct Ray {
  glm::vec3 origin{0};
  /// Of length 1.
  glm::vec3 direction{0, 0, -1};
};

/// Maps between space and pixels for one camera and viewport.
class Lens {
 public:
  /// The subject lies within `subject_radius` of the camera's target.
  Lens(const Camera& camera, const Viewport& viewport, float subject_radius);

  glm::vec3 eye() const { return eye_; }
  const glm::mat4& view() const { return view_; }
  /// For OpenGL, with the picture moved by `shift` pixels.
  glm::mat4 projection(glm::vec2 shift = glm::vec2{0}) const;

  glm::vec2 pixel_of(glm::vec3 point) const;
  Ray ray_through(glm::vec2 pixel) const;
  /// How large a unit looks at the target.
  float pixels_per_unit() const { return focal_length_ / distance_; }

 private:
  Viewport viewport_;
  float distance_;
  float focal_length_;
  glm::vec3 eye_{0};
  glm::mat4 view_{1};
};

}  // namespace rubik::geometry
