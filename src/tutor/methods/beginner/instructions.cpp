// What to turn in a step, and why that works.
#include <algorithm>

#include "tutor/methods/beginner/narration.h"

namespace rubik::tutor {
namespace {

/// With nothing to turn, the sentence still says how the cube must stand.
struct SetUp {
  Message to_turn;
  Message as_it_is;
};

bool has_part(const Step& step, Reason reason) {
  return std::ranges::count(step.parts, reason, &Part::reason) > 0;
}

/// Whole-cube turns.
SetUp holding(const Step& step, Reason reason, bool gap_on_right) {
  if (reason == Reason::FinishedSideToBack) {
    return {tr_later("Turn the whole cube to bring the finished side to the back."),
            tr_later("Keep the finished side at the back.")};
  }
  if (reason == Reason::CentreToFront) {
    return {tr_later("Turn the whole cube to bring the {centre} to the front."),
            tr_later("Keep the {centre} at the front.")};
  }
  if (reason == Reason::GapToFront) {
    return gap_on_right
               // Translators: "its gap", here and below, is where a piece belongs.
               ? SetUp{tr_later("Turn the whole cube to bring its gap to the front right."),
                       tr_later("Keep its gap at the front right.")}
               : SetUp{tr_later("Turn the whole cube to bring its gap to the front left."),
                       tr_later("Keep its gap at the front left.")};
  }
  return is_about_edge(step)
             ? SetUp{tr_later("Turn the whole cube to bring the edge to the front right."),
                     tr_later("Keep the edge at the front right.")}
             : SetUp{tr_later("Turn the whole cube to bring the corner to the front right."),
                     tr_later("Keep the corner at the front right.")};
}

/// Turns of the top that set a piece up.
SetUp aiming_piece(const Step& step, bool gap_on_right) {
  if (step.stage == Stage::BottomCross) {
    return {tr_later("Turn the top until the edge is above its gap."),
            tr_later("The top needs no turn: the edge is above its gap.")};
  }
  if (step.aim == Aim::Tip) {
    return {tr_later("Turn the top until the corner is above its gap."),
            tr_later("The top needs no turn: the corner is above its gap.")};
  }
  constexpr std::array<SetUp, 2> kCorner{
      {{tr_later("Turn the top until the corner is above its gap, its {sticker} facing left."),
        tr_later("The top needs no turn: the corner is above its gap, its {sticker} facing left.")},
       {tr_later("Turn the top until the corner is above its gap, its {sticker} facing right."),
        tr_later("The top needs no turn: the corner is above its gap, its {sticker} facing "
                 "right.")}}};
  constexpr std::array<SetUp, 2> kEdge{
      {{tr_later("Turn the top until the edge is on the right, away from its gap on the left."),
        tr_later(
            "The top needs no turn: the edge is on the right, away from its gap on the left.")},
       {tr_later("Turn the top until the edge is on the left, away from its gap on the right."),
        tr_later("The top needs no turn: the edge is on the left, away from its gap on the "
                 "right.")}}};
  return (is_about_edge(step) ? kEdge : kCorner)[gap_on_right ? 1 : 0];
}

SetUp aiming_pattern(const Step& step) {
  if (step.stage == Stage::TopCorners) {
    return {tr_later("Turn the top until the pair is at the back."),
            tr_later("The top needs no turn: the pair is at the back.")};
  }
  if (step.stage == Stage::TopCross) {
    return is_line(step)
               ? SetUp{tr_later("Turn the top until the line runs from left to right."),
                       tr_later("The top needs no turn: the line runs from left to right.")}
               : SetUp{tr_later("Turn the top until the L points to the back and the left."),
                       tr_later("The top needs no turn: the L points to the back and the left.")};
  }
  constexpr std::array<SetUp, 3> kByCornersUp{
      {{tr_later("Turn the top until the front left corner has its {sticker} facing left."),
        tr_later("The top needs no turn: the front left corner has its {sticker} facing left.")},
       {tr_later("Turn the top until the corner that faces up is at the front left."),
        tr_later("The top needs no turn: the corner that faces up is at the front left.")},
       {tr_later("Turn the top until the front left corner has its {sticker} facing you."),
        tr_later("The top needs no turn: the front left corner has its {sticker} facing you.")}}};
  return kByCornersUp[finished_count(step)];
}

/// `after` is the cube as the part leaves it.
Message instruction_for(const Step& step, const Part& part, const Cube& after, bool by_size) {
  const auto pick = [&](SetUp both) { return part.moves.empty() ? both.as_it_is : both.to_turn; };
  const bool gap_on_right = after.frame()(step.pieces.front()).x > 0;
  switch (part.reason) {
    case Reason::AboveGap:
    case Reason::AcrossFromGap: return pick(aiming_piece(step, gap_on_right));
    case Reason::AimPattern: return pick(aiming_pattern(step));
    case Reason::MatchCentres:
      if (is_about_edge(step))
        return tr_later("Turn the bottom until the edge is under its own centre.");
      return by_size
                 ? tr_later("Turn the top until its corners are flush with the sides below them.")
                 : tr_later("Turn the top until its corners match the sides below them.");
    case Reason::OutOfBottom: return tr_later("Turn {side} to lift the edge out of the bottom.");
    case Reason::LiftToTop:
      return tr_later("Turn {side} to lift the edge to the top, its {sticker} facing up.");
    case Reason::OverToSide:
      return tr_later("Turn the top until the edge's {sticker} faces right.");
    case Reason::SwingToFront:
      return tr_later("Turn {side} until the edge is beside the {centre}.");
    case Reason::TurnDown: return tr_later("Turn the front to carry the edge down into its gap.");
    case Reason::Restore: return tr_later("Turn {side} back: it had carried a finished edge away.");
    case Reason::TipOver: return tr_later("Do the right hook, but turn the top twice as far.");
    case Reason::RunOtherWay:
      return tr_later(
          "The front edge belongs on the right, so do \"{sequence}\" with U' in place of each U.");
    case Reason::RunSequence:
      return has_part(step, Reason::FinishedSideToBack)
                 ? tr_later(
                       "The front edge belongs on the left, so do \"{sequence}\" as it is written.")
                 : tr_later("Do the sequence \"{sequence}\".");
    default: return pick(holding(step, part.reason, gap_on_right));
  }
}

const char* side_turned_by(const Part& part) {
  if (part.moves.empty()) return "";
  switch (leading_face(part.moves.front().layer)) {
    // Translators: these four stand for {side}. Give them all one gender.
    case Face::F: return tr("the front side");
    case Face::B: return tr("the back side");
    case Face::L: return tr("the left side");
    default: return tr("the right side");
  }
}

std::string instruction(const Step& step, const Part& part, const Cube& after,
                        const Wording& wording) {
  const Face colour = step.stage > Stage::MiddleLayer ? opposite(step.base) : step.base;
  const std::string sequence_name = step.sequence ? translated_words(*step.sequence).names() : "";
  std::string text =
      tr(instruction_for(step, part, after, wording.by_size),
         "sticker"_a = sticker_name(colour, wording), "side"_a = side_turned_by(part),
         "centre"_a = centre_on(after, Face::F, wording), "sequence"_a = sequence_name);
  if (part.reason != Reason::CentreToFront || step.stage == Stage::BottomCross) return text;
  const std::string sticker = sticker_name(after.centre_on(Face::F), wording);
  return sentences({tr("The edge's {sticker} faces sideways.", "sticker"_a = sticker), text});
}

std::string why_sequence(const Step& step) {
  const bool frees = step.aim == Aim::Free;
  switch (step.stage) {
    case Stage::BottomCorners:
      return frees ? tr("A corner can only go home from the top layer. The side lifts it, the top "
                        "takes it away, and the side goes down again, so the cross is whole.")
                   : tr("The first turn lifts the gap into the top layer, the second slides the "
                        "corner into it, and the third takes it down. The finished pieces on that "
                        "side never reach the top, so they all come back.");
    case Stage::MiddleLayer:
      return frees
                 ? tr("An edge can only go home from the top layer. The sequence drops a spare top "
                      "edge into this place, which pushes ours up; the bottom corner that it "
                      "borrows comes back.")
                 : tr("The first three turns lift out the corner below the gap and join it to the "
                      "edge. The last four put the two down together, so the bottom layer is whole "
                      "again.");
    case Stage::TopCross:
      return tr(
          "The first two turns lift finished pieces into the top, and the rest put them back. "
          "On the way two top edges go through the front, which flips them.");
    case Stage::TopFace:
      return sentences(
          {tr("The sequence lifts a finished corner and edge, carries them once round the top and "
              "puts "
              "them back. That twists three top corners and flips no edge."),
           finishes_stage(step)
               ? tr_in("corners", "All three need just that twist.")
               : tr("It takes up to three goes: count the corners again after each.")});
    case Stage::TopCorners:
      return sentences(
          {tr("Each turn is undone later, so only three corners move, and they still face up."),
           step.pieces.size() == 2
               ? tr_in("corners", "With the pair at the back, all four end up in order.")
               : tr_in("corners", "Whichever way you hold the cube, that makes a pair.")});
    default: break;
  }
  return sentences(
      {tr("The first four turns set the edges up, the middle one exchanges them, and the last four "
          "bring everything else back. So just three top edges move round, the way that the top "
          "turns."),
       finishes_stage(step)
           ? tr_in("edges", "That takes all three home.")
           : tr_in("edges", "Whichever way you hold the cube, one of them comes home.")});
}

std::string why(const Step& step, const Wording& wording) {
  if (step.aim == Aim::LineUp) {
    return step.stage == Stage::TopCorners
               ? tr("A turn of the top keeps its face whole and moves nothing below it.")
               : tr("Nothing in the bottom layer is finished yet, so it is free to turn.");
  }
  if (step.aim == Aim::Tip) {
    return tr(
        "A hook needs the {sticker} facing sideways. The half turn takes the corner out of the "
        "right side before that goes down again, so it stays on top, tipped over, and the cross is "
        "back in place.",
        "sticker"_a = sticker_name(step.base, wording));
  }
  if (step.sequence) return why_sequence(step);
  const Cube end = step.end();
  return sentences(
      {tr("With its {sticker} facing you, the edge is joined to the {centre}, and rides home on a "
          "turn of the front.",
          "sticker"_a = sticker_name(end.centre_on(Face::F), wording),
          "centre"_a = centre_on(end, Face::F, wording)),
       has_part(step, Reason::Restore)
           ? tr("The side that was borrowed is turned back only after the edge has left it.")
           : tr("None of the layers that turn holds a finished edge.")});
}

}  // namespace

Explanation explain(const Step& step, const Wording& wording) {
  if (step.aim == Aim::Hold) return explain_holding(step.start, step.base, wording);
  Explanation result{title_of(step, wording), situation_of(step, wording), {}, why(step, wording)};
  Cube cube = step.start;
  for (const Part& part : step.parts) {
    cube.apply(part.moves);
    result.instructions.push_back(instruction(step, part, cube, wording));
  }
  return result;
}

}  // namespace rubik::tutor
