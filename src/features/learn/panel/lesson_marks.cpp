#include <glm/geometric.hpp>

#include <algorithm>
#include <numbers>

#include "features/learn/panel/lesson_views.h"
#include "tutor/places.h"

namespace rubik::app {
namespace {

constexpr ImU32 kMarkRim = IM_COL32(10, 11, 15, 235);

float facing_eye(const OverlayPainter& painter, const geometry::StickerPlane& plane) {
  return glm::dot(plane.normal, glm::normalize(painter.lens().eye() - plane.centre));
}

/// The middle of the piece's sticker that faces the eye most squarely, if any does.
std::optional<glm::vec2> best_seen(const OverlayPainter& painter,
                                   const geometry::Arrangement& arrangement, Cell home) {
  std::optional<glm::vec2> pixel;
  float best = 0.08F;
  for (const Face face : tutor::faces_of(home)) {
    const geometry::StickerPlane plane = sticker_plane(arrangement, sticker_at(home, face));
    if (facing_eye(painter, plane) <= best) continue;
    best = facing_eye(painter, plane);
    pixel = painter.lens().pixel_of(plane.centre);
  }
  return pixel;
}

/// The solved puzzle, held like the one in the picture: there every piece fills its gap.
geometry::Arrangement solved_like(geometry::Arrangement arrangement) {
  arrangement.cube = Cube{Permutation{}, arrangement.cube.frame()};
  if (arrangement.turning && reach(arrangement.turning->layer) != Reach::Whole)
    arrangement.turning.reset();
  return arrangement;
}

/// As brackets, drawn through whatever is in the gap now.
void draw_gap(Kit& kit, OverlayPainter& painter, Cell home) {
  const geometry::Arrangement solved = solved_like(painter.scene().arrangement);
  for (const Face face : tutor::faces_of(home)) {
    const geometry::StickerPlane plane = sticker_plane(solved, sticker_at(home, face));
    if (facing_eye(painter, plane) < 0.08F) continue;
    const glm::vec3 a = plane.right - 0.35F * glm::normalize(plane.right);
    const glm::vec3 b = plane.down - 0.35F * glm::normalize(plane.down);
    for (const glm::vec2 sign : {glm::vec2{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
      const auto at = [&](float u, float v) {
        return painter.lens().pixel_of(plane.centre + sign.x * u * a + sign.y * v * b);
      };
      const std::array<ImVec2, 3> bracket{at(0.35F, 1), at(1, 1), at(1, 0.35F)};
      draw_list().AddPolyline(bracket.data(), 3, kMarkRim, 0, kit.px(7));
      draw_list().AddPolyline(bracket.data(), 3, packed(kTargetGlow), 0, kit.px(4));
    }
  }
}

struct PieceLabel {
  const char* text;
  ImU32 colour = 0;
  glm::vec2 pixel{0};
  /// Round the cube, clockwise from its right.
  float angle = 0;
  bool is_hidden = false;
};

void draw_callout(Kit& kit, OverlayPainter& painter, const PieceLabel& callout) {
  const geometry::Viewport& viewport = painter.scene().viewport;
  const glm::vec2 way{std::cos(callout.angle), std::sin(callout.angle)};
  const glm::vec2 size = kit.measure(callout.text, Font::Strong) + glm::vec2{kit.px(18), kit.px(9)};
  const glm::vec2 room = glm::max(
      glm::min(painter.area().high - viewport.centre, glm::vec2{2, 1.04F} * viewport.radius) -
          size / 2.0F - kit.px(4),
      0.0F);
  const glm::vec2 centre =
      viewport.centre + glm::clamp(way * (0.96F * viewport.radius + size / 2.0F), -room, room);
  ImDrawList& list = draw_list();
  // A line to what is hidden is dashed, as in a drawing.
  const int dashes = callout.is_hidden
                         ? 1 + static_cast<int>(glm::distance(centre, callout.pixel) / kit.px(12))
                         : 1;
  const glm::vec2 pitch = (callout.pixel - centre) / static_cast<float>(dashes);
  for (const auto& [colour, width] : {std::pair{kMarkRim, 4.0F}, {callout.colour, 2.0F}}) {
    for (int dash = 0; dash < dashes; ++dash) {
      const glm::vec2 from = centre + static_cast<float>(dash) * pitch;
      list.AddLine(from, from + (callout.is_hidden ? 0.55F : 1) * pitch, colour, kit.px(width));
    }
    if (callout.is_hidden) {
      list.AddCircle(callout.pixel, kit.px(6), colour, 0, kit.px(width));
    } else {
      list.AddCircleFilled(callout.pixel, kit.px(2 + 0.75F * width), colour);
    }
  }
  const Rect pill = Rect::around(centre, size);
  list.AddRectFilled(pill.low, pill.high, callout.colour, size.y / 2);
  kit.write(centre, callout.text, Font::Strong, ink_on(callout.colour), {0.5, 0.5});
}

/// Moves the labels apart round the cube until they clear each other.
void spread(std::vector<PieceLabel>& callouts) {
  constexpr float kLeastAngle = 0.75F;
  constexpr int kRounds = 4;
  for (int round = 0; round < kRounds; ++round) {
    for (auto one = callouts.begin(); one != callouts.end(); ++one) {
      for (auto other = one + 1; other != callouts.end(); ++other) {
        const float apart =
            std::remainder(other->angle - one->angle, 2 * std::numbers::pi_v<float>);
        const float push = std::copysign(std::max(kLeastAngle - std::abs(apart), 0.0F) / 2, apart);
        one->angle -= push;
        other->angle += push;
      }
    }
  }
}

void point_at_pieces(Kit& kit, OverlayPainter& painter, std::span<const Cell> homes,
                     bool with_gap) {
  constexpr std::array kNames{tr_later("This centre"), tr_later("This edge"),
                              tr_later("This corner")};
  constexpr std::array kHiddenNames{tr_later("Centre, behind"), tr_later("Edge, behind"),
                                    tr_later("Corner, behind")};
  const geometry::Scene& scene = painter.scene();
  std::vector<PieceLabel> callouts;
  const auto add = [&](const char* text, glm::vec3 colour, glm::vec2 pixel, bool is_hidden) {
    const glm::vec2 offset = pixel - scene.viewport.centre;
    callouts.push_back({text, packed(colour), pixel, std::atan2(offset.y, offset.x), is_hidden});
  };
  for (const Cell home : homes) {
    const std::optional<glm::vec2> seen = best_seen(painter, scene.arrangement, home);
    const std::size_t sticker = sticker_at(home, tutor::faces_of(home).front());
    add(tr((seen ? kNames : kHiddenNames)[dot(home, home) - 1]), kPieceGlow,
        seen.value_or(painter.lens().pixel_of(sticker_plane(scene.arrangement, sticker).centre)),
        !seen);
  }
  const auto gap = best_seen(painter, solved_like(scene.arrangement), homes.back());
  if (with_gap && gap) {
    add(homes.size() == 1 ? tr_in("where a piece belongs", "Its gap")
                          : tr_in("where a pair belongs", "Their slot"),
        kTargetGlow, *gap, false);
  }
  spread(callouts);
  for (const PieceLabel& callout : callouts) draw_callout(kit, painter, callout);
}

/// No one can judge sizes on a screen, so mirror blocks carry theirs.
void inscribe_sizes(OverlayPainter& painter, const tutor::Follower& lesson) {
  const geometry::Arrangement& arrangement = painter.scene().arrangement;
  for (std::size_t sticker = 0; sticker < kStickerCount; ++sticker) {
    if (!lesson.method().matters(sticker_cell(sticker), lesson.stage(), lesson.base())) continue;
    const Face centre = sticker_face(sticker);
    std::string text = std::to_string(spec_of(arrangement.puzzle).size_of(centre));
    if (sticker == centre_sticker(centre))
      text.insert(0, {letter(arrangement.cube.side_of(centre)), ' '});
    const geometry::StickerPlane plane = sticker_plane(arrangement, sticker);
    const float narrowest = std::min(glm::length(plane.right), glm::length(plane.down));
    painter.inscribe(plane, text, IM_COL32(16, 18, 24, 225), std::min(4.0F, 1.35F * narrowest));
  }
}

}  // namespace

void draw_lesson_marks(Context& context, const Teacher& teacher, OverlayPainter& painter,
                       bool with_arrow) {
  if (teacher.is_finished()) return;
  const Settings& settings = context.workspace.settings;
  const tutor::Follower& lesson = teacher.lesson();
  if (teacher.wording().by_size) {
    inscribe_sizes(painter, lesson);
  } else if (!settings.face_letters && !settings.sticker_letters) {
    painter.inscribe_sides(5.5F, 0.7F);
  }

  const bool shows_piece = teacher.help() != Help::None && !lesson.is_broken();
  const bool is_hold = lesson.step()->kind == tutor::Method::Step::Kind::Hold;
  const bool is_on_top = lesson.method().stage(lesson.stage()).is_on_top();
  if (is_on_top) draw_hidden_sides(context, lesson, painter);
  // In the top layer several pieces change at once, each among the places of the others.
  if (shows_piece && !is_hold && !is_on_top) {
    for (const Cell home : lesson.pieces_in_hand()) draw_gap(context.kit, painter, home);
  }
  if (const std::optional<Move> move = teacher.turn_to_show(); move && with_arrow)
    painter.turn_arrow(*move);
  if (shows_piece && (is_hold || points_at_pieces(lesson)))
    point_at_pieces(context.kit, painter, lesson.pieces_in_hand(), !is_hold);
}

}  // namespace rubik::app
