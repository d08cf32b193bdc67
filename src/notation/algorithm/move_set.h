#pragma once

#include <string_view>

#include "rubik/core/move.h"
#include "rubik/notation/diagnostic.h"

namespace rubik::notation {

/// The moves that a search may use, as people list them: "R,U,M", "<R, U2>", "R U r" or "RUF".
/// Each layer comes once, as a clockwise quarter turn or, if only that is named, a half turn.
Parsed<Moves> parse_move_set(std::string_view text);

}  // namespace rubik::notation
