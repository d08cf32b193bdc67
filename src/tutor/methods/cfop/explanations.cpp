// The sentences of a CFOP lesson.
#include <algorithm>

#include "i18n/words.h"
#include "tutor/methods/cfop/case_looks.h"
#include "tutor/methods/cfop/steps.h"
#include "tutor/places.h"
#include "tutor/vocabulary.h"
#include "tutor/whereabouts.h"

namespace rubik::tutor::cfop {
namespace {

/// For a place outside the centres, in any layer.
const char* compass_point(Cell place) {
  // Translators: these eight stand for {point} in "at {point}" and "to {point}".
  constexpr std::array kPoints{tr_later("point", "the back left"),
                               tr_later("point", "the back"),
                               tr_later("point", "the back right"),
                               tr_later("point", "the left"),
                               Message{},
                               tr_later("point", "the right"),
                               tr_later("point", "the front left"),
                               tr_later("point", "the front"),
                               tr_later("point", "the front right")};
  const int number = 3 * place.z + place.x + 4;
  return tr(kPoints[number]);
}

class Narrator {
 public:
  Narrator(const Method::Step& step, const Wording& wording)
      : step_(step), wording_(wording), detail_(std::any_cast<const Detail&>(step.detail)) {}

  Explanation explanation() const {
    Explanation words = step_.stage == kCrossStage ? of_cross()
                        : step_.stage == kF2lStage ? of_pair()
                                                   : of_last_layer();
    Cube cube = step_.start;
    for (std::size_t part = 0; part < step_.parts.size(); ++part) {
      cube.apply(step_.parts[part].moves);
      words.instructions.push_back(instruction(detail_.purposes[part], step_.parts[part], cube));
    }
    return words;
  }

 private:
  std::string name_of(Cell home) const { return piece_name(home, step_.base, wording_); }
  bool lifts() const { return step_.kind == Method::Step::Kind::Prepare; }

  Explanation of_cross() const {
    const auto staying =
        static_cast<std::size_t>(4 - std::ranges::count(detail_.purposes, Purpose::EdgeDown));
    const std::string already = staying == 0
                                    ? ""
                                    : tr_n("{count} is down already, and stays there.",
                                           "{count} are down already, and stay there.", staying);
    return {tr_n("Solve the cross in {count} turn", "Solve the cross in {count} turns",
                 step_.moves().size()),
            sentences({tr("Before you turn, find the four edges that belong round the {centre}, "
                          "and follow them in your mind.",
                          "centre"_a = name_of(normal(step_.base))),
                       already, tr("No way to this cross is shorter.")}),
            {},
            tr("Only the order of the edges round the bottom matters, since one turn of the bottom "
               "lines them all up. And one turn can help two edges at once, so no cross needs more "
               "than eight.")};
  }

  Explanation of_pair() const {
    const Cell corner = step_.pieces.front();
    const std::string places =
        sentences({whereabouts(step_.start, corner, step_.base, wording_),
                   whereabouts(step_.start, step_.pieces.back(), step_.base, wording_)});
    if (lifts()) {
      const Cell stuck = step_.parts.back().pieces.front();
      return {stuck == corner ? tr("Free the {corner}", "corner"_a = name_of(stuck))
                              : tr("Free the {edge}", "edge"_a = name_of(stuck)),
              places,
              {},
              tr("A pair can only be solved from the top layer or from its own slot. The slot that "
                 "this opens is not finished, so nothing is lost.")};
    }
    return {tr("{case}: the {corner} and its edge", "case"_a = detail_.which->name(),
               "corner"_a = name_of(corner)),
            places,
            {},
            sentences({why_pair(), tr("Only that slot and the top layer end up changed, so the "
                                      "cross and the other pairs come back.")})};
  }

  Explanation of_last_layer() const {
    if (detail_.which == nullptr) {
      return {tr("Line up the top layer"),
              tr("The top layer is finished, but not yet above its own sides."),
              {},
              tr("A turn of the top keeps its face whole and moves nothing below it.")};
    }
    const Cube aimed = step_.start.after(step_.parts.front().moves);
    return {detail_.which->name(),
            tr("Look for this, turning the top if you must. {recognition}",
               "recognition"_a = looks_of(aimed, detail_.which->set)),
            {},
            why_algorithm()};
  }

