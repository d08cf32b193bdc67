#include "app/window.h"

#include <glad/gl.h>

#include <algorithm>

#include "app/failure.h"
#include "i18n/tr.h"
#include "platform/desktop/window_system.h"
#include "rubik/storage/paths.h"

namespace rubik::app {
namespace {

constexpr glm::vec2 kOutsideWindow{-1e5F};
constexpr glm::ivec2 kLeastRestoredSize{480, 360};

/// With GLFW's reason, if it gives one.
Failure glfw_failure(const char* error, const char* advice) {
  const char* reason = nullptr;
  glfwGetError(&reason);
  const std::string cause =
      reason != nullptr ? tr("{error} ({reason})", "error"_a = error, "reason"_a = reason) : error;
  return Failure{tr("{error}. {advice}", "error"_a = cause, "advice"_a = advice)};
}

float screen_scale() {
  float scale = 1;
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
  }
  return scale > 0 ? scale : 1;
}

glm::ivec2 fitted_to_screen(glm::ivec2 size) {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (monitor == nullptr) return size;
  glm::ivec2 room{0};
  glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
  // Wayland measures a screen in pixels, but a window in units that the scale then multiplies.
  if (platform::is_wayland()) room = glm::vec2{room} / screen_scale();
  const auto fitted = [](int wanted, int most) {
    return most > 0 && most < wanted ? most * 15 / 16 : wanted;
  };
  return {fitted(size.x, room.x), fitted(size.y, room.y)};
}

glm::ivec2 size_for_screen() {
  return fitted_to_screen((platform::is_wayland() ? 1 : screen_scale()) * glm::vec2{kUsualSize});
}

/// Wayland gives a hidden window no turn to draw, and before 3.5 GLFW waits for one without end.
/// Not waiting is safe there, since the compositor shows only whole frames.
bool swap_can_block() {
  std::pair<int, int> version;
  glfwGetVersion(&version.first, &version.second, nullptr);
  return platform::is_wayland() && version < std::pair{3, 5};
}

}  // namespace

Window::Library::Library() {
  if (!platform::start_glfw()) {
    throw glfw_failure(tr("there is no display to open a window on"),
                       tr("Without one, use \"rubik --render OUT.png\" or rubik-cli."));
  }
}

Window::Window(std::optional<glm::ivec2> size) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  // The cube is drawn off screen, so the window itself needs colour only.
  for (const int bits : {GLFW_DEPTH_BITS, GLFW_STENCIL_BITS, GLFW_ALPHA_BITS})
    glfwWindowHint(bits, 0);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "Rubik");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "rubik");
#ifdef GLFW_WAYLAND_APP_ID
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "local.rubik.Rubik");  // the menu entry's name
#endif

  const glm::ivec2 wanted = size ? *size : size_for_screen();
  handle_ = glfwCreateWindow(wanted.x, wanted.y, "Rubik", nullptr, nullptr);
  if (handle_ != nullptr) glfwMakeContextCurrent(handle_);
  if (handle_ == nullptr || gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(3, 3)) {
    throw glfw_failure(tr("the graphics driver does not offer OpenGL 3.3"),
                       tr("Install or update the driver; rubik-cli works without one."));
  }
  glfwSwapInterval(swap_can_block() ? 0 : 1);
  platform::set_icon(handle_);
  keyboard_ = std::make_unique<Keyboard>(
      handle_, [this](KeyPress press) { receiver_(std::move(press)); },
      [this](KeyEdge edge) { receiver_(std::move(edge)); });
  listen();
  measure();
}

