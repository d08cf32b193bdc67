#include "render/canvas.h"

#include <algorithm>
#include <string_view>

namespace rubik::render {
namespace {

/// In sixteenths of a pixel; no two share a row or a column, which suits near-straight edges.
constexpr std::array<glm::vec2, 8> kPassShifts{
    {{1, -3}, {-1, 3}, {5, 1}, {-3, -5}, {-5, 5}, {-7, -1}, {3, 7}, {7, -7}}};

int hardware_samples() {
  GLint most = 0;
  glGetIntegerv(GL_MAX_SAMPLES, &most);
  return std::min(most, 8);
}

}  // namespace

bool is_software_renderer() {
  const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  return std::ranges::any_of(
      std::array{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"},
      [renderer](std::string_view known) { return renderer.find(known) != renderer.npos; });
}

// Mipmaps are slow in software, where the passes smooth the textures instead.
Canvas::Canvas(bool software) : software_(software), parts_(!software) {}

int Canvas::passes_wanted() const { return software_ ? static_cast<int>(kPassShifts.size()) : 1; }

void Canvas::update(const geometry::Scene& scene) {
  if (scene_ != scene) {
    scene_ = scene;
    fine_passes_ = 0;
    resize(glm::max(glm::ivec2{scene.viewport.size}, 1));
    if (software_) {
      draw(geometry::Detail::Coarse, {0, 0});
      return;
    }
  }
  if (!is_finished()) add_fine_pass();
}

void Canvas::finish(const geometry::Scene& scene) {
  update(scene);
  while (!is_finished()) add_fine_pass();
}

void Canvas::resize(glm::ivec2 size) {
  if (pass_ && pass_->size() == size) return;
  pass_.emplace(size, Target::Format{.depth = true, .samples = software_ ? 0 : hardware_samples()});
  average_.emplace(size, Target::Format{});
}

void Canvas::draw(geometry::Detail detail, glm::vec2 shift) {
  backdrop_.fill(*scene_, *pass_);
  glClear(GL_DEPTH_BUFFER_BIT);
  const PartPass::Frame frame = parts_.frame_of(*scene_, detail, shift);
  parts_.draw_solid(frame);
  backdrop_.cast_shadow(*scene_);
  parts_.draw_see_through(frame);
}

void Canvas::add_fine_pass() {
  draw(geometry::Detail::Fine, software_ ? kPassShifts[fine_passes_] / 16.0F : glm::vec2{0});
  if (++fine_passes_ == 1) {
    pass_->blit_to(average_->framebuffer());
    return;
  }
  average_->bind();
  glEnable(GL_BLEND);
  glBlendColor(0, 0, 0, 1.0F / static_cast<float>(fine_passes_));
  glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
  copy_.use();
  glBindTexture(GL_TEXTURE_2D, pass_->texture());
  glBindVertexArray(no_attributes_.name());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glDisable(GL_BLEND);
}

void Canvas::present(int window_height) const {
  shown().blit_to(0, {0, window_height - shown().size().y});
}

Image Canvas::image() const {
  bind();
  return read_image({0, 0}, shown().size());
}

}  // namespace rubik::render
