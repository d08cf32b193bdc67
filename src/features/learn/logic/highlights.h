// How the picture points at what the lesson is about.
#pragma once

#include <array>

#include "rubik/geometry/scene.h"
#include "tutor/follower.h"

namespace rubik::app {

using PieceLooks = std::array<geometry::PieceLook, geometry::kCellCount>;

inline constexpr glm::vec3 kPieceGlow{0.35F, 0.85F, 1};
inline constexpr glm::vec3 kTargetGlow{1, 0.45F, 0.95F};
inline constexpr glm::vec3 kBrokenGlow{1, 0.25F, 0.2F};

/// Whether the turns in hand take a piece or a pair to a gap, rather than change a pattern.
bool points_at_pieces(const tutor::Follower& lesson);
/// Pieces that do not matter yet are dim, and those that a mistake has moved glow red.
PieceLooks looks_for(const tutor::Follower& lesson, bool with_piece);
/// Moves each look `share` of the way from nothing to full. Whether any had further to go.
bool fade_towards(PieceLooks& looks, const PieceLooks& wanted, float share);

/// The view that shows most of the pieces in hand and their targets. It always has the front in
/// front, so that "left" and "right" stay true.
geometry::Camera camera_for(const tutor::Follower& lesson);
inline constexpr geometry::Camera kCameraOnBottom{.yaw = 0.52F, .pitch = -0.75F};
/// Whether the front is what a viewer would take for the front.
bool faces_front(const geometry::Camera& camera);

}  // namespace rubik::app
