// What to turn in a step, and why that works.
#include "tutor/narrator.h"

namespace rubik::tutor {
namespace {

std::string_view hand_name(Cell cell) { return cell.x > 0 ? "right" : "left"; }

}  // namespace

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

}  // namespace rubik::tutor
