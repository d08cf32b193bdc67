// A cube as someone describes it: colours on the 54 sticker places, perhaps unfinished or wrong.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string>

#include "rubik/core/cube.h"
#include "rubik/core/scheme.h"

namespace rubik::notation {

/// In the order of core/sticker.h. A sticker without a value has not been entered.
using Painting = std::array<std::optional<Colour>, kStickerCount>;
using StickerSet = std::bitset<kStickerCount>;

/// What messages call each Colour: its name, or the symbol that was typed for it.
using ColourNames = std::array<std::string, 6>;
ColourNames colour_names();

/// The cube as it is now held.
Painting painting_of(const Cube& cube, const Scheme& scheme);
/// Only the six centres.
Painting blank_painting(const Scheme& scheme);

/// Empty unless the centres have six different colours.
std::optional<Scheme> scheme_of(const Painting& painting);
/// Empty unless the painting is complete and can be solved.
std::optional<Cube> cube_of(const Painting& painting);

std::array<int, 6> colour_counts(const Painting& painting);
bool is_complete(const Painting& painting);
StickerSet differences(const Painting& a, const Painting& b);

/// Adds every sticker that has the same colour on all the solvable cubes that fit the painting.
/// If none fits, nothing is added.
Painting with_forced_stickers(const Painting& painting);

}  // namespace rubik::notation
