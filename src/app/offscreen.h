#pragma once

#include <memory>

namespace rubik::app {

/// Makes an OpenGL 3.3 context current, without showing a window, for as long as the result lives.
/// On Linux it needs no display. Throws a Failure.
std::shared_ptr<void> open_offscreen_context();

}  // namespace rubik::app
