#include "rubik/core/sticker.h"

#include <cassert>

namespace rubik {
namespace {

/// How a face lies in the net: the faces to its right and below it, and its top left square.
struct NetFace {
  Face right;
  Face below;
  NetSquare origin;
  Facet first_facet;
};

constexpr std::array<NetFace, 6> kNetFaces{{
    {Face::R, Face::F, {3, 0}, 0},
    {Face::B, Face::D, {6, 3}, 24},
    {Face::R, Face::D, {3, 3}, 16},
    {Face::R, Face::B, {3, 6}, 40},
    {Face::F, Face::D, {0, 3}, 8},
    {Face::L, Face::D, {9, 3}, 32},
}};

constexpr std::array kFacesInFacetOrder{Face::U, Face::L, Face::F, Face::R, Face::B, Face::D};

int column_in_face(std::size_t sticker) { return static_cast<int>(sticker % 3); }
int row_in_face(std::size_t sticker) { return static_cast<int>(sticker % 9 / 3); }

}  // namespace

Cell sticker_cell(std::size_t sticker) {
  const NetFace& face = kNetFaces[sticker / 9];
  return normal(sticker_face(sticker)) + (column_in_face(sticker) - 1) * normal(face.right) +
         (row_in_face(sticker) - 1) * normal(face.below);
}

std::size_t sticker_at(Cell cell, Face face) {
  assert(dot(cell, normal(face)) == 1);
  const NetFace& net = kNetFaces[index(face)];
  return centre_sticker(face) + 3 * dot(cell, normal(net.below)) + dot(cell, normal(net.right));
}

std::size_t sticker_of_facet(Facet facet) {
  const std::size_t within = facet % 8;
  return 9 * index(kFacesInFacetOrder[facet / 8]) + (within < 4 ? within : within + 1);
}

std::optional<Facet> facet_of_sticker(std::size_t sticker) {
  const std::size_t within = sticker % 9;
  if (within == 4) return std::nullopt;
  return static_cast<Facet>(kNetFaces[sticker / 9].first_facet + within - (within > 4 ? 1 : 0));
}

NetSquare net_square(std::size_t sticker) {
  const NetSquare origin = kNetFaces[sticker / 9].origin;
  return {origin.column + column_in_face(sticker), origin.row + row_in_face(sticker)};
}

Facelets facelets_of(const Permutation& permutation) {
  Facelets facelets{};
  for (const Face face : kFaces) facelets[centre_sticker(face)] = face;
  for (Facet facet = 0; facet < kFacetCount; ++facet) {
    facelets[sticker_of_facet(permutation[facet])] = kFacesInFacetOrder[facet / 8];
  }
  return facelets;
}

std::string to_string(const Facelets& facelets) {
  std::string text;
  for (const Face face : facelets) text += letter(face);
  return text;
}

}  // namespace rubik
