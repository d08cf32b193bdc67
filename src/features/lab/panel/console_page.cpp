#include <algorithm>

#include "features/lab/panel/chips.h"
#include "features/lab/panel/lab_view.h"

namespace rubik::app {
namespace {

void draw_welcome(LabView& view) {
  Kit& kit = view.kit;
  kit.caption(
      tr("F B U D L R are the turns and E is the identity. A product acts from right to left. Try "
         "one of these:"));
  kit.gap(0);
  ChipFlow flow{kit};
  for (const char* example : {"R U", "order(R U)", "[R, U]", "matrix(F)", "order(<R, U>)",
                              "table(<R^2, U^2>)", "solve(cube)", "distances(<R^2, U^2, F^2>)"}) {
    if (flow.add(example).clicked) view.lab.run(example);
  }
}

void draw_entry(LabView& view, const LabConsole::Entry& entry) {
  constexpr std::size_t kLongestEcho = 300;
  Kit& kit = view.kit;
  if (&entry != &view.lab.console().transcript().front()) {
    const glm::vec2 start =
        static_cast<glm::vec2>(ImGui::GetCursorScreenPos()) + glm::vec2{0, kit.px(2)};
    kit.fill(Rect::sized(start, {kit.width(), 1}), faded(kit.colours().line, 0.7F));
  }
  kit.gap(3);
  const bool one_line = entry.file.empty() && entry.input.find('\n') == std::string::npos;
  const float room = kit.width() - kit.px(30);
  std::string echo = one_line ? entry.input : entry.file.empty() ? tr("Pasted lines") : entry.file;
  if (echo.size() > kLongestEcho) echo = kit.fitted(echo, Font::Mono, room);
  if (text_row(kit, echo, Font::Mono, kit.colours().accent, room, one_line).clicked) {
    view.lab.prompt().text = entry.input;
    view.lab.prompt().ask_for_keyboard();
  }
  if (one_line) kit.tip(tr("Edit this line"));
  if (std::ranges::any_of(entry.answers,
                          [](const group::Answer& answer) { return !answer.text.empty(); })) {
    ImGui::SameLine(0, kit.px(6));
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - kit.px(3));
    if (icon_button(kit, tr("Copy the answer"), Icon::Copy))
      kit.copy(entry.printed(), tr("Copied the answer"));
  }
  draw_outcome(view, entry);
}

void draw_transcript(LabView& view) {
  const auto& transcript = view.lab.console().transcript();
  auto& heights = view.entry_heights;
  const bool resized = std::exchange(view.entry_width, view.kit.width()) != view.kit.width();
  if (resized || view.console_scroll.entry != transcript.back().number) heights.clear();
  // A margin is drawn as well, so that the keyboard's focus can walk out of sight.
  const float first_drawn = ImGui::GetScrollY() - ImGui::GetWindowHeight();
  const float last_drawn = ImGui::GetScrollY() + 2 * ImGui::GetWindowHeight();
  float top = 0;
  for (const LabConsole::Entry& entry : transcript) {
    top = ImGui::GetCursorPosY();
    const auto known = heights.find(entry.number);
    if (known != heights.end() && (top + known->second < first_drawn || top > last_drawn)) {
      ImGui::Dummy({0, known->second - ImGui::GetStyle().ItemSpacing.y});
      continue;
    }
    ImGui::PushID(static_cast<int>(entry.number));
    draw_entry(view, entry);
    ImGui::PopID();
    heights[entry.number] = ImGui::GetCursorPosY() - top;
  }
  if (view.console_scroll.follows(transcript.back().number)) ImGui::SetScrollY(top);
}

void draw_names(LabView& view) {
  Kit& kit = view.kit;
  LabConsole& console = view.lab.console();
  const glm::vec2 start = ImGui::GetCursorScreenPos();
  const float tools = start.x + kit.width() - kit.px(52);
  const std::vector<std::string> names = console.names();
  if (names.empty()) {
    kit.write(start + glm::vec2{0, kit.px(12)}, tr("Name a value with X := R U"), Font::Small,
              faded(kit.colours().muted, 0.8F), {0, 0.5});
  }
  ChipFlow flow{kit};
  for (const std::string& name : names) {
    const bool fits = flow.fits(name, kit.px(88));
    if (flow.add(fits ? std::string_view{name} : "…").clicked) view.lab.run(fits ? name : "names");
    kit.tip(fits ? tr("Show its value") : tr("List all the names"));
    if (!fits) break;
  }
  ImGui::SetCursorScreenPos({tools, start.y});
  if (icon_button(kit, tr("Run a file of statements"), Icon::Folder)) {
    view.context.picker.ask_to_open(tr("Run a file of statements"),
                                    [&lab = view.lab](const auto& path) { lab.run_file(path); });
  }
  ImGui::SameLine(0, kit.px(4));
  if (icon_button(kit, tr("Clear the console"), Icon::Close, !console.transcript().empty()))
    console.clear_transcript();
}

}  // namespace

void draw_console_page(LabView& view, float real_height) {
  Kit& kit = view.kit;
  kit.list("transcript", real_height - kit.px(32), [&] {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, glm::vec2{kit.px(5)});
    view.lab.console().transcript().empty() ? draw_welcome(view) : draw_transcript(view);
    ImGui::PopStyleVar();
  });
  draw_names(view);
}

}  // namespace rubik::app
