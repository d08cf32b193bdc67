// The kit's text fields.
#include <algorithm>

#include "ui/kit/kit.h"

namespace rubik::ui {
namespace {

struct FieldData {
  std::string& content;
  const TextField& field;
};

int serve_field(ImGuiInputTextCallbackData* event) {
  const FieldData& data = *static_cast<FieldData*>(event->UserData);
  if (event->EventFlag == ImGuiInputTextFlags_CallbackResize) {
    data.content.resize(event->BufTextLen);
    event->Buf = data.content.data();
  } else if (const auto recalled =
                 data.field.recall(event->EventKey == ImGuiKey_UpArrow ? -1 : 1)) {
    event->DeleteChars(0, event->BufTextLen);
    event->InsertChars(0, recalled->c_str());
    compat::forget_undo();
  }
  return 0;
}

ImGuiInputTextFlags flags_of(const TextField& field) {
  ImGuiInputTextFlags flags = ImGuiInputTextFlags_CallbackResize;
  if (field.enter_submits) {
    flags |= ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CtrlEnterForNewLine;
  }
  if (field.recall && field.lines <= 1) flags |= ImGuiInputTextFlags_CallbackHistory;
  return flags;
}

}  // namespace

Edit Kit::text_field(const char* id, std::string& content, const TextField& field) {
  const bool multiline = field.lines > 1;
  const glm::vec2 padding = ImGui::GetStyle().FramePadding;
  const Rect rect = Rect::sized(
      ImGui::GetCursorScreenPos(),
      {std::max(width(), 1.0F),
       std::floor(std::max(field.lines, 1.0F) * measure("", field.font).y) + 2 * padding.y});
  const ImGuiID item = ImGui::GetID(id);
  const Focus::State state =
      focus_.add({item, std::string{field.label}, rect, ImGui::IsRectVisible(rect.low, rect.high)});
  if (field.take_focus || state.arrived || state.activated) ImGui::SetKeyboardFocusHere();

  fonts_.need(content);
  compat::forget_undo_if_changed(item, content);
  compat::push_font(fonts_[field.font]);
  const std::string before = content;
  FieldData data{content, field};
  ImGui::SetNextItemWidth(rect.width());
  const bool entered =
      multiline ? ImGui::InputTextMultiline(id, content.data(), content.capacity() + 1, rect.size(),
                                            flags_of(field), serve_field, &data)
                : ImGui::InputText(id, content.data(), content.capacity() + 1, flags_of(field),
                                   serve_field, &data);
  ImGui::PopFont();
  const bool active = ImGui::IsItemActive();
  if (active) focus_.rest_on(item);

  ImDrawList& list = compat::last_text_draw_list(multiline);
  list.PushClipRect(
      glm::max(rect.low, static_cast<glm::vec2>(ImGui::GetWindowDrawList()->GetClipRectMin())),
      glm::min(rect.high, static_cast<glm::vec2>(ImGui::GetWindowDrawList()->GetClipRectMax())));
  if (content.empty()) {
    write(
        list, rect.low + padding,
        fitted(field.hint.empty() ? field.label : field.hint, field.font, rect.width() - padding.x),
        field.font, faded(colours().muted, 0.6F));
  }
  if (field.fault && content == before) underline_fault(item, content, field);
  const ImU32 border = active || state.focused ? colours().accent : colours().line;
  list.AddRect(rect.low, rect.high, field.fault ? colours().error : border, px(8));
  list.PopClipRect();
  return {content != before, entered && field.enter_submits};
}

void Kit::underline_fault(ImGuiID id, std::string_view content, const TextField& field) {
  const std::string_view before = content.substr(0, field.fault->begin);
  std::string_view faulty = content.substr(before.size(), field.fault->end - field.fault->begin);
  faulty = faulty.substr(0, faulty.find('\n'));
  const glm::vec2 offset = measure(before.substr(before.rfind('\n') + 1), field.font);
  const auto line = static_cast<float>(std::ranges::count(before, '\n') + 1);
  draw_squiggle(
      compat::last_text_draw_list(field.lines > 1),
      compat::last_text_origin(id, field.lines > 1) + glm::vec2{offset.x, line * offset.y},
      std::max(measure(faulty, field.font).x, px(9)), px(2), colours().error);
}

}  // namespace rubik::ui
