// The 54 sticker places: faces in the order U R F D L B, each row by row as in the unfolded net.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "rubik/core/permutation.h"

namespace rubik {

inline constexpr std::size_t kStickerCount = 54;

/// For each sticker place, the face whose centre has the colour seen there.
using Facelets = std::array<Face, kStickerCount>;
/// The same, where a sticker without a value may have any colour.
using PartialFacelets = std::array<std::optional<Face>, kStickerCount>;

constexpr Face sticker_face(std::size_t sticker) { return kFaces[sticker / 9]; }
constexpr std::size_t centre_sticker(Face face) { return 9 * index(face) + 4; }

/// The cell of the piece that carries the sticker.
Cell sticker_cell(std::size_t sticker);
/// The sticker on side `face` of `cell`, which must lie in that face.
std::size_t sticker_at(Cell cell, Face face);

std::size_t sticker_of_facet(Facet facet);
/// Empty for a centre.
std::optional<Facet> facet_of_sticker(std::size_t sticker);

/// A square of the unfolded net, which has 12 columns and 9 rows.
struct NetSquare {
  int column = 0;
  int row = 0;
};
NetSquare net_square(std::size_t sticker);

Facelets facelets_of(const Permutation& permutation);
/// The 54 face letters.
std::string to_string(const Facelets& facelets);

}  // namespace rubik
