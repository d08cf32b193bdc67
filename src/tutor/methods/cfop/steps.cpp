#include "tutor/methods/cfop/steps.h"

#include <algorithm>
#include <limits>

#include "tutor/places.h"

namespace rubik::tutor::cfop {
namespace {

using StepKind = Method::Step::Kind;

Detail& detail_of(Method::Step& step) {
  if (!step.detail.has_value()) step.detail = Detail{};
  return std::any_cast<Detail&>(step.detail);
}

void add_part(Method::Step& step, Purpose purpose, Moves moves, std::vector<Cell> pieces = {}) {
  detail_of(step).purposes.push_back(purpose);
  step.parts.push_back({std::move(moves), std::move(pieces)});
}

/// Turns the whole cube to bring the slot that is under or over `place` to the front right.
Moves slot_to_front(Cell place) {
  return turn_taking(Face::U, {place.x, 0, place.z}, kFront + kRight, Reach::Whole);
}

/// An algorithm's first turns of the top or of the whole cube only set it up, so they join those
/// that come before it.
struct SetUpAlgorithm {
  Moves hold;
  Moves aim;
  Moves rest;

  SetUpAlgorithm(Moves holding, const Match& match) : hold(std::move(holding)), aim(match.before) {
    for (const Move move : match.algorithm) {
      const bool sets_up = rest.empty() && (move.layer == Layer::U || move.layer == Layer::Y);
      (!sets_up ? rest : move.layer == Layer::U ? aim : hold).push_back(move);
    }
    hold = simplified(hold);
    aim = simplified(aim);
    while (rest.back().layer == Layer::U) rest.pop_back();
  }

