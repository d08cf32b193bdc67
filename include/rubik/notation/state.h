// Cube states as text. Every printed form describes the cube as it is now held, and none ends
// with a line break.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "rubik/core/cube.h"
#include "rubik/notation/diagnostic.h"

namespace rubik::notation {

/// A solvable cube, from any of the forms that docs/states.md lists.
Parsed<Cube> parse_cube(std::string_view text);

enum class StateFormat : std::uint8_t { Facelets, Perm, Cycles, Net };

std::string format_state(const Cube& cube, StateFormat format);

/// 54 letters: faces in the order U R F D L B, each sticker named after the centre of its colour.
std::string format_facelets(const Cube& cube);
/// The 48 places where facets 0 to 47 end up.
std::string format_perm(const Permutation& permutation);
/// "(0 2 7 5) (1 4 6 3)", or "()" for the identity.
std::string format_cycles(const Permutation& permutation);
/// Lays out 54 characters, given in the order U R F D L B, as the nine rows of the unfolded net.
std::string format_net(std::string_view stickers);

}  // namespace rubik::notation
