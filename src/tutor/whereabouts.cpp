#include "tutor/whereabouts.h"

#include "i18n/tr.h"
#include "tutor/places.h"
#include "tutor/vocabulary.h"

namespace rubik::tutor {

std::string beside_centres(const Cube& cube, Cell place, const Wording& wording) {
  const std::vector<Face> sides = faces_of({place.x, 0, place.z});
  if (sides.size() == 1) {
    // Translators: stands for {place} or {home}. {centre} is such as "red centre".
    return tr("by the {centre}", "centre"_a = centre_on(cube, sides[0], wording));
  }
  // Translators: stands for {place} or {home}. {a} and {b} are colours, or such as "size 6".
  return tr("between the {a} and {b} centres",
            "a"_a = centre_name(cube.centre_on(sides[0]), wording),
            "b"_a = centre_name(cube.centre_on(sides[1]), wording));
}

const char* layer_of(Cell place) {
  // Translators: these three stand for {layer} and {home_layer} in "It is in {layer}" and the like.
  constexpr std::array kLayers{tr_later("the bottom layer"), tr_later("the middle layer"),
                               tr_later("the top layer")};
  return tr(kLayers[place.y + 1]);
}

std::string whereabouts(const Cube& cube, Cell home, Face base, const Wording& wording) {
  // With the base colour facing down, sideways or up; at home; in its gap but turned.
  constexpr std::array kOfEdge{
      tr_later("The {edge} is in {layer}, {place}, its {sticker} facing down."),
      tr_later("The {edge} is in {layer}, {place}, its {sticker} facing sideways."),
      tr_later("The {edge} is in {layer}, {place}, its {sticker} facing up."),
      tr_later("The {edge} is home."),
      tr_later("The {edge} is in its own gap, but the wrong way round.")};
  constexpr std::array kOfCorner{
      tr_later("The {corner} is in {layer}, {place}, its {sticker} facing down."),
      tr_later("The {corner} is in {layer}, {place}, its {sticker} facing sideways."),
      tr_later("The {corner} is in {layer}, {place}, its {sticker} facing up."),
      tr_later("The {corner} is home."),
      tr_later("The {corner} is in its own gap, but the wrong way round.")};
  const Cell place = place_of(cube, home);
  const auto& messages = faces_of(home).size() == 2 ? kOfEdge : kOfCorner;
  Message message = messages[normal(facing(cube, home, base)).y + 1];
  if (place == cube.frame()(home)) {
    message = messages[is_home(cube, home) ? 3 : 4];
  } else if (dot(home, normal(base)) != 1) {
    message = tr_later("The {edge} is in {layer}, {place}.");
  }
  const std::string piece = piece_name(home, base, wording);
  return tr(message, "edge"_a = piece, "corner"_a = piece, "layer"_a = layer_of(place),
            "place"_a = beside_centres(cube, place, wording),
            "sticker"_a = sticker_name(base, wording));
}

}  // namespace rubik::tutor
