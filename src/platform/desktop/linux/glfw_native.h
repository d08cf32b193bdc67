// A GLFW that was built for only one of X11 and Wayland lacks the other's functions.
#pragma once

#include <GLFW/glfw3.h>
#include <X11/Xlib.h>

extern "C" {
// NOLINTBEGIN(readability-identifier-naming)
[[gnu::weak]] Display* glfwGetX11Display();
[[gnu::weak]] Window glfwGetX11Window(GLFWwindow* window);
[[gnu::weak]] struct wl_display* glfwGetWaylandDisplay();
// NOLINTEND(readability-identifier-naming)
}