  /// Turns of R and U after a y2 are done as well on the left, without it. Whether they were such.
  bool move_to_left() {
    const auto is_r_or_u = [](Move move) {
      return move.layer == Layer::R || move.layer == Layer::U;
    };
    const bool turns_round = hold.size() == 1 && hold.front().quarter_turns % 2 == 0;
    if (!turns_round || !std::ranges::all_of(rest, is_r_or_u)) return false;
    hold.clear();
    for (Move& move : rest) move.layer = move.layer == Layer::R ? Layer::L : Layer::U;
    return true;
  }
};

void add_algorithm(Method::Step& step, const Case& which, CaseSet set, Moves moves,
                   const Algorithms& algorithms) {
  step.sequence_part = step.parts.size();
  step.sequence = which.id;
  add_part(step, Purpose::Algorithm, std::move(moves));
  detail_of(step).which = &which;
  detail_of(step).set = set;
  detail_of(step).is_own_algorithm = algorithms.own().contains(which.id);
}

bool has_piece_on_top(const Cube& cube, std::span<const Cell> pieces) {
  return std::ranges::any_of(pieces, [&](Cell home) { return place_of(cube, home).y == 1; });
}

std::vector<Cell> in_other_slots(const Cube& cube, std::vector<Cell> pieces) {
  std::erase_if(pieces, [&](Cell home) {
    const Cell place = place_of(cube, home);
    return place.y == 1 || place == cube.frame()(home);
  });
  return pieces;
}

Method::Step going_on_from(const Method::Step& step) {
  return {.stage = step.stage, .base = step.base, .start = step.end(), .pieces = step.pieces};
}

std::size_t turns_to_solve_pair(const Method::Step& blank, const Algorithms& algorithms) {
  if (const auto step = pair_step(blank, algorithms)) return step->moves().size();
  const Method::Step lifting = lifting_step(blank, algorithms);
  return lifting.moves().size() + turns_to_solve_pair(going_on_from(lifting), algorithms);
}

/// None, and the three turns of the top.
std::array<Moves, 4> turns_of_top() {
  return {{{}, {turn(Face::U)}, {turn(Face::U, -1)}, {turn(Face::U, 2)}}};
}

/// The turn of the top that takes most of the pieces home.
Moves lining_up(const Cube& cube, std::span<const Cell> pieces) {
  const auto turns = turns_of_top();
  return *std::ranges::max_element(turns, {}, [&](const Moves& moves) {
    const Cube turned = cube.after(moves);
    return std::ranges::count_if(pieces, [&](Cell home) { return is_home(turned, home); });
  });
}

/// Those of the top layer's pieces that a case of `set` is there to put right.
std::vector<Cell> pieces_to_mend(const Method::Step& step, CaseSet set) {
  const bool takes_edges = set != CaseSet::OllCorners && set != CaseSet::PllCorners;
  const bool takes_corners = set != CaseSet::OllEdges;
  std::vector<Cell> pieces = step.pieces;
  std::erase_if(pieces,
                [&](Cell home) { return dot(home, home) == 2 ? !takes_edges : !takes_corners; });
  const Cube lined_up = step.start.after(lining_up(step.start, pieces));
  std::erase_if(pieces, [&](Cell home) {
    return step.stage == kOllStage ? facing(lined_up, home, opposite(step.base)) == Face::U
                                   : is_home(lined_up, home);
  });
  return pieces;
}

}  // namespace

Method::Step cross_step(Method::Step step, const Moves& moves) {
  step.situation_is_of_start = false;
  // A part ends with the turn that brings an edge down for good.
  std::vector<std::optional<Cell>> arrivals(moves.size());
  for (const Cell edge : step.pieces) {
    Cube cube = step.start;
    std::optional<std::size_t> last;
    for (std::size_t number = 0; number < moves.size(); ++number) {
      const Layer layer = moves[number].layer;
      if (layer != Layer::D && contains(layer, place_of(cube, edge))) last = number;
      cube.apply(moves[number]);
    }
    if (last) arrivals[*last] = edge;
  }
  Moves part;
  for (std::size_t number = 0; number < moves.size(); ++number) {
    part.push_back(moves[number]);
    if (const std::optional<Cell> edge = arrivals[number])
      add_part(step, Purpose::EdgeDown, std::exchange(part, {}), {*edge});
  }
  if (step.parts.empty()) step.kind = StepKind::LineUp;
  if (!part.empty()) add_part(step, Purpose::CrossToCentres, part);
  return step;
}

std::optional<Method::Step> pair_step(Method::Step step, const Algorithms& algorithms) {
  const Moves hold = slot_to_front(step.start.frame()(step.pieces.front()));
  const std::optional<Match> match = recognise(step.start.after(hold), CaseSet::F2l, algorithms);
  if (!match) return std::nullopt;
  SetUpAlgorithm turns{hold, *match};
  const bool on_left = turns.move_to_left();
  add_part(step, Purpose::SlotToFront, turns.hold);
  if (has_piece_on_top(step.start, step.pieces)) add_part(step, Purpose::AimTop, turns.aim);
  add_algorithm(step, *match->which, CaseSet::F2l, std::move(turns.rest), algorithms);
  if (on_left) detail_of(step).purposes.back() = Purpose::AlgorithmOnLeft;
  return step;
}

Method::Step lifting_step(const Method::Step& step, const Algorithms& algorithms) {
  const std::vector<Cell> stuck = in_other_slots(step.start, step.pieces);
  Method::Step best;
  std::size_t fewest = std::numeric_limits<std::size_t>::max();
  for (const Moves& aim : turns_of_top()) {
    for (const int amount : {1, -1, 2}) {
      Method::Step tried = step;
      tried.kind = StepKind::Prepare;
      add_part(tried, Purpose::SlotToFront, slot_to_front(place_of(step.start, stuck.front())));
      if (!aim.empty()) add_part(tried, Purpose::AimTop, aim);
      add_part(tried, Purpose::LiftOut, {turn(Face::R), turn(Face::U, amount), turn(Face::R, -1)},
               {stuck.front()});
      const Method::Step next = going_on_from(tried);
      const std::vector<Cell> left = in_other_slots(next.start, next.pieces);
      if (left.size() >= stuck.size() || std::ranges::count(left, stuck.front()) > 0) continue;
      const std::size_t turns = tried.moves().size() + turns_to_solve_pair(next, algorithms);
      if (turns >= fewest) continue;
      fewest = turns;
      best = std::move(tried);
    }
  }
  return best;
}

Method::Step last_layer_step(Method::Step step, std::span<const CaseSet> sets,
                             const Algorithms& algorithms) {
  const std::vector<Cell> whole_top = step.pieces;
  for (const CaseSet set : sets) {
    const std::optional<Match> match = recognise(step.start, set, algorithms);
    if (!match) continue;
    step.pieces = pieces_to_mend(step, set);
    step.situation_is_of_start = false;
    // In the top layer a turn of the whole cube does no more than one of the top.
    SetUpAlgorithm turns{{}, *match};
    for (const Move move : turns.hold) turns.aim.push_back({Layer::U, move.quarter_turns});
    add_part(step, Purpose::AimTop, simplified(turns.aim));
    add_algorithm(step, *match->which, set, std::move(turns.rest), algorithms);
    const Moves last = lining_up(step.end(), whole_top);
    if (!last.empty() && step.end().after(last).is_solved())
      add_part(step, Purpose::TopToCentres, last);
    return step;
  }
  step.kind = StepKind::LineUp;
  add_part(step, Purpose::TopToCentres, lining_up(step.start, whole_top));
  return step;
}

}  // namespace rubik::tutor::cfop
