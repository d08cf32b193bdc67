#include "ui/help_dialog.h"

#include <fmt/core.h>

#include <algorithm>

#include "ui/turn_keys.h"

namespace rubik::ui {
namespace {

/// Calls `draw_cell` with each number below `count` and a width, filling rows of equal columns.
template <typename DrawCell>
void in_columns(Kit& kit, std::size_t count, float least_logical_width, DrawCell draw_cell) {
  const float spacing = kit.px(18);
  const float columns =
      std::max(std::floor((kit.width() + spacing) / (kit.px(least_logical_width) + spacing)), 1.0F);
  const float width = std::floor((kit.width() + spacing) / columns - spacing);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {spacing, 0});
  for (std::size_t cell = 0; cell < count; ++cell) {
    if (cell % static_cast<std::size_t>(columns) != 0) ImGui::SameLine();
    draw_cell(cell, width);
  }
  ImGui::PopStyleVar();
  kit.gap(2);
}

}  // namespace

bool HelpDialog::capture(const control::KeyPress& press) {
  if (rebinding_ == nullptr) return false;
  std::string key = control::KeyMap::key_for(*rebinding_, press);
  if (key.empty() && press.key != "Esc") return true;
  // These two are how the interface itself is worked.
  if (press.key != "Esc" && press.key != "Tab") {
    context_.workspace.settings.rebound_keys[rebinding_->id] = std::move(key);
  }
  rebinding_ = nullptr;
  return true;
}

bool HelpDialog::draw() {
  Kit& kit = context_.kit;
  control::Settings& settings = context_.workspace.settings;
  const bool open = kit.dialog("Keys and mouse", {960, 720}, [&] {
    kit.caption("Click a key to change it. Tab moves between controls, and Enter presses one.");
    draw_conflicts();
    kit.heading("Turns");
    kit.choice({"Colour keys", "Face keys", "Speedcuber keys"}, settings.key_mode);
    draw_bindings(settings.key_mode);
    kit.heading("Mouse");
    draw_mouse();
    kit.heading("Commands");
    draw_bindings(std::nullopt);
    if (kit.button(
            {.label = "Restore the usual keys", .enabled = !settings.rebound_keys.empty()})) {
      settings.rebound_keys.clear();
    }
  });
  if (!open) rebinding_ = nullptr;
  return open;
}

void HelpDialog::draw_conflicts() {
  Kit& kit = context_.kit;
  for (const control::Binding& binding : control::KeyMap::bindings()) {
    const control::Binding* rival = context_.workspace.keys.rival_of(binding);
    if (rival == nullptr || rival < &binding) continue;
    kit.card(
        [&] {
          kit.text(
              fmt::format("“{}” and “{}” share a key, so only one of them can work. Change either.",
                          binding.label, rival->label),
              Font::Small, kit.colours().error);
        },
        Tone::Error);
  }
}

void HelpDialog::draw_bindings(std::optional<control::KeyMode> mode) {
  std::vector<const control::Binding*> shown;
  for (const control::Binding& binding : control::KeyMap::bindings()) {
    if (binding.mode == mode) shown.push_back(&binding);
  }
  const float least_width = !mode ? 270 : (mode == control::KeyMode::Colour ? 200 : 105);
  in_columns(context_.kit, shown.size(), least_width,
             [&](std::size_t cell, float width) { draw_binding(*shown[cell], width); });
}

void HelpDialog::draw_binding(const control::Binding& binding, float real_width) {
  Kit& kit = context_.kit;
  const control::KeyMap& keys = context_.workspace.keys;
  const Touch touch = kit.touch(binding.label, {real_width, kit.px(27)});
  if (touch.clicked) rebinding_ = &binding;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (touch.hovered || rebinding_ == &binding) {
    list.AddRectFilled(touch.rect.low - glm::vec2{kit.px(6), 0},
                       touch.rect.high + glm::vec2{kit.px(6), 0}, kit.colours().surface, kit.px(6));
  }
  const ImU32 ink = keys.rival_of(binding) != nullptr ? kit.colours().error : kit.colours().text;
  glm::vec2 pen{touch.rect.high.x, touch.rect.centre().y};
  kit.write(list, {touch.rect.low.x, pen.y}, binding.label, Font::Body, ink, {0, 0.5});
  if (rebinding_ == &binding) {
    kit.key_cap(list, pen, "press a key", kit.colours().accent);
    return;
  }
  const auto bound = keys.keys_of(binding);
  for (auto key = bound.rbegin(); key != bound.rend(); ++key) {
    if (!binding.mode && keys.is_hidden_by_turn(*key)) continue;
    pen.x -= kit.key_cap(list, pen, legend_of(context_, binding, *key), ink) + kit.px(4);
  }
}

void HelpDialog::draw_mouse() {
  constexpr std::array<std::array<std::string_view, 2>, 3> kGestures{{
      {"Turn a layer", "drag a piece"},
      {"Look around", "right or background drag"},
      {"Zoom", "wheel or middle drag"},
  }};
  Kit& kit = context_.kit;
  in_columns(kit, kGestures.size(), 270, [&](std::size_t cell, float width) {
    const Rect row = Rect::sized(ImGui::GetCursorScreenPos(), {width, kit.px(27)});
    ImGui::Dummy(row.size());
    ImDrawList& list = *ImGui::GetWindowDrawList();
    kit.write(list, {row.low.x, row.centre().y}, kGestures[cell][0], Font::Body, kit.colours().text,
              {0, 0.5});
    kit.write(list, {row.high.x, row.centre().y}, kGestures[cell][1], Font::Small,
              kit.colours().muted, {1, 0.5});
  });
}

}  // namespace rubik::ui
