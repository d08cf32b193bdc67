// The numbered net, with the selection's cycles as arrows.
#include <glm/geometric.hpp>

#include <algorithm>

#include "features/lab/panel/lab_view.h"
#include "widgets/net.h"

namespace rubik::app {
namespace {

/// Bowed to one side, so that arrows along one line, or there and back, stay apart.
std::vector<ImVec2> bowed_path(glm::vec2 from, glm::vec2 to, float square) {
  constexpr int kSteps = 40;
  const float length = glm::distance(from, to);
  const glm::vec2 left = glm::vec2{to.y - from.y, from.x - to.x} / length;
  const glm::vec2 pull =
      (from + to) / 2.0F + left * std::min(0.34F * length, 0.9F * square + 0.05F * length);
  std::vector<ImVec2> path;
  for (int step = 0; step <= kSteps; ++step) {
    const float share = static_cast<float>(step) / kSteps;
    const glm::vec2 point = glm::mix(glm::mix(from, pull, share), glm::mix(pull, to, share), share);
    if (std::min(glm::distance(point, from), glm::distance(point, to)) > 0.36F * square)
      path.emplace_back(point);
  }
  return path;
}

void tint_by_cycle(const LabView& view, const LabSelection& element, Net& net) {
  constexpr ImU32 kResting = IM_COL32(40, 44, 55, 255);
  const group::Points numbers = view.numbers();
  for (std::size_t sticker = 0; sticker < kStickerCount; ++sticker) {
    const Facet number = numbers[group::point_of_sticker(sticker)];
    const auto cycle = element.cycle_of(number);
    if (group::is_centre(number) && !cycle) continue;
    net.fills[sticker] =
        cycle ? mixed(kResting, cycle_colour(*cycle), 0.36F * view.strength_of(*cycle)) : kResting;
  }
}

void draw_net_arrows(const LabView& view, const LabSelection& element, const NetLayout& layout) {
  const auto middle = [&](Facet facet) {
    return layout.rect_of(group::sticker_of_point(facet)).centre();
  };
  for (std::size_t number = 0; number < element.cycles.size(); ++number) {
    if (view.strength_of(number) < 1) continue;
    for (const Facet facet : element.cycles[number]) {
      draw_cycle_arrow(bowed_path(middle(facet), middle(element.points[facet]), layout.square),
                       cycle_colour(number), std::max(layout.square / 15, 1.0F));
    }
  }
}

/// Over the arrows, each on a patch of its own tile.
void draw_net_numbers(LabView& view, const Net& net, const NetLayout& layout) {
  const group::Points numbers = view.numbers();
  const LabSelection* element = view.drawn_element();
  for (std::size_t sticker = 0; sticker < kStickerCount; ++sticker) {
    const Facet number = numbers[group::point_of_sticker(sticker)];
    const bool moves = element != nullptr && element->cycle_of(number);
    const bool lettered = group::is_centre(number) && !moves;
    const bool rests = element != nullptr && !moves && !lettered;
    const std::string label =
        lettered ? std::string{letter(sticker_face(sticker))} : std::to_string(number);
    const glm::vec2 middle = layout.rect_of(sticker).centre();
    const Rect patch =
        Rect::around(middle, view.kit.measure(label, Font::MonoSmall) * glm::vec2{1, 0.75F});
    if (!rests) view.kit.fill(patch, faded(net.fills[sticker], 0.85F), 3);
    view.kit.write(middle, label, Font::MonoSmall,
                   faded(ink_on(net.fills[sticker]), rests ? 0.4F : 1), {0.5, 0.5});
  }
}

}  // namespace

void draw_net_figure(LabView& view) {
  const Workspace& workspace = view.context.workspace;
  Net net = Net::of(workspace.session.picture().cube, workspace);
  net.labels = {};
  const LabSelection* element = view.drawn_element();
  if (element != nullptr) tint_by_cycle(view, *element, net);
  for (const std::optional<Facet> facet : view.outlined_places()) {
    if (facet)
      net.outlines[group::sticker_of_point(*facet)] =
          element != nullptr ? IM_COL32_WHITE : view.kit.colours().accent;
  }

  const NetTouch touch = net_widget(view.kit, net, 40);
  if (touch.hovered) {
    const Facet facet = view.numbers()[group::point_of_sticker(*touch.hovered)];
    view.pointing = {facet};
    view.kit.tip(view.fate_of(facet));
    if (touch.began) view.lab.pin(facet);
  }
  if (element != nullptr) draw_net_arrows(view, *element, touch.layout);
  draw_net_numbers(view, net, touch.layout);
}

}  // namespace rubik::app
