#include "features/lab/panel/lab_view.h"

#include <glm/geometric.hpp>

#include <array>

namespace rubik::app {

void LabView::region(const char* id, const Rect& rect, const std::function<void()>& body) {
  kit.region(id, rect, [&] {
    pointer_on_controls = pointer_on_controls || is_pointer_over_window();
    body();
  });
}

bool is_pointer_over_window() {
  return ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows |
                                ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
}

const LabSelection* LabView::drawn_element() const {
  const auto& selection = lab.selection();
  return selection && !selection->cycles.empty() && !lab.player().is_repeating() ? &*selection
                                                                                 : nullptr;
}

std::optional<Facet> LabView::marked_facet() const {
  return pointed.from ? pointed.from : lab.pinned_facet();
}

group::Points LabView::numbers() const {
  return lab.numbers_on(context.workspace.session.picture().cube);
}

std::array<std::optional<Facet>, 2> LabView::outlined_places() const {
  const std::optional<Facet> marked = marked_facet();
  // A matrix's rows and columns are places, wherever the numbers are.
  if (!marked || pointed.to) return {marked, pointed.to};
  return {inverted(numbers())[*marked], std::nullopt};
}

float LabView::strength_of(std::size_t cycle) const {
  for (const std::optional<Facet> facet : {pointed.from, lab.pinned_facet()}) {
    const auto marked = facet && lab.selection() ? lab.selection()->cycle_of(*facet) : std::nullopt;
    if (marked) return marked == cycle ? 1 : 0.3F;
  }
  return 1;
}

std::string LabView::fate_of(Facet facet) const {
  if (lab.numbers_travel()) {
    const Facet place = inverted(numbers())[facet];
    if (place == facet) return tr("Sticker {number} is home", "number"_a = facet);
    return tr("Sticker {number} is at {place}", "number"_a = facet,
              "place"_a = describe_facet(place));
  }
  const std::string name = describe_facet(facet);
  if (!lab.selection() || !lab.selection()->element) return tr("Facet {facet}", "facet"_a = name);
  const Facet image = lab.selection()->points[facet];
  if (image == facet) return tr("Facet {facet} stays", "facet"_a = name);
  return tr("Facet {facet} goes to {target}", "facet"_a = name, "target"_a = describe_facet(image));
}

ImU32 cycle_colour(std::size_t cycle) {
  constexpr std::array<ImU32, 12> kHues{
      IM_COL32(255, 128, 196, 255), IM_COL32(84, 218, 245, 255),  IM_COL32(255, 208, 92, 255),
      IM_COL32(186, 158, 255, 255), IM_COL32(176, 234, 96, 255),  IM_COL32(255, 150, 120, 255),
      IM_COL32(96, 236, 190, 255),  IM_COL32(134, 174, 255, 255), IM_COL32(236, 160, 255, 255),
      IM_COL32(222, 196, 156, 255), IM_COL32(170, 208, 206, 255), IM_COL32(255, 190, 206, 255)};
  return kHues[cycle % kHues.size()];
}

ImU32 cycle_ink(const Kit& kit, std::size_t cycle) {
  const bool on_light = ink_on(kit.colours().panel) != IM_COL32_WHITE;
  return mixed(cycle_colour(cycle), kFigureInk, on_light ? 0.48F : 0);
}

void draw_cycle_arrow(std::vector<ImVec2> path, ImU32 colour, float width) {
  if (path.size() < 2) return;
  const float head = 3.4F * width;
  const glm::vec2 tip = path.back();
  while (path.size() > 1 && glm::distance(static_cast<glm::vec2>(path.back()), tip) < head)
    path.pop_back();
  const glm::vec2 reach = tip - static_cast<glm::vec2>(path.back());
  if (glm::length(reach) < 1) return;
  const glm::vec2 along = glm::normalize(reach);
  const glm::vec2 base = tip - head * along;
  const glm::vec2 wing = 0.5F * head * glm::vec2{-along.y, along.x};
  path.emplace_back(base + along);

  const int count = static_cast<int>(path.size());
  const ImU32 rim = faded(kFigureInk, 0.85F);
  draw_list().AddPolyline(path.data(), count, rim, 0, 1.7F * width);
  draw_list().AddTriangle(tip, base + wing, base - wing, rim, 0.7F * width + 1);
  draw_list().AddPolyline(path.data(), count, colour, 0, width);
  draw_list().AddTriangleFilled(tip, base + wing, base - wing, colour);
}

}  // namespace rubik::app
