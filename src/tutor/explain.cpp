#include <fmt/core.h>

#include <algorithm>

#include "rubik/tutor/words.h"
#include "tutor/places.h"
#include "tutor/steps.h"

namespace rubik::tutor {
namespace {

/// Words one step. "Sticker" and "matches" become "end" and "is flush with" for mirror blocks.
class Narrator {
 public:
  Narrator(const Step& step, const Wording& wording)
      : step_(step),
        wording_(wording),
        piece_(step.pieces.front()),
        kind_(faces_of(piece_).size() == 2 ? "edge" : "corner"),
        base_(centre_name(step.base, wording)),
        top_(centre_name(opposite(step.base), wording)),
        mark_(wording.by_size ? "end" : "sticker") {}

  Explanation explanation() const {
    Explanation result{.title = title(), .situation = situation(), .why = why()};
    Cube cube = step_.start;
    for (const Part& part : step_.parts) {
      const Cube before = cube;
      cube.apply(part.moves);
      result.instructions.push_back(instruction(part, before, cube));
    }
    return result;
  }

 private:
  std::string_view either(std::string_view by_colour, std::string_view by_size) const {
    return wording_.by_size ? by_size : by_colour;
  }

  std::string centre_on(const Cube& cube, Face side) const {
    return centre_name(cube.centre_on(side), wording_);
  }

  /// "between the red and green centres", for any place outside the centres.
  std::string beside_centres(Cell place) const {
    const std::vector<Face> sides = faces_of({place.x, 0, place.z});
    if (sides.size() == 1) return fmt::format("by the {} centre", centre_on(step_.start, sides[0]));
    return fmt::format("between the {} and {} centres", centre_on(step_.start, sides[0]),
                       centre_on(step_.start, sides[1]));
  }

  std::size_t finished_count() const {
    return 4 - unfinished_pieces(step_.start, step_.stage, step_.base).size();
  }

  bool finishes_stage() const { return stage_of(step_.end(), step_.base) != step_.stage; }
  bool has_part(Reason reason) const {
    return std::ranges::count(step_.parts, reason, &Part::reason) > 0;
  }
  /// Whether the two edges that are still to flip lie opposite each other.
  bool is_line() const {
    return place_of(step_.start, step_.pieces[0]) + place_of(step_.start, step_.pieces[1]) ==
           2 * kUp;
  }

  std::string title() const;
  std::string pattern_title() const;
  std::string situation() const;
  std::string piece_situation() const;
  std::string pattern_situation() const;
  std::string instruction(const Part& part, const Cube& before, const Cube& after) const;
  std::string holding(const Part& part, const Cube& after) const;
  std::string aiming(const Part& part, const Cube& after) const;
  std::string pattern_aim() const;
  std::string why() const;
  std::string why_sequence() const;

