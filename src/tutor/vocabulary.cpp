// Names for centres, pieces and turns, and the texts that belong to no one method.
#include "tutor/vocabulary.h"

#include <algorithm>

#include "core/mirror_blocks.h"
#include "i18n/tr.h"
#include "i18n/words.h"
#include "tutor/places.h"

namespace rubik::tutor {
namespace {

std::string turned_layers(Layer layer) {
  constexpr std::array kOuter{
      // Translators: these six, with their articles, are {layers} in "Turn {layers} clockwise".
      tr_later("layer", "the top"),       tr_later("layer", "the right side"),
      tr_later("layer", "the front"),     tr_later("layer", "the bottom"),
      tr_later("layer", "the left side"), tr_later("layer", "the back")};
  const char* outer = tr(kOuter[index(leading_face(layer))]);
  if (reach(layer) == Reach::Outer) return outer;
  // Translators: also a {layers}. {layer} is one of the six, such as "the left side".
  return reach(layer) == Reach::Wide ? tr("the middle layer and {layer}", "layer"_a = outer)
                                     : tr("the middle layer beside {layer}", "layer"_a = outer);
}

/// What the learner sees a quarter turn do.
Message layer_motion(Face face, bool clockwise) {
  if (face == Face::F) {
    return clockwise ? tr_later("Turn {layers} clockwise")
                     : tr_later("Turn {layers} anticlockwise");
  }
  if (face == Face::B) {
    return clockwise ? tr_later("Turn {layers} so that its top row goes left")
                     : tr_later("Turn {layers} so that its top row goes right");
  }
  if (face == Face::R || face == Face::L) {
    return clockwise == (face == Face::R) ? tr_later("Turn {layers} up, away from you")
                                          : tr_later("Turn {layers} down, towards you");
  }
  return clockwise == (face == Face::U)
             ? tr_later("Turn {layers} so that its front row goes left")
             : tr_later("Turn {layers} so that its front row goes right");
}

/// For y, x and z: clockwise, anticlockwise, and a half turn.
constexpr std::array<std::array<Message, 3>, 3> kWholeCubeMotions{{
    {tr_later("Turn the whole cube so that its right side comes to the front"),
     tr_later("Turn the whole cube so that its left side comes to the front"),
     tr_later("Turn the whole cube round, so that its back comes to the front")},
    {tr_later("Turn the whole cube so that its front goes to the top"),
     tr_later("Turn the whole cube so that its top comes to the front"),
     tr_later("Roll the whole cube away from you until it is upside down")},
    {tr_later("Turn the whole cube so that its top goes to the right"),
     tr_later("Turn the whole cube so that its top goes to the left"),
     tr_later("Roll the whole cube sideways until it is upside down")},
}};

int measure_of(Face centre, const Wording& wording) {
  return wording.sizes ? (*wording.sizes)[index(centre)] : kMirrorLayerMillimetres[index(centre)];
}

}  // namespace

Face usual_base(const Wording& wording) {
  return wording.by_size ? Face::U : wording.scheme.centre_of(Colour::White);
}

std::string centre_name(Face centre, const Wording& wording) {
  if (!wording.by_size) return colour_word(wording.scheme.colour_of(centre));
  return wording.sizes ? tr("size {size}", "size"_a = measure_of(centre, wording))
                       : tr("{size} mm", "size"_a = measure_of(centre, wording));
}

std::string centre_on(const Cube& cube, Face side, const Wording& wording) {
  return piece_name(normal(cube.centre_on(side)), side, wording);
}

std::string sticker_name(Face centre, const Wording& wording) {
  const std::string word = centre_name(centre, wording);
  // Translators: "size 6 tile" (of a mirror block) and "white sticker" both stand for {sticker} in
  // other messages, which supply the article. Choose two nouns of the same gender.
  return wording.by_size ? tr("{size} tile", "size"_a = word)
                         : tr("{colour} sticker", "colour"_a = word);
}

std::string piece_name(Cell home, Face base, const Wording& wording) {
  // Translators: {a}, {b} and {c} are colours. These names of pieces stand for {centre}, {edge}
  // and {corner} in other messages, which supply the article.
  constexpr std::array kByColour{tr_later("{a} centre"), tr_later("{a}-{b} edge"),
                                 tr_later("{a}-{b}-{c} corner")};
  // Translators: the same for mirror blocks, with the same nouns. {a}, {b} and {c} are numbers.
  constexpr std::array kBySize{tr_later("size {a} centre"), tr_later("{a} × {b} edge"),
                               tr_later("{a} × {b} × {c} corner")};
  // Translators: the same again, with the sizes in millimetres.
  constexpr std::array kInMillimetres{tr_later("{a} mm centre"), tr_later("{a} × {b} mm edge"),
                                      tr_later("{a} × {b} × {c} mm corner")};
  const auto& for_blocks = wording.sizes ? kBySize : kInMillimetres;
  std::vector<Face> centres = faces_of(home);
  if (centres.empty()) return tr("core");
  std::stable_partition(centres.begin(), centres.end(),
                        [&](Face centre) { return centre == base || centre == opposite(base); });
  std::array<std::string, 3> marks;
  std::ranges::transform(centres, marks.begin(), [&](Face centre) {
    return wording.by_size ? std::to_string(measure_of(centre, wording))
                           : centre_name(centre, wording);
  });
  return tr((wording.by_size ? for_blocks : kByColour)[centres.size() - 1], "a"_a = marks[0],
            "b"_a = marks[1], "c"_a = marks[2]);
}

std::string introduction(const Wording& wording) {
  if (wording.by_size) {
    return tr(
        "The six centres never change places, and each stands out by its own amount, from {lowest} "
        "to {highest}. An edge has two tiles and a corner three, each named after how far it "
        "stands out. A piece is home when every tile is flush with the centre beside it.",
        "lowest"_a = centre_name(Face::D, wording), "highest"_a = centre_name(Face::U, wording));
  }
  return tr(
      "The six centres never change places, so each one tells you the colour of its side. An "
      "edge has two stickers and a corner three. A piece is home when every sticker matches "
      "the centre beside it.");
}

std::string_view notation_guide() {
  return tr(
      "A letter names a side: U up, D down, L left, R right, F front, B back. R is a quarter "
      "turn clockwise as you face that side, R' the other way, and R2 a half turn. x, y and z "
      "turn the whole cube.");
}

std::string describe(Move move) {
  const Face face = leading_face(move.layer);
  const bool half = move.quarter_turns % 2 == 0;
  const bool clockwise = move.quarter_turns > 0;
  if (is_rotation(move)) return tr(kWholeCubeMotions[index(face)][half ? 2 : clockwise ? 0 : 1]);
  return tr(half ? tr_later("Turn {layers} half way round") : layer_motion(face, clockwise),
            "layers"_a = turned_layers(move.layer));
}

// Translators: ends a title or an instruction with your language's full stop.
std::string with_full_stop(std::string_view text) { return tr("{sentence}.", "sentence"_a = text); }

std::string Explanation::text() const {
  std::string line = sentences({with_full_stop(title), situation});
  for (const std::string& instruction : instructions) line = sentences({line, instruction});
  return sentences({line, why});
}

}  // namespace rubik::tutor
