// Which piece a step is about, where it is and where it belongs.
#include "tutor/methods/beginner/narration.h"
#include "tutor/whereabouts.h"

namespace rubik::tutor {
namespace {

const char* pattern_title(const Step& step) {
  const bool none_finished = finished_count(step) == 0;
  if (step.stage == Stage::TopCross) {
    if (none_finished) return tr("Turn the dot into an L");
    return is_line(step) ? tr("Turn the line into a cross") : tr("Turn the L into a line");
  }
  if (step.stage == Stage::TopFace) {
    if (finishes_stage(step)) return tr("Twist the last three corners");
    return none_finished ? tr("Get one corner facing up") : tr("Twist three corners");
  }
  if (step.stage == Stage::TopCorners) {
    return step.pieces.size() == 2 ? tr("Put the top corners in order")
                                   : tr("Make a pair of corners");
  }
  return none_finished ? tr("Finish one side") : tr("Move the last three edges round");
}

/// By the way in which the base colour faces: down, sideways or up.
constexpr std::array kEdgePlaces{
    // Translators: the context, here and below, is what "It" stands for.
    tr_later("edge", "It is in {layer}, {place}, its {sticker} facing down."),
    tr_later("edge", "It is in {layer}, {place}, its {sticker} facing sideways."),
    tr_later("edge", "It is in {layer}, {place}, its {sticker} facing up.")};
constexpr std::array kCornerPlaces{
    tr_later("corner", "It is in {layer}, {place}, its {sticker} facing down."),
    tr_later("corner", "It is in {layer}, {place}, its {sticker} facing sideways."),
    tr_later("corner", "It is in {layer}, {place}, its {sticker} facing up.")};

std::string piece_situation(const Step& step, const Wording& wording) {
  const Cell piece = step.pieces.front();
  const Cell place = place_of(step.start, piece);
  const Cell home = step.start.frame()(piece);
  const auto filled = [&](Message message) {
    return tr(message, "edge"_a = piece_name(piece, step.base, wording),
              "sticker"_a = sticker_name(step.base, wording), "layer"_a = layer_of(place),
              "place"_a = beside_centres(step.start, place, wording),
              "home_layer"_a = layer_of(home),
              "home"_a = beside_centres(step.start, home, wording));
  };
  if (step.aim == Aim::LineUp) {
    return filled(
        tr_later("The {edge} is in the bottom layer with its {sticker} facing down, but {place}. "
                 "It belongs {home}."));
  }
  const bool edge = is_about_edge(step);
  if (place == home) {
    return filled(
        edge
            ? tr_later("edge", "It is in its own gap in {layer}, {place}, but the wrong way round.")
            : tr_later("corner",
                       "It is in its own gap in {layer}, {place}, but the wrong way round."));
  }
  const int way = normal(facing(step.start, piece, step.base)).y + 1;
  return sentences(
      {filled(step.stage == Stage::MiddleLayer ? tr_later("edge", "It is in {layer}, {place}.")
                                               : (edge ? kEdgePlaces : kCornerPlaces)[way]),
       filled(edge ? tr_later("edge", "It belongs in the gap in {home_layer}, {home}.")
                   : tr_later("corner", "It belongs in the gap in {home_layer}, {home}."))});
}

Message top_cross_situation(const Step& step) {
  if (finished_count(step) == 0) {
    return tr_later(
        "Ignore the corners. No top edge has its {sticker} facing up, so the centre is a lone dot. "
        "All four edges need flipping.");
  }
  return is_line(step) ? tr_later(
                             "Ignore the corners. The two top edges with their {sticker} facing up "
                             "make a line with the centre. The other two need flipping.")
                       : tr_later(
                             "Ignore the corners. The two top edges with their {sticker} facing up "
                             "make an L with the centre. The other two need flipping.");
}

constexpr std::array kTopFaceSituations{
    tr_later("Count the top corners whose {sticker} faces up: none. All four need twisting."),
    tr_later("Count the top corners whose {sticker} faces up: one. The other three need twisting."),
    tr_later("Count the top corners whose {sticker} faces up: two. The other two need twisting.")};

std::string top_corners_situation(const Step& step, const Wording& wording) {
  const std::vector<Face> sides = matching_corner_sides(step.start, step.base);
  if (step.aim == Aim::LineUp) {
    return tr("The four top corners are in order, but not yet above their own sides.");
  }
  const char* task =
      wording.by_size
          ? tr("Look for a pair: two top corners that stand out equally far on one side.")
          : tr("Look for a pair: two top corners that show the same colour on one side.");
  if (sides.empty()) return sentences({task, tr_in("pair of corners", "There is none yet.")});
  return sentences({task,
                    // Translators: "one" is a pair of corners.
                    tr("There is one, above the {centre}.",
                       "centre"_a = centre_on(step.start, sides.front(), wording)),
                    tr("The other two corners are each in the other's place.")});
}

std::string top_edges_situation(const Step& step, const Wording& wording) {
  if (finished_count(step) == 0) return tr("All four top edges are above the wrong centres.");
  const Cell side = -1 * (step.pieces[0] + step.pieces[1] + step.pieces[2] + 3 * normal(step.base));
  return tr(
      "The side with the {centre} is finished. The other three top edges are each above a wrong "
      "centre.",
      "centre"_a = piece_name(side, step.base, wording));
}

}  // namespace

std::string title_of(const Step& step, const Wording& wording) {
  const std::string piece = piece_name(step.pieces.front(), step.base, wording);
  switch (step.aim) {
    case Aim::LineUp:
      return step.stage == Stage::TopCorners ? tr("Line up the top layer")
                                             : tr("Line up the bottom layer");
    case Aim::Place:
      return is_about_edge(step) ? tr("Take the {edge} home", "edge"_a = piece)
                                 : tr("Take the {corner} home", "corner"_a = piece);
    case Aim::Free:
      return is_about_edge(step) ? tr("Free the {edge}", "edge"_a = piece)
                                 : tr("Free the {corner}", "corner"_a = piece);
    case Aim::Tip: return tr("Tip the {corner} over", "corner"_a = piece);
    default: break;
  }
  return pattern_title(step);
}

std::string situation_of(const Step& step, const Wording& wording) {
  if (step.stage <= Stage::MiddleLayer) return piece_situation(step, wording);
  if (step.stage == Stage::TopCorners) return top_corners_situation(step, wording);
  if (step.stage == Stage::TopEdges) return top_edges_situation(step, wording);
  return tr(step.stage == Stage::TopCross ? top_cross_situation(step)
                                          : kTopFaceSituations[finished_count(step)],
            "sticker"_a = sticker_name(opposite(step.base), wording));
}

}  // namespace rubik::tutor