  const Step& step_;
  Wording wording_;
  Cell piece_;
  std::string_view kind_;
  std::string base_;
  std::string top_;
  std::string_view mark_;
};

std::string_view hand_name(Cell cell) { return cell.x > 0 ? "right" : "left"; }

std::string Narrator::title() const {
  const std::string piece = piece_name(piece_, step_.base, wording_);
  switch (step_.aim) {
    case Aim::Hold: return fmt::format("Hold the {} underneath", piece);
    case Aim::LineUp:
      return fmt::format("Line up the {} layer",
                         step_.stage == Stage::TopCorners ? "top" : "bottom");
    case Aim::Place: return fmt::format("Take the {} home", piece);
    case Aim::Free: return fmt::format("Free the {}", piece);
    case Aim::Tip: return fmt::format("Tip the {} over", piece);
    case Aim::Pattern: break;
  }
  return pattern_title();
}

std::string Narrator::pattern_title() const {
  if (step_.stage == Stage::TopCross) {
    if (finished_count() == 0) return "Turn the dot into an L";
    return is_line() ? "Turn the line into a cross" : "Turn the L into a line";
  }
  if (step_.stage == Stage::TopFace) {
    if (finishes_stage()) return "Twist the last three corners";
    return finished_count() == 0 ? "Get one corner facing up" : "Twist three corners";
  }
  if (step_.stage == Stage::TopCorners) {
    return step_.pieces.size() == 2 ? "Put the top corners in order" : "Make a pair of corners";
  }
  return finished_count() == 0 ? "Finish one side" : "Move the last three edges round";
}

std::string Narrator::situation() const {
  if (step_.aim == Aim::Hold) {
    return fmt::format("The first layer is built round the {} centre, which is now {}.", base_,
                       step_.start.side_of(step_.base) == Face::U
                           ? "on top"
                           : fmt::format("at the {}", name(step_.start.side_of(step_.base))));
  }
  if (step_.aim == Aim::Pattern) return pattern_situation();
  if (step_.aim != Aim::LineUp) return piece_situation();
  if (step_.stage == Stage::TopCorners) {
    return "The four top corners are in the right order, but not yet above their own sides.";
  }
  return fmt::format("The {} is in the bottom layer the right way up, but {}. It belongs {}.",
                     piece_name(piece_, step_.base, wording_),
                     beside_centres(place_of(step_.start, piece_)),
                     beside_centres(step_.start.frame()(piece_)));
}

std::string Narrator::piece_situation() const {
  constexpr std::array<std::string_view, 3> kLayers{"bottom", "middle", "top"};
  const Cell place = place_of(step_.start, piece_);
  const Cell target = step_.start.frame()(piece_);
  if (place == target) {
    return fmt::format("It is in its own gap in the {} layer, {}, but the wrong way round.",
                       kLayers[place.y + 1], beside_centres(place));
  }
  std::string way_up;
  if (step_.stage != Stage::MiddleLayer) {
    constexpr std::array<std::string_view, 3> kWays{"down", "sideways", "up"};
    way_up = fmt::format(", its {} {} facing {}", base_, mark_,
                         kWays[normal(facing(step_.start, piece_, step_.base)).y + 1]);
  }
  return fmt::format("It is in the {} layer, {}{}. It belongs in the gap in the {} layer, {}.",
                     kLayers[place.y + 1], beside_centres(place), way_up, kLayers[target.y + 1],
                     beside_centres(target));
}

std::string Narrator::pattern_situation() const {
  const std::size_t finished = finished_count();
  if (step_.stage == Stage::TopCross) {
    const std::string right_way_up = fmt::format("{} {} facing up", top_, mark_);
    if (finished == 0) {
      return fmt::format(
          "Ignore the corners. No top edge has its {}, so the centre is a lone dot. "
          "All four edges need flipping.",
          right_way_up);
    }
    return fmt::format(
        "Ignore the corners. The two top edges with their {} make {} with the centre. "
        "The other two need flipping.",
        right_way_up, is_line() ? "a line" : "an L");
  }
  if (step_.stage == Stage::TopFace) {
    constexpr std::array<std::string_view, 3> kDone{"none", "one", "two"};
    constexpr std::array<std::string_view, 3> kLeftToDo{"All four", "The other three",
                                                        "The other two"};
    return fmt::format("Count the top corners whose {} {} faces up: {}. {} need twisting.", top_,
                       mark_, kDone[finished], kLeftToDo[finished]);
  }
  if (step_.stage == Stage::TopCorners) {
    const std::string_view match = either("show the same colour", "stand out equally far");
    const std::vector<Face> sides = matching_corner_sides(step_.start, step_.base);
    if (sides.empty()) {
      return fmt::format(
          "Look for a pair: two top corners that {} on one side. There is none "
          "yet.",
          match);
    }
    return fmt::format(
        "Look for a pair: two top corners that {} on one side. There is one, above "
        "the {} centre. The other two corners are each in the other's place.",
        match, centre_on(step_.start, sides.front()));
  }
  if (finished == 0) return "All four top edges are above the wrong centres.";
  const Cell side =
      -1 * (step_.pieces[0] + step_.pieces[1] + step_.pieces[2] + 3 * normal(step_.base));
  return fmt::format(
      "The side with the {} centre is finished. The other three top edges are each "
      "above a wrong centre.",
      centre_name(*face_towards(side), wording_));
}

/// Whole-cube turns. With nothing to turn, the sentence still says how the cube must stand.
std::string Narrator::holding(const Part& part, const Cube& after) const {
  const std::string_view verb = part.moves.empty() ? "Keep" : "Turn the whole cube to bring";
  const std::string_view at = part.moves.empty() ? "at" : "to";
  if (part.reason == Reason::FinishedSideToBack) {
    return fmt::format("{} the finished side {} the back.", verb, at);
  }
  if (part.reason == Reason::PieceToFront) {
    return fmt::format("{} the {} {} the front right.", verb, kind_, at);
  }
  if (part.reason == Reason::GapToFront) {
    return fmt::format("{} its gap {} the front {}.", verb, at, hand_name(after.frame()(piece_)));
  }
  const std::string front = centre_on(after, Face::F);
  if (step_.stage == Stage::BottomCross) {
    return fmt::format("{} the {} centre {} the front.", verb, front, at);
  }
  return fmt::format("The edge's {0} {1} faces sideways. {2} the {0} centre {3} the front.", front,
                     mark_, verb, at);
}

std::string Narrator::pattern_aim() const {
  if (step_.stage == Stage::TopCross) {
    return is_line() ? "the line runs from left to right" : "the L points to the back and the left";
  }
  if (step_.stage == Stage::TopCorners) return "the pair is at the back";
  if (finished_count() == 1) return "the corner that faces up is at the front left";
  return fmt::format("the front left corner has its {} {} facing {}", top_, mark_,
                     finished_count() == 0 ? "left" : "you");
}

/// Turns of the top that set a piece or a pattern up.
std::string Narrator::aiming(const Part& part, const Cube& after) const {
  const Cell gap = after.frame()(piece_);
  std::string state;
  if (part.reason == Reason::AimPattern) {
    state = pattern_aim();
  } else if (part.reason == Reason::AcrossFromGap) {
    state = fmt::format("the edge is on the {}, away from its gap on the {}", hand_name(-1 * gap),
                        hand_name(gap));
  } else if (step_.stage == Stage::BottomCorners && step_.aim == Aim::Place) {
    state = fmt::format("the corner is above its gap, its {} {} facing {}", base_, mark_,
                        hand_name(gap));
  } else {
    state = fmt::format("the {} is above its gap", kind_);
  }
  if (part.moves.empty()) return fmt::format("The top is right as it is: {}.", state);
  return fmt::format("Turn the top until {}.", state);
}

std::string Narrator::instruction(const Part& part, const Cube& before, const Cube& after) const {
  const auto side = [&] { return name(leading_face(part.moves.front().layer)); };
  switch (part.reason) {
    case Reason::BaseDown: return describe(part.moves.front()) + ".";
    case Reason::CentreToFront:
    case Reason::GapToFront:
    case Reason::PieceToFront:
    case Reason::FinishedSideToBack: return holding(part, after);
    case Reason::AboveGap:
    case Reason::AcrossFromGap:
    case Reason::AimPattern: return aiming(part, after);
    case Reason::MatchCentres:
      return step_.stage == Stage::TopCorners
                 ? fmt::format("Turn the top until its corners {} the sides below them.",
                               either("match", "are flush with"))
                 : "Turn the bottom until the edge is under its own centre.";
    case Reason::OutOfBottom:
      return fmt::format("Turn the {} side to lift the edge out of the bottom.", side());
    case Reason::LiftToTop:
      return fmt::format("Turn the {} side to lift the edge to the top, its {} {} facing up.",
                         side(), base_, mark_);
    case Reason::OverToSide:
      return fmt::format("Turn the top until the edge's {} {} faces right.", base_, mark_);
    case Reason::SwingToFront:
      return fmt::format("Turn the {} side until the edge is beside the {} centre.", side(),
                         centre_on(before, Face::F));
    case Reason::TurnDown: return "Turn the front to carry the edge down into its gap.";
    case Reason::Restore:
      return fmt::format("Turn the {} side back: it had carried a finished edge away.", side());
    case Reason::TipOver: return "Do the right hook, but turn the top twice as far.";
    case Reason::RunOtherWay:
      return "The front edge belongs on the right, so do \"Edge cycle\" with U' in place of each "
             "U.";
    case Reason::RunSequence: break;
  }
  if (has_part(Reason::FinishedSideToBack)) {
    return "The front edge belongs on the left, so do \"Edge cycle\" as it is written.";
  }
  return fmt::format("Do the sequence \"{}\".", sequence(*step_.sequence).name);
}

std::string Narrator::why() const {
  if (step_.aim == Aim::Hold) {
    return "Finished work then stays underneath, out of the way, and the top layer is free for "
           "moving pieces about. Turning the whole cube changes nothing on it.";
  }
  if (step_.aim == Aim::LineUp) {
    return step_.stage == Stage::TopCorners
               ? "A turn of the top keeps its face whole and moves nothing below it."
               : "Nothing in the bottom layer is finished yet, so it is free to turn.";
  }
  if (step_.aim == Aim::Tip) {
    return fmt::format(
        "A hook needs the {} {} facing sideways. The half turn takes the corner out "
        "of the right side before that goes down again, so it stays on top, tipped "
        "over, and the cross is back in place.",
        base_, mark_);
  }
  if (step_.sequence) return why_sequence();
  return fmt::format(
      "With its {0} {1} facing you, the edge is joined to the {0} centre, and rides home on a turn "
      "of the front. {2}",
      centre_on(step_.end(), Face::F), mark_,
      has_part(Reason::Restore)
          ? "The side that was borrowed is turned back only after the edge has left it."
          : "None of the layers that turn holds a finished edge.");
}

std::string Narrator::why_sequence() const {
  const bool frees = step_.aim == Aim::Free;
  switch (step_.stage) {
    case Stage::BottomCorners:
      return frees ? "A corner can only go home from the top layer. The side lifts it, the top "
                     "takes it away, and the side goes down again, so the cross is whole."
                   : "The first turn lifts the gap into the top layer, the second slides the "
                     "corner into it, and the third takes it down. The finished pieces on that "
                     "side never reach the top, so they all come back.";
    case Stage::MiddleLayer:
      return frees ? "An edge can only go home from the top layer. The sequence drops a spare top "
                     "edge into this place, which pushes ours up; the bottom corner that it "
                     "borrows comes back."
                   : "The first three turns lift out the corner below the gap and join it to the "
                     "edge. The last four put the two down together, so the bottom layer is whole "
                     "again.";
    case Stage::TopCross:
      return "The first two turns lift finished pieces into the top, and the rest put them back. "
             "On the way two top edges go through the front, which flips them.";
    case Stage::TopFace:
      return fmt::format(
          "The sequence lifts a finished corner and edge, carries them once round the top and puts "
          "them back. That twists three top corners and flips no edge. {}",
          finishes_stage() ? "All three need just that twist."
                           : "It takes up to three goes: count the corners again after each.");
    case Stage::TopCorners:
      return fmt::format(
          "Each turn is undone later, so only three corners move, and they still face up. {}",
          step_.pieces.size() == 2 ? "With the pair at the back, all four end up in order."
                                   : "Whichever way you hold the cube, that makes a pair.");
    default: break;
  }
  return fmt::format(
      "The first four turns set the edges up, the middle one exchanges them, and the last four "
      "bring everything else back. So just three top edges move round, the way that the top "
      "turns. {}",
      finishes_stage() ? "That takes all three home."
                       : "Whichever way you hold the cube, one of them comes home.");
}

}  // namespace

std::string Explanation::text() const {
  std::string line = fmt::format("{}. {}", title, situation);
  for (const std::string& instruction : instructions) line += ' ' + instruction;
  return line + ' ' + why;
}

Explanation explain(const Step& step, const Wording& wording) {
  return Narrator{step, wording}.explanation();
}

}  // namespace rubik::tutor
