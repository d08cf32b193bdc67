#include "rubik/tutor/method.h"

namespace rubik::tutor {
namespace {

/// Reads the face turns of the table below.
Moves spelled(std::string_view letters) {
  Moves moves;
  for (const char character : letters) {
    if (const std::optional<Face> face = face_of_letter(character)) moves.push_back(turn(*face));
    if (character == '\'') moves.back().quarter_turns = -1;
    if (character == '2') moves.back().quarter_turns = 2;
  }
  return moves;
}

}  // namespace

std::span<const Sequence> sequences() {
  static const std::array<Sequence, 8> all{{
      {SequenceId::RightHook, Stage::BottomCorners, "Right hook", spelled("R U R'"),
       "Gap at the front right, the corner above it, the face that belongs underneath on the "
       "right.",
       "Drops the corner into the gap, and lifts out whatever was there."},
      {SequenceId::LeftHook, Stage::BottomCorners, "Left hook", spelled("L' U' L"),
       "Gap at the front left, the corner above it, the face that belongs underneath on the left.",
       "The right hook in a mirror."},
      {SequenceId::RightEdge, Stage::MiddleLayer, "Right edge", spelled("R U' R' U' F' U F"),
       "Gap at the front right, the edge at the top left, its side matching the front centre.",
       "Drops the edge into the gap, and lifts out whatever was there."},
      {SequenceId::LeftEdge, Stage::MiddleLayer, "Left edge", spelled("L' U L U F U' F'"),
       "Gap at the front left, the edge at the top right, its side matching the front centre.",
       "The right edge in a mirror."},
      {SequenceId::CrossMaker, Stage::TopCross, "Cross maker", spelled("F R U R' U' F'"),
       "A line from left to right; an L at the back and left; a dot any way.",
       "Flips two top edges: a dot becomes an L, an L a line, a line the cross."},
      {SequenceId::Fish, Stage::TopFace, "Fish", spelled("R U R' U R U2 R'"),
       "Count the corners that face up. The front left corner must face left if there are none, "
       "up if there is one, and you if there are two.",
       "Twists every top corner but the front left one."},
      {SequenceId::CornerCycle, Stage::TopCorners, "Corner cycle",
       spelled("R' F R' B2 R F' R' B2 R2"),
       "The side whose two top corners match at the back; any way if there is none.",
       "Moves three top corners round, and nothing else."},
      {SequenceId::EdgeCycle, Stage::TopEdges, "Edge cycle", spelled("F2 U L R' F2 L' R U F2"),
       "The finished side at the back; any way if there is none.",
       "Moves three top edges round, the front one to the left. With U' for each U, it goes to the "
       "right."},
  }};
  return all;
}

const Sequence& sequence(SequenceId id) { return sequences()[static_cast<std::size_t>(id)]; }

}  // namespace rubik::tutor
