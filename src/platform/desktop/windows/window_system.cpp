#include "platform/desktop/window_system.h"

#include <windows.h>
// It needs windows.h first.
#include <imm.h>

#include "platform/desktop/input_method.h"
#include "platform/desktop/key_clock.h"

#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3native.h>

namespace rubik::platform {
namespace {

/// Windows keeps from GLFW the keys that it composes with, so it only needs turning on and off.
class WindowsInputMethod final : public InputMethod {
 public:
  explicit WindowsInputMethod(HWND window) : window_(window) { associate(); }

  void set_on(bool on) override {
    if (on == is_on_) return;
    is_on_ = on;
    if (const HIMC context = ImmGetContext(window_)) {
      ImmNotifyIME(context, NI_COMPOSITIONSTR, CPS_CANCEL, 0);
      ImmReleaseContext(window_, context);
    }
    associate();
  }

 private:
  void associate() { ImmAssociateContextEx(window_, nullptr, is_on_ ? IACE_DEFAULT : 0); }

  HWND window_;
  bool is_on_ = false;
};

/// GLFW calls back while Windows is handing over the key's message, which has a time.
class WindowsKeyClock final : public KeyClock {
 public:
  std::int64_t time_of(int /*scancode*/, bool /*pressed*/) override {
    // That time moves in steps, so for a message less than a step old the present is nearer.
    constexpr DWORD kStep = 16;
    const DWORD age = GetTickCount() - static_cast<DWORD>(GetMessageTime());
    return age > kStep && age < INT32_MAX ? now() - age : now();
  }
};

}  // namespace

bool start_glfw() { return glfwInit() == GLFW_TRUE; }

bool is_wayland() { return false; }

std::shared_ptr<void> open_headless_context() { return {}; }

// GLFW takes it from the program's resources.
void set_icon(GLFWwindow* /*window*/) {}

std::unique_ptr<InputMethod> make_input_method(GLFWwindow* window,
                                               InputMethod::Receiver /*receiver*/) {
  return std::make_unique<WindowsInputMethod>(glfwGetWin32Window(window));
}

std::unique_ptr<KeyClock> make_key_clock() { return std::make_unique<WindowsKeyClock>(); }

}  // namespace rubik::platform
