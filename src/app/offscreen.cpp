#include "app/offscreen.h"

#include <glad/gl.h>

#include "app/failure.h"
#include "app/window.h"

#ifdef __linux__
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#endif

namespace rubik::app {

std::shared_ptr<void> open_offscreen_context() {
#ifdef __linux__
  constexpr std::array<EGLint, 7> kCoreProfile{EGL_CONTEXT_MAJOR_VERSION,
                                               3,
                                               EGL_CONTEXT_MINOR_VERSION,
                                               3,
                                               EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                               EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                               EGL_NONE};
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  if (display != EGL_NO_DISPLAY && eglInitialize(display, nullptr, nullptr) == EGL_TRUE) {
    std::shared_ptr<void> owner{display, eglTerminate};
    eglBindAPI(EGL_OPENGL_API);
    EGLContext context =
        eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kCoreProfile.data());
    if (context != EGL_NO_CONTEXT &&
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE &&
        gladLoadGL(eglGetProcAddress) != 0) {
      return owner;
    }
  }
#endif
  try {
    return std::make_shared<Window>(Size{1, 1});
  } catch (const Failure&) {
    throw Failure{
        "no graphics driver offers OpenGL 3.3 to draw the picture with. On Linux, Mesa's EGL does "
        "(libegl-mesa0 and libgl1-mesa-dri)."};
  }
}

}  // namespace rubik::app
