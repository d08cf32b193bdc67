// Where a piece is, in words that stay true as a cube that is held base down is turned round.
#pragma once

#include <string>

#include "rubik/tutor/words.h"

namespace rubik::tutor {

/// "by the red centre" or "between the red and green centres", for a place outside the centres.
std::string beside_centres(const Cube& cube, Cell place, const Wording& wording);
/// "the top layer".
const char* layer_of(Cell place);
/// "The white-green edge is in the top layer, by the red centre, its white sticker facing up."
std::string whereabouts(const Cube& cube, Cell home, Face base, const Wording& wording);

}  // namespace rubik::tutor
