#include "platform/desktop/window_system.h"

#include "platform/desktop/input_method.h"
#include "platform/desktop/key_clock.h"

namespace rubik::platform {

bool start_glfw() { return glfwInit() == GLFW_TRUE; }

bool is_wayland() { return false; }

std::shared_ptr<void> open_headless_context() { return {}; }

std::unique_ptr<InputMethod> make_input_method(GLFWwindow* /*window*/,
                                               InputMethod::Receiver /*receiver*/) {
  return std::make_unique<InputMethod>();
}

std::unique_ptr<KeyClock> make_key_clock() { return std::make_unique<KeyClock>(); }

}  // namespace rubik::platform