  std::string why_pair() const {
    const Moves& moves = step_.parts.back().moves;
    Cube cube = step_.end();
    std::size_t together = 0;
    for (; together < moves.size(); ++together) {
      cube.apply(inverse(moves[moves.size() - 1 - together]));
      if (cube.pose(step_.pieces.front()) != cube.pose(step_.pieces.back())) break;
    }
    const std::size_t joining = moves.size() - together;
    if (joining == 0) return tr("The corner and its edge are joined already, and stay so.");
    if (together == 0) return tr("The corner and its edge meet only as they go into the slot.");
    return tr_n(
        "After {count} turn the corner is joined to its edge, and the rest take the pair down.",
        "After {count} turns the corner is joined to its edge, and the rest take the pair down.",
        joining);
  }

  const char* why_algorithm() const {
    switch (detail_.set) {
      case CaseSet::OllEdges:
        return tr(
            "The first look of OLL makes a cross on top, and ignores the corners. The first "
            "two layers are only borrowed.");
      case CaseSet::OllCorners:
        return tr(
            "The second look of OLL twists the corners, and flips no edge. The first two "
            "layers are only borrowed.");
      case CaseSet::PllCorners:
        return tr(
            "The first look of PLL puts the corners in order, and ignores the edges. Every "
            "piece still faces up after it.");
      case CaseSet::PllEdges:
        return tr("The second look of PLL moves only edges, so the corners stay in order.");
      case CaseSet::Oll:
        return tr(
            "The algorithm takes finished pieces out and puts them back another way, which "
            "twists and flips just those that need it. Where they end up is left to PLL.");
      default:
        return tr(
            "The algorithm exchanges pieces of the top layer and turns none of them over. "
            "The first two layers are only borrowed.");
    }
  }

  std::string holding(bool turns, const Cube& after) const {
    if (lifts()) {
      return turns ? tr("Turn the whole cube to bring the slot that it is in to the front right.")
                   : tr("Keep the slot that it is in at the front right.");
    }
    return tr(turns ? tr_later("Turn the whole cube to bring their slot to {point}.")
                    : tr_later("Keep their slot at {point}."),
              "point"_a = compass_point(after.frame()(step_.pieces.front())));
  }

  std::string aiming(bool turns, const Cube& after) const {
    if (step_.stage != kF2lStage) {
      return turns ? tr("Turn the top until it looks like that.")
                   : tr("The top needs no turn: it looks like that already.");
    }
    const auto on_top =
        std::ranges::find_if(step_.pieces, [&](Cell home) { return place_of(after, home).y == 1; });
    if (on_top == step_.pieces.end()) return tr("Turn the top.");
    const bool is_corner = on_top == step_.pieces.begin();
    const Message to_turn = is_corner ? tr_later("Turn the top until the corner is at {point}.")
                                      : tr_later("Turn the top until the edge is at {point}.");
    const Message as_it_is = is_corner
                                 ? tr_later("The top needs no turn: the corner is at {point}.")
                                 : tr_later("The top needs no turn: the edge is at {point}.");
    return tr(turns ? to_turn : as_it_is, "point"_a = compass_point(place_of(after, *on_top)));
  }

  /// `after` is the cube as the part leaves it.
  std::string instruction(Purpose purpose, const Method::Step::Part& part,
                          const Cube& after) const {
    switch (purpose) {
      case Purpose::EdgeDown:
        return tr(is_home(after, part.pieces.front())
                      ? tr_later("Bring the {edge} down, under its own centre.")
                      : tr_later("Bring the {edge} down. It need not meet its centre yet."),
                  "edge"_a = name_of(part.pieces.front()));
      case Purpose::CrossToCentres:
        return tr("Turn the bottom until the edges meet their centres.");
      case Purpose::SlotToFront: return holding(!part.moves.empty(), after);
      case Purpose::AimTop: return aiming(!part.moves.empty(), after);
      case Purpose::LiftOut:
        return tr("Lift the slot, turn the top to take the piece away, and put the slot back.");
      case Purpose::Algorithm:
        return detail_.is_own_algorithm ? tr("Do your own algorithm for this case.")
                                        : tr("Do the algorithm for this case.");
      case Purpose::AlgorithmOnLeft:
        return tr(
            "Do this case's algorithm with L for each R, which saves turning the cube round.");
      case Purpose::TopToCentres: break;
    }
    return tr("Turn the top until it fits the sides. Cubers call this last turn AUF.");
  }

  const Method::Step& step_;
  const Wording& wording_;
  const Detail& detail_;
};

}  // namespace

Explanation explanation_of(const Method::Step& step, const Wording& wording) {
  return Narrator{step, wording}.explanation();
}

}  // namespace rubik::tutor::cfop
