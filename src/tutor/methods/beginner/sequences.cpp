#include "i18n/tr.h"
#include "tutor/vocabulary.h"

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

struct SequenceRow {
  Stage stage;
  std::string_view letters;
  Message name, hold, effect, usual_name;
};

/// In the order of SequenceId.
constexpr std::array<SequenceRow, 8> kSequenceRows{{
    {Stage::BottomCorners, "R U R'", tr_later("sequence", "Right hook"),
     tr_later("Gap at the front right, with the corner above it. The corner's bottom colour faces "
              "right."),
     tr_later("Drops the corner into the gap, and lifts out whatever was there."),
     tr_later("sequence", "right trigger")},
    {Stage::BottomCorners, "L' U' L", tr_later("sequence", "Left hook"),
     tr_later(
         "Gap at the front left, with the corner above it. The corner's bottom colour faces left."),
     tr_later("The right hook in a mirror."), tr_later("sequence", "left trigger")},
    {Stage::MiddleLayer, "R U' R' U' F' U F", tr_later("sequence", "Right edge"),
     tr_later(
         "Gap at the front right, the edge at the top left, its side matching the front centre."),
     tr_later("Drops the edge into the gap, and lifts out whatever was there."),
     tr_later("sequence", "right insert")},
    {Stage::MiddleLayer, "L' U L U F U' F'", tr_later("sequence", "Left edge"),
     tr_later(
         "Gap at the front left, the edge at the top right, its side matching the front centre."),
     tr_later("The right edge in a mirror."), tr_later("sequence", "left insert")},
    {Stage::TopCross, "F R U R' U' F'", tr_later("sequence", "Cross maker"),
     tr_later("A line from left to right; an L at the back and left; a dot any way."),
     tr_later("Flips two top edges: a dot becomes an L, an L a line, a line the cross."),
     tr_later("sequence", "FRURUF")},
    {Stage::TopFace, "R U R' U R U2 R'", tr_later("sequence", "Fish"),
     tr_later("Count the corners that face up. The front left corner must face left if there are "
              "none, up if there is one, and you if there are two."),
     tr_later("Twists every top corner but the front left one."), tr_later("sequence", "Sune")},
    {Stage::TopCorners, "R' F R' B2 R F' R' B2 R2", tr_later("sequence", "Corner cycle"),
     tr_later("The side whose two top corners match at the back; any way if there is none."),
     tr_later("Moves three top corners round, and nothing else."), tr_later("sequence", "A perm")},
    {Stage::TopEdges, "F2 U L R' F2 L' R U F2", tr_later("sequence", "Edge cycle"),
     tr_later("The finished side at the back; any way if there is none."),
     tr_later("Moves three top edges round, the front one to the left. With U' for each U, it goes "
              "to the right."),
     tr_later("sequence", "U perm")},
}};

}  // namespace

std::span<const Sequence> sequences() {
  static const std::vector<Sequence> all = [] {
    std::vector<Sequence> made;
    made.reserve(kSequenceRows.size());
    for (const auto& [stage, letters, name, hold, effect, usual_name] : kSequenceRows) {
      made.push_back({static_cast<SequenceId>(made.size()), stage, name.english, spelled(letters),
                      hold.english, effect.english});
    }
    return made;
  }();
  return all;
}

const Sequence& sequence(SequenceId id) { return sequences()[static_cast<std::size_t>(id)]; }

SequenceWords translated_words(SequenceId id) {
  const SequenceRow& row = kSequenceRows[static_cast<std::size_t>(id)];
  return {tr(row.name), tr(row.hold), tr(row.effect), tr(row.usual_name)};
}

std::string SequenceWords::names() const {
  return tr("{name} ({usual_name})", "name"_a = name, "usual_name"_a = usual_name);
}

}  // namespace rubik::tutor
