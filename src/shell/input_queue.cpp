#include "shell/input_queue.h"

#include "widgets/imgui_compat.h"
#include "widgets/stand_ins.h"

namespace rubik::app {

bool InputQueue::deliver(const KeyHandler& on_key) {
  if (!held_key_.empty()) {
    compat::set_key(std::exchange(held_key_, {}), false);
    compat::set_modifiers({});
    return true;
  }
  const bool has_input = !events_.empty();
  if (frames_to_wait_ > 0) {
    --frames_to_wait_;
    return has_input;
  }
  typed_ = false;
  for (bool more = true; more && !events_.empty() && frames_to_wait_ == 0;) {
    if (const auto* edge = std::get_if<KeyEdge>(&events_.front())) {
      controller_.key_edge(*edge);
      events_.pop_front();
      continue;
    }
    const auto* next_key = std::get_if<KeyPress>(&events_.front());
    if (typed_ && (next_key == nullptr || next_key->text.empty())) break;
    const InputEvent event = std::move(events_.front());
    events_.pop_front();

    if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
      more = deliver_pointer(*pointer);
    } else if (const auto* press = std::get_if<KeyPress>(&event)) {
      const Use use = controller_.holds_keyboard() ? Use::Done : on_key(*press);
      more = use == Use::ForTextField ? deliver_to_text_field(*press) : use == Use::Done;
    } else {
      controller_.open_all(std::get<DroppedFiles>(event));
    }
  }
  return has_input;
}

bool InputQueue::deliver_to_text_field(const KeyPress& press) {
  if (!press.text.empty()) {
    compat::set_modifiers({});
    ImGui::GetIO().AddInputCharactersUTF8(with_stand_ins(press.text).c_str());
    typed_ = true;
    return true;
  }
  // Repeats that piled up behind a slow frame would go on deleting after the key is let go.
  if (press.is_repeat && !events_.empty()) return true;
  if (!compat::set_key(press.key, true)) return true;
  compat::set_modifiers(press.modifiers);
  held_key_ = press.key;
  // A console takes the keyboard back after Enter.
  if (press.key == "Enter") pause();
  return false;
}

bool InputQueue::deliver_pointer(const PointerEvent& event) {
  const auto button = static_cast<std::size_t>(event.button);
  if (controller_.has_pointer() ||
      (held_buttons_.none() && !compat::is_over_window(event.position))) {
    if (event.kind == PointerEvent::Kind::Press) compat::stop_typing();
    controller_.point(event);
    controller_.has_pointer() ? compat::hide_pointer() : compat::move_pointer(event.position);
    return true;
  }
  compat::move_pointer(event.position);
  switch (event.kind) {
    case PointerEvent::Kind::Move: return true;
    case PointerEvent::Kind::Wheel: compat::scroll(event.wheel); return true;
    case PointerEvent::Kind::Press:
    case PointerEvent::Kind::Release: break;
  }
  held_buttons_[button] = event.kind == PointerEvent::Kind::Press;
  compat::set_modifiers({.shift = event.modifiers.shift && held_buttons_[button]});
  compat::set_button(event.button, held_buttons_[button]);
  // The click may change what is on the screen, and the next event must find that there.
  if (!held_buttons_[button]) frames_to_wait_ = 1;
  return false;
}

}  // namespace rubik::app
