// Which piece a step is about, where it is and where it belongs.
#include "tutor/narrator.h"

namespace rubik::tutor {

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

Explanation explain(const Step& step, const Wording& wording) {
  return Narrator{step, wording}.explanation();
}

std::string Explanation::text() const {
  std::string line = fmt::format("{}. {}", title, situation);
  for (const std::string& instruction : instructions) line += ' ' + instruction;
  return line + ' ' + why;
}

}  // namespace rubik::tutor
