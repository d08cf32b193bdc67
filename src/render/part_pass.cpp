#include "render/part_pass.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

#include "render/paint.h"

namespace rubik::render {
namespace {

using geometry::PartKind;

/// Roughly, for sorting by depth.
glm::vec4 middle_of(const GpuPart& part) {
  return {(is_block(part.id.kind) ? 10.0F : 7.0F) * geometry::to_vector(part.id.home), 1};
}

glm::vec4 cut_as_seen(const geometry::Scene& scene, const glm::mat4& view) {
  if (!scene.cutaway) return {0, 0, 0, -1};
  const glm::vec4 plane{geometry::to_vector(normal(scene.cutaway->side)), -scene.cutaway->offset};
  return plane * glm::inverse(view);
}

}  // namespace

void PartPass::draw(const geometry::Scene& scene, geometry::Detail detail, glm::vec2 shift) {
  const geometry::Lens lens = scene.lens();
  const Frame frame{scene, lens.view(), lens.projection(shift)};
  std::vector<Item> items = items_of(frame, detail);
  const auto glass = std::stable_partition(items.begin(), items.end(),
                                           [](const Item& item) { return item.opacity >= 1; });

  glEnable(GL_DEPTH_TEST);
  if (!scene.floating) glEnable(GL_CULL_FACE);
  if (scene.cutaway) glEnable(GL_CLIP_DISTANCE0);
  // Front to back, so that hidden fragments are rejected before they are shaded.
  draw_skins(frame, {items.begin(), glass});
  if (scene.cutaway) draw_sections(frame, {items.begin(), glass});
  if (glass != items.end()) {
    std::reverse(glass, items.end());
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    draw_skins(frame, {glass, items.end()});
    glDisable(GL_BLEND);
  }
  glDisable(GL_CLIP_DISTANCE0);
  glDisable(GL_CULL_FACE);
  glDisable(GL_DEPTH_TEST);
}

std::vector<PartPass::Item> PartPass::items_of(const Frame& frame, geometry::Detail detail) {
  const geometry::Scene& scene = frame.scene;
  const bool closed = scene.is_closed();
  std::vector<Item> items;
  for (const GpuPart& part : library_.parts(scene.arrangement.puzzle, detail, scene.floating)) {
    if ((closed && !is_block(part.id.kind)) || !scene.shows_part(part.id)) continue;
    const geometry::PartLook& look = scene.parts[part_index(part.id)];
    const glm::mat4 model_view = frame.view * scene.placement(part.id);
    const auto add = [&](Portion portion, float opacity) {
      if (opacity <= 0) return;
      items.push_back({&part, portion, opacity, model_view, (model_view * middle_of(part)).z});
    };
    if (closed || look.body_opacity < 1) {
      add(Portion::Body, look.opacity * look.body_opacity);
      if (!closed && has_foot(part.id.kind)) add(Portion::Foot, look.opacity);
    } else {
      add(Portion::Whole, look.opacity);
    }
  }
  std::ranges::stable_sort(items, std::greater{}, &Item::nearness);
  return items;
}

void PartPass::draw_skins(const Frame& frame, std::span<const Item> items) {
  const Program* program = nullptr;
  std::optional<Material> current;
  for (const Item& item : items) {
    const bool faced = frame.scene.arrangement.puzzle == geometry::Puzzle::Mirror &&
                       is_block(item.part->id.kind) && item.portion != Portion::Foot;
    const Material material = faced ? Material::Metal : Material::Plastic;
    if (current != material) program = &start(material, frame);
    current = material;
    program->set("model_view", item.model_view);
    paint_skin(*program, frame.scene, item.part->id, item.opacity);
    item.part->mesh.draw(item.portion);
  }
}

void PartPass::draw_sections(const Frame& frame, std::span<const Item> items) {
  const Program& program = start(Material::Section, frame);
  const std::size_t side = index(frame.scene.cutaway->side);
  const glm::vec3 u = geometry::to_vector(normal(kFaces[(side + 1) % 3]));
  const glm::vec3 v = geometry::to_vector(normal(kFaces[(side + 2) % 3]));
  glCullFace(GL_FRONT);
  for (const Item& item : items) {
    const PartKind kind = item.part->id.kind;
    // As in a drawing, parts that touch are hatched in different directions.
    const bool leans_left = kind == PartKind::Shaft || kind == PartKind::Edge;
    program.set("across_hatching", glm::mat3{frame.view} * (leans_left ? u + v : u - v));
    program.set("model_view", item.model_view);
    program.set("seen_to_part", glm::inverse(item.model_view));
    program.set("foot_radius", has_foot(kind) ? shell_radius(frame.scene.arrangement.puzzle) : -1);
    paint_section(program, frame.scene, item.part->id);
    item.part->mesh.draw(item.portion);
  }
  glCullFace(GL_BACK);
}

const Program& PartPass::start(Material material, const Frame& frame) {
  constexpr std::array kShaders{"plastic.frag", "metal.frag", "section.frag"};
  const auto number = static_cast<std::size_t>(material);
  std::optional<Program>& program = programs_[number];
  if (!program) program.emplace("part.vert", kShaders[number], "surface.glsl");
  program->use();
  program->set("projection", frame.projection);
  program->set("cut", cut_as_seen(frame.scene, frame.view));
  if (material == Material::Metal) {
    if (!studio_) studio_.emplace();
    studio_->bind();
    program->set_sampler("studio", Studio::kRoomUnit);
    program->set_sampler("grain", Studio::kGrainUnit);
    program->set("seen_centre", glm::vec3{frame.view * glm::vec4{frame.scene.camera.target, 1}});
  }
  return *program;
}

}  // namespace rubik::render
