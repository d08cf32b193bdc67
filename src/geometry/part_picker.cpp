#include "rubik/geometry/part_picker.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <limits>

namespace rubik::geometry {
namespace {

Ball ball_round(const Mesh& mesh) {
  Box box{mesh.vertices[0].position, mesh.vertices[0].position};
  for (const Vertex& vertex : mesh.vertices) {
    box = {glm::min(box.low, vertex.position), glm::max(box.high, vertex.position)};
  }
  Ball ball{(box.low + box.high) / 2.0F};
  for (const Vertex& vertex : mesh.vertices) {
    ball.radius = std::max(ball.radius, glm::distance(vertex.position, ball.centre));
  }
  return ball;
}

struct Crossing {
  float distance = std::numeric_limits<float>::max();
  Surface surface = Surface::Body;
  bool from_inside = false;
};

/// Replaces `nearest` with any nearer crossing, by Möller and Trumbore's test.
void cross_mesh(const Mesh& mesh, const Ray& ray, bool with_body, Crossing& nearest) {
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const Vertex& first = mesh.vertices[mesh.indices[i]];
    if (first.surface == Surface::Body && !with_body) continue;
    const glm::vec3 ab = mesh.vertices[mesh.indices[i + 1]].position - first.position;
    const glm::vec3 ac = mesh.vertices[mesh.indices[i + 2]].position - first.position;
    const glm::vec3 offset = ray.origin - first.position;
    const glm::vec3 p = glm::cross(ray.direction, ac);
    const glm::vec3 q = glm::cross(offset, ab);
    const float determinant = glm::dot(ab, p);
    if (determinant == 0) continue;
    const float u = glm::dot(offset, p) / determinant;
    const float v = glm::dot(ray.direction, q) / determinant;
    const float distance = glm::dot(ac, q) / determinant;
    if (u >= 0 && v >= 0 && u + v <= 1 && distance > 0 && distance < nearest.distance) {
      nearest = {distance, first.surface, determinant < 0};
    }
  }
}

}  // namespace

PartPicker::PartPicker(Puzzle puzzle)
    : puzzle_(puzzle), parts_(build_parts(puzzle, Detail::Coarse)) {
  for (const Part& part : parts_) bounds_.push_back(ball_round(part.mesh));
}

std::optional<PartHit> PartPicker::pick(const Scene& scene, const Ray& ray) const {
  auto [uncut, reach] = scene.uncut(ray);
  std::optional<PartHit> hit;
  for (std::size_t number = 0; number < kPartCount; ++number) {
    const PartId id = kPartIds[number];
    const PartLook& look = scene.parts[number];
    if (look.opacity < 0.5F || !scene.shows_part(id)) continue;
    const glm::mat4 placement = scene.placement(id);
    const glm::mat3 rotation{placement};
    const Ray own{(uncut.origin - glm::vec3{placement[3]}) * rotation, uncut.direction * rotation};
    const Ball& ball = bounds_[number];
    if (glm::length(glm::cross(ball.centre - own.origin, own.direction)) > ball.radius) continue;

    Crossing nearest{reach};
    const bool with_body = look.body_opacity >= 0.5F;
    cross_mesh(parts_[number].mesh, own, with_body, nearest);
    if (!with_body) cross_mesh(parts_[number].neck, own, false, nearest);
    if (nearest.distance >= reach) continue;
    if (nearest.from_inside && scene.cutaway) {
      // The ray starts in this part, so what is seen is its cut face.
      const bool in_foot = has_foot(id.kind) && glm::length(own.origin) < shell_radius(puzzle_);
      return PartHit{id, in_foot ? Surface::Shell : Surface::Body, true};
    }
    hit = PartHit{id, nearest.surface};
    reach = nearest.distance;
  }
  return hit;
}

}  // namespace rubik::geometry
