#include "render/part_pass.h"

#include <glm/common.hpp>
#include <glm/mat3x3.hpp>

#include <algorithm>

#include "rubik/geometry/diagram_colours.h"

namespace rubik::render {
namespace {

using geometry::PartKind;

constexpr glm::vec3 kBlackPlastic{0.075F, 0.078F, 0.09F};
constexpr float kStickerMargin = 0.82F;

glm::vec3 linear(glm::vec3 srgb) { return srgb * srgb; }

bool is_drawn(const geometry::Scene& scene, const GpuPart& part) {
  if (scene.hidden_kinds[static_cast<std::size_t>(part.kind)]) return false;
  if (scene.looks[geometry::cell_index(part.home)].hidden) return false;
  if (part.kind == geometry::piece_kind(part.home) && part.kind != PartKind::Core) return true;
  // The inner parts cannot be seen in a whole, closed puzzle.
  return scene.arrangement.explode > 0 || scene.absent_pieces().any();
}

glm::mat3 sticker_colours_by_axis(const geometry::Scene& scene, Cell home) {
  constexpr std::array kAxisOfFace{1, 0, 2};
  glm::mat3 colours{0};
  for (const Face face : kFaces) {
    if (dot(home, normal(face)) != 1) continue;
    colours[kAxisOfFace[index(face) % 3]] = linear(scene.sticker_colours[sticker_at(home, face)]);
  }
  return colours;
}

}  // namespace

void PartPass::draw(const geometry::Scene& scene, geometry::Detail detail, glm::vec2 shift) {
  struct Placed {
    const GpuPart* part;
    glm::mat4 model_view;
    float nearness;
  };
  const geometry::Lens lens = scene.lens();
  std::vector<Placed> placed;
  for (const GpuPart& part : library_.parts(scene.arrangement.puzzle, detail, scene.floating)) {
    if (!is_drawn(scene, part)) continue;
    const glm::mat4 model_view =
        lens.view() * part_transform(scene.arrangement, part.kind, part.home);
    const glm::vec4 middle{10.0F * geometry::to_vector(part.home), 1};
    placed.push_back({&part, model_view, (model_view * middle).z});
  }
  // Front to back, so that hidden fragments are rejected before they are shaded.
  std::ranges::stable_sort(placed, std::greater{}, &Placed::nearness);

  glEnable(GL_DEPTH_TEST);
  if (!scene.floating) glEnable(GL_CULL_FACE);
  program_.use();
  program_.set("projection", lens.projection(shift));
  program_.set("sticker_margin", scene.floating ? 1.75F : kStickerMargin);
  program_.set("shell_colour",
               linear(glm::mix(kBlackPlastic, geometry::kShellColour, scene.diagram)));
  for (const Placed& each : placed) {
    program_.set("model_view", each.model_view);
    dress(scene, *each.part);
    each.part->mesh.draw();
  }
  glDisable(GL_CULL_FACE);
  glDisable(GL_DEPTH_TEST);
}

void PartPass::dress(const geometry::Scene& scene, const GpuPart& part) const {
  const geometry::Box block = block_box(scene.arrangement.puzzle, part.home);
  const geometry::PieceLook& look = scene.looks[geometry::cell_index(part.home)];
  const bool has_stickers = part.kind == geometry::piece_kind(part.home);
  const float diagram = has_stickers && part.kind != PartKind::Core ? scene.diagram : 1;

  program_.set("block_centre", (block.low + block.high) / 2.0F);
  program_.set("block_half", (block.high - block.low) / 2.0F);
  program_.set("outward", geometry::to_vector(has_stickers ? part.home : Cell{}));
  program_.set("stickers", sticker_colours_by_axis(scene, part.home));
  program_.set("body_colour", linear(glm::mix(kBlackPlastic, diagram_colour(part.kind), diagram)));
  program_.set("glow", look.glow * linear(look.glow_colour));
  program_.set("veil", glm::vec4{0.6F * scene.backdrop.middle, 0.8F * look.dim});
}

}  // namespace rubik::render
