#include "app/keyboard.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "notation/text/characters.h"
#include "widgets/imgui_compat.h"

namespace rubik::app {
namespace {

struct NamedKey {
  int key;
  std::string_view name;
};

constexpr std::array<NamedKey, 16> kNamedKeys{{
    {GLFW_KEY_SPACE, "Space"},
    {GLFW_KEY_ESCAPE, "Esc"},
    {GLFW_KEY_ENTER, "Enter"},
    {GLFW_KEY_KP_ENTER, "Enter"},
    {GLFW_KEY_TAB, "Tab"},
    {GLFW_KEY_BACKSPACE, "Backspace"},
    {GLFW_KEY_INSERT, "Insert"},
    {GLFW_KEY_DELETE, "Delete"},
    {GLFW_KEY_RIGHT, "Right"},
    {GLFW_KEY_LEFT, "Left"},
    {GLFW_KEY_DOWN, "Down"},
    {GLFW_KEY_UP, "Up"},
    {GLFW_KEY_PAGE_UP, "PageUp"},
    {GLFW_KEY_PAGE_DOWN, "PageDown"},
    {GLFW_KEY_HOME, "Home"},
    {GLFW_KEY_END, "End"},
}};

/// GLFW's code for a key that types is the ASCII code of what a US keyboard has there.
bool has_us_legend(int key) { return key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT; }

/// Of the layout in force, which can change between any two keys.
bool layout_is_latin() {
  int majority = 0;
  for (int key = GLFW_KEY_A; key <= GLFW_KEY_Z; ++key) {
    const char* name = glfwGetKeyName(key, 0);
    if (name == nullptr) continue;
    majority += (*name >= 'a' && *name <= 'z') || (*name >= 'A' && *name <= 'Z') ? 1 : -1;
  }
  return majority >= 0;
}

std::string legend_of(int key) {
  // A keyboard for another alphabet has the US legends too.
  const char* name = layout_is_latin() ? glfwGetKeyName(key, 0) : nullptr;
  std::string legend = name != nullptr ? name : std::string{static_cast<char>(key)};
  if (legend.size() == 1)
    legend[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(legend[0])));
  return legend;
}

std::string name_of_key(int key) {
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25) return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
  const auto* named = std::ranges::find(kNamedKeys, key, &NamedKey::key);
  if (named != kNamedKeys.end()) return std::string{named->name};
  if (!has_us_legend(key)) return {};
  // Ctrl+1 must work where digits need Shift, and a chord's name is ASCII.
  std::string legend = legend_of(key);
  const bool is_digit = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
  return is_digit || legend.size() != 1 ? std::string{static_cast<char>(key)} : legend;
}

KeyPress press_of(int key, int modifiers, bool is_repeat) {
  KeyPress press{
      .key = name_of_key(key), .modifiers = modifiers_of(modifiers), .is_repeat = is_repeat};
  if (!has_us_legend(key)) return press;
  press.place = {static_cast<char>(key)};
  if (!press.modifiers.control && !press.modifiers.alt && !layout_is_latin()) {
    press.us_text = {typed_on_us_keyboard(press.place[0], press.modifiers.shift,
                                          (modifiers & GLFW_MOD_CAPS_LOCK) != 0)};
  }
  return press;
}

int key_with(int scancode) {
  for (int key = GLFW_KEY_SPACE; key <= GLFW_KEY_LAST; ++key) {
    if (glfwGetKeyScancode(key) == scancode) return key;
  }
  return GLFW_KEY_UNKNOWN;
}

}  // namespace

Modifiers modifiers_of(int glfw_modifiers) {
  return {.control = (glfw_modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0,
          .shift = (glfw_modifiers & GLFW_MOD_SHIFT) != 0,
          .alt = (glfw_modifiers & GLFW_MOD_ALT) != 0};
}

std::string key_legend(std::string_view place) {
  return place.size() == 1 && has_us_legend(place[0]) ? legend_of(place[0]) : std::string{place};
}

Keyboard::Keyboard(GLFWwindow* window, std::function<void(KeyPress)> deliver,
                   std::function<void(KeyEdge)> deliver_edge)
    : joiner_(std::move(deliver)),
      deliver_edge_(std::move(deliver_edge)),
      input_method_(platform::make_input_method(
          window, [this](const platform::InputMethod::Output& output) { on_output(output); })) {
  glfwSetInputMode(window, GLFW_LOCK_KEY_MODS, GLFW_TRUE);
}

void Keyboard::on_key(int key, int scancode, int action, int modifiers, bool has_lost_focus) {
  flush();
  const bool pressed = action != GLFW_RELEASE;
  if (action != GLFW_REPEAT) {
    const KeyEdge::Kind release = has_lost_focus ? KeyEdge::Kind::Lost : KeyEdge::Kind::Up;
    deliver_edge_({pressed ? KeyEdge::Kind::Down : release, scancode,
                   clock_->time_of(scancode, pressed), name_of_key(key)});
  }
  repeating_ = action == GLFW_REPEAT ? scancode : 0;
  is_key_taken_ = input_method_->take_key(scancode, pressed, modifiers) && pressed;
  if (pressed && !is_key_taken_) joiner_.add_key(press_of(key, modifiers, action == GLFW_REPEAT));
}

void Keyboard::on_character(char32_t character) {
  if (is_key_taken_) return;
  input_method_->catch_up();
  joiner_.add_text(notation::utf8_of(character));
}

void Keyboard::on_output(const platform::InputMethod::Output& output) {
  joiner_.add_key(output.scancode == 0 ? KeyPress{}
                                       : press_of(key_with(output.scancode), output.modifiers,
                                                  output.scancode == repeating_));
  if (!output.text.empty()) joiner_.add_text(output.text);
  flush();
}

}  // namespace rubik::app
