#pragma once

#include "app/arguments.h"
#include "control/controller.h"

namespace rubik::app {

/// Obeys the flags that show the inside of the puzzle: --finish, --cutaway, --ghost, --part,
/// --tour.
void apply_exhibit(const Arguments& arguments, control::Controller& controller);

}  // namespace rubik::app
