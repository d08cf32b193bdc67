// A state in which `?` stands for a sticker that does not matter.
#pragma once

#include <string>
#include <string_view>

#include "rubik/notation/state.h"

namespace rubik::notation {

/// Face letters, or colours if all six centres are given, in any form that a state may have.
/// Without a `?` it must be a solvable cube. With one, the layout is not guessed.
Parsed<PartialFacelets> parse_partial_state(std::string_view text,
                                            const StateOptions& options = {});

/// 54 face letters and question marks.
std::string format_partial_state(const PartialFacelets& stickers);

}  // namespace rubik::notation
