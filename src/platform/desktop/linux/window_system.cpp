#include "platform/desktop/window_system.h"

#define EGL_NO_X11
#include <glad/gl.h>

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

#include "platform/desktop/linux/glfw_native.h"

namespace rubik::platform {

bool is_wayland() { return glfwGetWaylandDisplay != nullptr && glfwGetWaylandDisplay() != nullptr; }

std::shared_ptr<void> open_headless_context() {
  constexpr std::array<EGLint, 7> kCoreProfile{EGL_CONTEXT_MAJOR_VERSION,
                                               3,
                                               EGL_CONTEXT_MINOR_VERSION,
                                               3,
                                               EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                               EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                               EGL_NONE};
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) != EGL_TRUE) return {};
  const std::shared_ptr<void> owner{display, eglTerminate};
  eglBindAPI(EGL_OPENGL_API);
  EGLContext context =
      eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kCoreProfile.data());
  const bool is_current =
      context != EGL_NO_CONTEXT &&
      eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE;
  return is_current && gladLoadGL(eglGetProcAddress) != 0 ? owner : nullptr;
}

}  // namespace rubik::platform
