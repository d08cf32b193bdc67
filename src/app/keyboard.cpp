#include "app/keyboard.h"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "ui/imgui_compat.h"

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

std::string legend_of(int key) {
  const char* name = glfwGetKeyName(key, 0);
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
  // Ctrl+1 and Ctrl+Z must work where digits need Shift, and where the letters are not Latin.
  std::string legend = legend_of(key);
  const bool is_digit = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
  return is_digit || legend.size() != 1 ? std::string{static_cast<char>(key)} : legend;
}

}  // namespace

control::Modifiers modifiers_of(int glfw_modifiers) {
  return {.control = (glfw_modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0,
          .shift = (glfw_modifiers & GLFW_MOD_SHIFT) != 0,
          .alt = (glfw_modifiers & GLFW_MOD_ALT) != 0};
}

std::string key_legend(std::string_view place) {
  return place.size() == 1 && has_us_legend(place[0]) ? legend_of(place[0]) : std::string{place};
}

void Keyboard::on_key(int key, int action, int modifiers) {
  flush();
  if (action == GLFW_RELEASE) return;
  waiting_ = {.key = name_of_key(key),
              .place = has_us_legend(key) ? std::string{static_cast<char>(key)} : "",
              .modifiers = modifiers_of(modifiers),
              .is_repeat = action == GLFW_REPEAT};
}

void Keyboard::on_character(char32_t character) {
  const std::string text = ui::compat::utf8_of(character);
  // On X11 GLFW leaves out the key, but not its character, if it comes twice in a millisecond.
  if (!waiting_ && text == last_typed_.text) waiting_ = last_typed_;
  if (!waiting_) waiting_.emplace();
  waiting_->text = text;
  last_typed_ = *waiting_;
  last_typed_.is_repeat = false;
  flush();
}

void Keyboard::flush() {
  auto press = std::exchange(waiting_, std::nullopt);
  if (press && !(press->key.empty() && press->text.empty())) deliver_(std::move(*press));
}

}  // namespace rubik::app
