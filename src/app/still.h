#pragma once

#include <filesystem>

#include "app/arguments.h"
#include "app/opening.h"

namespace rubik::app {

/// Does what --render asks. It neither reads nor changes what is saved. Throws a Failure.
void render_still(const Opening& opening, Size size, const std::filesystem::path& output);

}  // namespace rubik::app
