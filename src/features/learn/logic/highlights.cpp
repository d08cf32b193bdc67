#include "features/learn/logic/highlights.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rubik::app {
namespace {

using geometry::cell_index;

constexpr float kLessonYaw = kCameraOnBottom.yaw;
constexpr float kPitchFromAbove = 0.48F;
constexpr float kPitchFromBelow = -0.45F;
constexpr float kPitchOnTopLayer = 0.66F;

/// How many stickers of a place are seen from the direction of a corner.
int stickers_in_sight(Cell place, Cell corner) {
  return (place.x == corner.x ? 1 : 0) + (place.y == corner.y ? 1 : 0) +
         (place.z == corner.z ? 1 : 0);
}

}  // namespace

bool points_at_pieces(const tutor::Follower& lesson) {
  const tutor::Method::Step& step = *lesson.step();
  return step.kind != tutor::Method::Step::Kind::Hold &&
         !lesson.method().stage(step.stage).is_on_top() && lesson.pieces_in_hand().size() <= 2;
}

PieceLooks looks_for(const tutor::Follower& lesson, bool with_piece) {
  PieceLooks looks{};
  if (!lesson.step()) return looks;
  for (const Cell home : geometry::kCells) {
    looks[cell_index(home)].dim =
        lesson.method().matters(home, lesson.stage(), lesson.base()) ? 0 : 1;
  }
  const auto light = [&](const std::vector<Cell>& homes, glm::vec3 colour) {
    for (const Cell home : homes) looks[cell_index(home)] = {.glow = 1, .glow_colour = colour};
  };
  if (lesson.is_broken()) {
    light(lesson.broken_pieces(), kBrokenGlow);
  } else if (with_piece) {
    light(lesson.pieces_in_hand(), kPieceGlow);
  }
  return looks;
}

bool fade_towards(PieceLooks& looks, const PieceLooks& wanted, float share) {
  bool fading = false;
  const auto fade = [&](float& value, float goal) {
    fading = fading || value != goal;
    value = std::clamp(goal, value - share, value + share);
  };
  for (std::size_t piece = 0; piece < looks.size(); ++piece) {
    if (wanted[piece].glow > 0) looks[piece].glow_colour = wanted[piece].glow_colour;
    fade(looks[piece].dim, wanted[piece].dim);
    fade(looks[piece].glow, wanted[piece].glow);
  }
  return fading;
}

geometry::Camera camera_for(const tutor::Follower& lesson) {
  const std::optional<tutor::Method::Step>& step = lesson.step();
  if (!step) return {};
  const std::vector<Cell>& pieces = lesson.pieces_in_hand();
  if (lesson.method().stage(step->stage).is_on_top() &&
      step->kind != tutor::Method::Step::Kind::Hold) {
    // The sides that are out of sight are folded up into it.
    int rightwards = 0;
    for (const Cell piece : pieces) rightwards += step->start.pose(piece)(piece).x;
    return {.yaw = rightwards < -1 ? -kLessonYaw : kLessonYaw, .pitch = kPitchOnTopLayer};
  }
  const Cube end_of_step = step->end();
  const auto merit = [&](Cell corner) {
    int sum = corner.y;
    for (const Cell piece : pieces) {
      const Cell target = lesson.cube().frame()(piece);
      const Cell end = end_of_step.pose(piece)(piece);
      const int of_piece = stickers_in_sight(lesson.cube().pose(piece)(piece), corner);
      const int of_target = stickers_in_sight(target, corner);
      // Seeing them at all counts for most, and a view from above is easier to turn in.
      sum += (of_piece > 0 ? 20 : 0) + (of_target > 0 && target.z == 1 ? 10 : 0) + of_piece +
             (stickers_in_sight(end, corner) > 0 ? 2 : 0) + (end.x == corner.x ? 2 : 0);
    }
    return sum;
  };
  constexpr std::array<Cell, 4> kCorners{{{1, 1, 1}, {-1, 1, 1}, {1, -1, 1}, {-1, -1, 1}}};
  const Cell best = *std::ranges::max_element(kCorners, {}, merit);
  return {.yaw = best.x > 0 ? kLessonYaw : -kLessonYaw,
          .pitch = best.y > 0 ? kPitchFromAbove : kPitchFromBelow};
}

bool faces_front(const geometry::Camera& camera) {
  return std::abs(camera.yaw) < 0.3F * std::numbers::pi_v<float>;
}

}  // namespace rubik::app
