#pragma once

#include <string>
#include <vector>

#include "rubik/group/element.h"

namespace rubik::group {

/// The clauses that effect_on_pieces() joins, and those of the centres. None if it breaks a piece.
std::vector<std::string> piece_effects(const Element& element);

}  // namespace rubik::group
