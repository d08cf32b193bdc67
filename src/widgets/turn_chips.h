#pragma once

#include "widgets/kit.h"

namespace rubik::app {

/// Turns as rows of chips. Those before `next` are faded and that one is lit; it may lie past the
/// end.
void draw_turn_chips(Kit& kit, std::span<const Move> moves, std::optional<std::size_t> next = {});

}  // namespace rubik::app
