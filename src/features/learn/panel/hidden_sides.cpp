// A pattern on top is read from all four sides, and the camera sees two.
#include <glm/geometric.hpp>

#include "features/learn/logic/stage_diagram.h"
#include "features/learn/panel/lesson_views.h"
#include "geometry/puzzles.h"
#include "session/marks.h"

namespace rubik::app {
namespace {

/// Where a sticker on the side of the top layer lies when it is folded up beside the top face.
geometry::StickerPlane folded_up(const geometry::StickerPlane& plane) {
  constexpr glm::vec3 kUpwards{0, 1, 0};
  constexpr float kDepth = 0.34F;
  const bool right_is_level = std::abs(plane.right.y) < std::abs(plane.down.y);
  const glm::vec3 along = right_is_level ? plane.right : plane.down;
  const float height = glm::length(right_is_level ? plane.down : plane.right);
  const float unit = std::max(glm::length(along), height);
  return {plane.centre + (height + 0.1F * unit) * kUpwards + (kDepth + 0.3F) * unit * plane.normal,
          0.92F * along, kDepth * unit * plane.normal, kUpwards};
}

}  // namespace

void draw_hidden_sides(Context& context, const tutor::Follower& lesson, OverlayPainter& painter) {
  const geometry::Arrangement& arrangement = painter.scene().arrangement;
  const Cube& cube = arrangement.cube;
  // Only while the top is the last layer, and so holds a pattern.
  if (arrangement.turning || cube.side_of(lesson.base()) != Face::D) return;
  if (lesson.method().stage_of(cube, lesson.base()) < lesson.stage()) return;
  const bool with_labels =
      context.workspace.settings.sticker_letters || !spec_of(arrangement.puzzle).has_colours();
  const diagram::Stickers stickers =
      stickers_of(cube, marks_in_play(context.workspace, with_labels),
                  StageDiagram::mask_of(lesson.method(), lesson.stage(), lesson.base()));
  for (std::size_t place = 0; place < kStickerCount; ++place) {
    if (sticker_cell(place).y != 1 || sticker_face(place) == Face::U) continue;
    const geometry::StickerPlane side = painter.plane_at(place);
    const geometry::StickerPlane flap = folded_up(side);
    const auto faces_eye = [&](const geometry::StickerPlane& plane) {
      return glm::dot(plane.normal, painter.lens().eye() - plane.centre) > 0;
    };
    if (faces_eye(side) || !faces_eye(flap)) continue;
    const auto at = [&](float u, float v) {
      return painter.lens().pixel_of(flap.centre + u * flap.right + v * flap.down);
    };
    const std::array<ImVec2, 4> corners{at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)};
    draw_list().AddConvexPolyFilled(corners.data(), 4, stickers.fills[place]);
    draw_list().AddPolyline(corners.data(), 4, diagram::kInk, ImDrawFlags_Closed,
                            context.kit.px(2));
    context.kit.write(at(0, 0), stickers.labels[place], Font::Small,
                      diagram::ink_on(stickers.fills[place]), {0.5, 0.5});
  }
}

}  // namespace rubik::app
