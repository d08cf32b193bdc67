#include "widgets/turn_chips.h"

#include <algorithm>

namespace rubik::app {

void draw_turn_chips(Kit& kit, std::span<const Move> moves, std::optional<std::size_t> next) {
  const Palette& colours = kit.colours();
  const glm::vec2 corner = ImGui::GetCursorScreenPos();
  Rect all = Rect::sized(corner, glm::vec2{0});
  glm::vec2 pen = corner;
  for (std::size_t each = 0; each < moves.size(); ++each) {
    const std::string turn = to_string(moves[each]);
    const glm::vec2 size{
        std::max(kit.px(26), std::ceil(kit.measure(turn, Font::Mono).x) + kit.px(6)), kit.px(24)};
    if (each > 0 && pen.x + size.x > corner.x + kit.width())
      pen = {corner.x, pen.y + size.y + kit.px(3)};
    const Rect chip = Rect::sized(pen, size);
    const float strength = next > each ? 0.45F : 1;
    kit.fill(chip, next == each ? colours.accent : faded(colours.surface_hovered, strength), 6);
    kit.write(chip.centre(), turn, Font::Mono,
              next == each ? colours.on_accent : faded(colours.text, strength), {0.5, 0.5});
    all.high = glm::max(all.high, chip.high);
    pen.x += size.x + kit.px(3);
  }
  ImGui::Dummy(all.size());
  kit.name(to_string(moves), all);
}

}  // namespace rubik::app
