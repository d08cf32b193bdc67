// Names for centres, pieces and turns, and the texts that do not depend on a position.
#include <fmt/format.h>

#include <algorithm>

#include "rubik/tutor/words.h"
#include "tutor/places.h"

namespace rubik::tutor {
namespace {

/// Of the outer layers of mirror blocks, in the order U R F D L B.
constexpr std::array kThicknessInMm{29, 17, 25, 9, 21, 13};

/// What the learner sees the layer do, for a clockwise and an anticlockwise quarter turn.
struct Motion {
  std::string_view layer;
  std::string_view clockwise;
  std::string_view anticlockwise;
};

constexpr std::array<Motion, 6> kMotions{{
    {"top", "so that its front row goes left", "so that its front row goes right"},
    {"right side", "up, away from you", "down, towards you"},
    {"front", "clockwise", "anticlockwise"},
    {"bottom", "so that its front row goes right", "so that its front row goes left"},
    {"left side", "down, towards you", "up, away from you"},
    {"back", "so that its top row goes left", "so that its top row goes right"},
}};

constexpr std::array<Motion, 3> kWholeCubeMotions{{
    {"whole cube", "so that its right side comes to the front",
     "so that its left side comes to the front"},
    {"whole cube", "so that its front goes to the top", "so that its top comes to the front"},
    {"whole cube", "so that its top goes to the right", "so that its top goes to the left"},
}};

constexpr std::array<std::string_view, 3> kWholeCubeHalfTurns{
    "Turn the whole cube round, so that its back comes to the front",
    "Roll the whole cube away from you until it is upside down",
    "Roll the whole cube sideways until it is upside down"};

}  // namespace

Face usual_base(const Wording& wording) {
  return wording.by_size ? Face::U : wording.scheme.centre_of(Colour::White);
}

std::string centre_name(Face centre, const Wording& wording) {
  if (wording.by_size) return fmt::format("{} mm", kThicknessInMm[index(centre)]);
  return std::string{name(wording.scheme.colour_of(centre))};
}

std::string piece_name(Cell home, Face base, const Wording& wording) {
  std::vector<Face> centres = faces_of(home);
  std::stable_partition(centres.begin(), centres.end(),
                        [&](Face centre) { return centre == base || centre == opposite(base); });
  std::string text;
  for (const Face centre : centres) {
    if (!text.empty()) text += wording.by_size ? " × " : "-";
    text += wording.by_size ? std::to_string(kThicknessInMm[index(centre)])
                            : centre_name(centre, wording);
  }
  constexpr std::array<std::string_view, 4> kKinds{"core", "centre", "edge", "corner"};
  return fmt::format("{}{} {}", text, wording.by_size ? " mm" : "", kKinds[centres.size()]);
}

std::string introduction(const Wording& wording) {
  if (wording.by_size) {
    return "The six centres never change places, and each stands out by its own amount, from 9 to "
           "29 mm. An edge has two outer ends and a corner three, each named after how far it "
           "stands out. A piece is home when every end is flush with the centre beside it.";
  }
  return "The six centres never change places, so each one tells you the colour of its side. An "
         "edge has two stickers and a corner three. A piece is home when every sticker matches "
         "the centre beside it.";
}

std::string_view notation_guide() {
  return "A letter names a side: U up, D down, L left, R right, F front, B back. R is a quarter "
         "turn clockwise as you face that side, R' the other way, and R2 a half turn. x, y and z "
         "turn the whole cube.";
}

std::string goal(Stage stage, Face base, const Wording& wording) {
  constexpr std::array<std::string_view, kStages.size() + 1> kByColour{
      "Make a {0} cross underneath, with each of its four edges matching the centre above it too.",
      "Add the four {0} corners. That finishes the bottom layer.",
      "Put the four edges that have no {1} between their centres. That finishes two layers.",
      "Make a {1} cross on top. Its edges need not match the sides yet.",
      "Twist the top corners until the whole top is {1}. The sides can wait.",
      "Move each top corner to the place where it matches the sides.",
      "Move the last edges home, and the cube is solved.",
      "Every piece is home."};
  constexpr std::array<std::string_view, kStages.size() + 1> kBySize{
      "Make a flat cross round the {0} centre underneath, each edge flush with the centre above "
      "it too.",
      "Add the four corners that have a {0} end. That finishes the bottom layer.",
      "Put the four edges that have no {1} end between their centres. That finishes two layers.",
      "Make a flat cross round the {1} centre on top. Its edges need not fit the sides yet.",
      "Twist the top corners until the whole top is flat. The sides can wait.",
      "Move each top corner to the place where it is flush with the sides.",
      "Move the last edges home, and it is a cube again.",
      "Every piece is home."};
  return fmt::format(fmt::runtime((wording.by_size ? kBySize : kByColour)[index(stage)]),
                     centre_name(base, wording), centre_name(opposite(base), wording));
}

std::string describe(Move move) {
  const std::size_t face = index(leading_face(move.layer));
  const bool half = move.quarter_turns % 2 == 0;
  if (half && is_rotation(move)) return std::string{kWholeCubeHalfTurns[face]};

  const Motion& motion = is_rotation(move) ? kWholeCubeMotions[face] : kMotions[face];
  std::string_view which = "the";
  if (reach(move.layer) == Reach::Wide) which = "the middle layer and the";
  if (reach(move.layer) == Reach::Middle) which = "the middle layer beside the";
  const std::string_view way = move.quarter_turns > 0 ? motion.clockwise : motion.anticlockwise;
  return fmt::format("Turn {} {} {}", which, motion.layer, half ? "half way round" : way);
}

}  // namespace rubik::tutor