Window& Window::of(GLFWwindow* handle) {
  return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

void Window::send(InputEvent event) {
  keyboard_->flush();
  receiver_(std::move(event));
}

void Window::listen() {
  glfwSetWindowUserPointer(handle_, this);
  glfwSetKeyCallback(
      handle_, [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
        Window& window = of(handle);
        window.keyboard_->on_key(key, scancode, action, modifiers, window.has_lost_focus_);
      });
  glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned character) {
    of(handle).keyboard_->on_character(character);
  });
  glfwSetWindowFocusCallback(handle_, [](GLFWwindow* handle, int focused) {
    Window& window = of(handle);
    window.has_lost_focus_ = focused == GLFW_FALSE;
    // The layout may have changed meanwhile, and with it the legends on the keys.
    if (focused == GLFW_TRUE) window.has_had_focus_ = window.damaged_ = true;
  });
  glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
    Window& window = of(handle);
    window.pointer_ = glm::vec2{x, y} * window.pixels_per_unit_;
    window.send(PointerEvent{.position = window.pointer_});
  });
  glfwSetCursorEnterCallback(handle_, [](GLFWwindow* handle, int entered) {
    Window& window = of(handle);
    if (entered == GLFW_FALSE && window.buttons_held_ == 0)
      window.send(PointerEvent{.position = kOutsideWindow});
  });
  glfwSetMouseButtonCallback(
      handle_, [](GLFWwindow* handle, int button, int action, int modifiers) {
        if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
        Window& window = of(handle);
        window.keyboard_->input_method().catch_up();
        const bool pressed = action == GLFW_PRESS;
        window.buttons_held_ = std::max(window.buttons_held_ + (pressed ? 1 : -1), 0);
        window.send(
            PointerEvent{.kind = pressed ? PointerEvent::Kind::Press : PointerEvent::Kind::Release,
                         .position = window.pointer_,
                         .button = static_cast<MouseButton>(button),
                         .modifiers = modifiers_of(modifiers)});
      });
  glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double x, double y) {
    Window& window = of(handle);
    window.send(PointerEvent{
        .kind = PointerEvent::Kind::Wheel, .position = window.pointer_, .wheel = {x, y}});
  });
  glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
    DroppedFiles files;
    for (int number = 0; number < count; ++number)
      files.push_back(storage::path_from_utf8(paths[number]));
    of(handle).send(std::move(files));
  });
  glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* handle) { of(handle).damaged_ = true; });
  glfwSetFramebufferSizeCallback(handle_,
                                 [](GLFWwindow* handle, int, int) { of(handle).measure(); });
  glfwSetWindowContentScaleCallback(
      handle_, [](GLFWwindow* handle, float, float) { of(handle).damaged_ = true; });
}

void Window::show(std::function<void(InputEvent)> receiver) {
  receiver_ = std::move(receiver);
  compat::set_clipboard({[] { return glfwGetClipboardString(nullptr); },
                         [](const char* text) { glfwSetClipboardString(nullptr, text); }});
  glfwShowWindow(handle_);
}

void Window::restore_size(glm::ivec2 size) {
  // A window that was shrunk to nothing should not open that way.
  if (size.x < kLeastRestoredSize.x || size.y < kLeastRestoredSize.y) return;
  const glm::ivec2 fitted = fitted_to_screen(size);
  glfwSetWindowSize(handle_, fitted.x, fitted.y);
  measure();
}

void Window::wait(double seconds, bool is_typing) {
  keyboard_->input_method().set_on(is_typing && !has_lost_focus_);
  keyboard_->input_method().wait(seconds);
  keyboard_->clock().forget_delivered();
  keyboard_->flush();
}

bool Window::take_close_request() {
  const bool asked = glfwWindowShouldClose(handle_) == GLFW_TRUE;
  glfwSetWindowShouldClose(handle_, GLFW_FALSE);
  return asked;
}

std::string Window::legend_of_key(std::string_view place) const {
  // On Wayland GLFW crashes if asked before a keyboard has sent its layout, and there may be none.
  return has_had_focus_ || !platform::is_wayland() ? key_legend(place) : std::string{place};
}

bool Window::is_minimised() const {
  return glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_TRUE;
}

void Window::measure() {
  glfwGetWindowSize(handle_, &size_.x, &size_.y);
  glfwGetFramebufferSize(handle_, &pixel_size_.x, &pixel_size_.y);
  pixels_per_unit_ =
      size_.x > 0 ? static_cast<float>(pixel_size_.x) / static_cast<float>(size_.x) : 1;
  damaged_ = true;
}

float Window::display_scale() const {
  float scale = 1;
  glfwGetWindowContentScale(handle_, &scale, nullptr);
  return scale;
}

void Window::set_cursor(ImGuiMouseCursor shape) {
  if (std::exchange(cursor_, shape) == shape) return;
  if (text_cursor_ == nullptr) text_cursor_ = glfwCreateStandardCursor(GLFW_IBEAM_CURSOR);
  if (hand_cursor_ == nullptr) hand_cursor_ = glfwCreateStandardCursor(GLFW_HAND_CURSOR);
  GLFWcursor* other = shape == ImGuiMouseCursor_Hand ? hand_cursor_ : nullptr;
  glfwSetCursor(handle_, shape == ImGuiMouseCursor_TextInput ? text_cursor_ : other);
}

}  // namespace rubik::app
