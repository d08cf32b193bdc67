#include "tutor/methods/method.h"

#include <algorithm>
#include <cassert>

#include "tutor/places.h"
#include "tutor/vocabulary.h"

namespace rubik::tutor {
namespace {

using Task = Method::Stage::Task;

/// From a place on a cube that is held base down to the home of the piece that belongs there.
Rotation homes_for(Face base) {
  static const std::array<Rotation, 6> by_base = [] {
    std::array<Rotation, 6> made;
    for (const Face each : kFaces) {
      const Face side = kFaces[(index(each) + 1) % kFaces.size()];
      made[index(each)] = Rotation::taking(Face::D, each, Face::L, side);
    }
    return made;
  }();
  return by_base[index(base)];
}

bool is_finished(const Cube& cube, Cell home, Task task, Face base) {
  if (task != Task::Orient) return is_home(cube, home);
  const Face top = opposite(base);
  return facing(cube, home, top) == cube.side_of(top);
}

bool has_piece(const Method::Stage& stage, Cell home, Face base) {
  const Cell place = homes_for(base).inverse()(home);
  return std::ranges::any_of(
      stage.units, [&](const Method::Unit& unit) { return std::ranges::count(unit, place) > 0; });
}

Message base_situation(Face side) {
  using enum Face;
  switch (side) {
    case R:
      return tr_later("The first layer is built round the {centre}, which is now at the right.");
    case F:
      return tr_later("The first layer is built round the {centre}, which is now at the front.");
    case L:
      return tr_later("The first layer is built round the {centre}, which is now at the left.");
    case B:
      return tr_later("The first layer is built round the {centre}, which is now at the back.");
    default: return tr_later("The first layer is built round the {centre}, which is now on top.");
  }
}

}  // namespace

bool Method::Stage::is_within_layer(int height) const {
  return std::ranges::all_of(units, [&](const Unit& unit) {
    return std::ranges::all_of(unit, [&](Cell place) { return place.y == height; });
  });
}

Moves Method::Step::moves() const {
  Moves all;
  for (const Part& part : parts) all.insert(all.end(), part.moves.begin(), part.moves.end());
  return all;
}

std::optional<Cell> Method::Step::piece_in_hand() const {
  return kind == Kind::Prepare ? std::optional{pieces.front()} : std::nullopt;
}

std::string Method::goal(std::size_t stage, Face base, const Wording& wording) const {
  if (stage == stage_count()) return tr("Every piece is home.");
  const Stage& wanted = this->stage(stage);
  const std::string word = centre_name(wanted.goal_names_top ? opposite(base) : base, wording);
  return wording.by_size ? tr(wanted.goal_by_size, "size"_a = word)
                         : tr(wanted.goal_by_colour, "colour"_a = word);
}

std::size_t Method::stage_of(const Cube& cube, Face base) const {
  const Rotation home_of = homes_for(base);
  for (std::size_t number = 0; number < stage_count(); ++number) {
    for (const Unit& unit : stage(number).units) {
      for (const Cell place : unit) {
        if (!is_finished(cube, home_of(place), stage(number).task, base)) return number;
      }
    }
  }
  return stage_count();
}

std::vector<Method::Unit> Method::units_of(std::size_t stage, Face base) const {
  std::vector<Unit> units = this->stage(stage).units;
  for (Unit& unit : units) std::ranges::transform(unit, unit.begin(), homes_for(base));
  return units;
}

std::vector<Method::Unit> Method::unfinished_units(const Cube& cube, std::size_t stage,
                                                   Face base) const {
  std::vector<Unit> units = units_of(stage, base);
  std::erase_if(units, [&](const Unit& unit) {
    return std::ranges::all_of(
        unit, [&](Cell home) { return is_finished(cube, home, this->stage(stage).task, base); });
  });
  return units;
}

std::vector<Cell> Method::unfinished_pieces(const Cube& cube, std::size_t stage, Face base) const {
  std::vector<Cell> unfinished;
  for (const Unit& unit : this->stage(stage).units) {
    for (const Cell place : unit) {
      const Cell home = homes_for(base)(place);
      if (!is_finished(cube, home, this->stage(stage).task, base)) unfinished.push_back(home);
    }
  }
  return unfinished;
}

bool Method::matters(Cell home, std::size_t stage, Face base) const {
  if (dot(home, home) <= 1) return true;
  return std::ranges::any_of(
      std::span{description_.stages}.first(std::min(stage + 1, stage_count())),
      [&](const Stage& each) { return has_piece(each, home, base); });
}

bool Method::sticker_matters(std::size_t sticker, std::size_t stage, Face base) const {
  const Cell home = sticker_cell(sticker);
  if (dot(home, home) <= 1) return true;
  const bool is_top_colour = sticker_face(sticker) == opposite(base);
  return std::ranges::any_of(
      std::span{description_.stages}.first(std::min(stage + 1, stage_count())),
      [&](const Stage& each) {
        return has_piece(each, home, base) && (each.task != Task::Orient || is_top_colour);
      });
}

std::vector<Method::Step> Method::plan(const Cube& cube, Face base) const {
  assert(is_reachable(cube.facets()));
  std::vector<Step> steps;
  for (std::optional<Step> step = next_step(cube, base, {}); step;
       step = next_step(step->end(), base, step->piece_in_hand())) {
    steps.push_back(*step);
  }
  return steps;
}

Cube Method::drill_position(std::size_t stage, Face base, Random& random) const {
  assert(stage < stage_count());
  while (true) {
    for (const Step& step : plan(Cube{permutation_of(random_pieces(random))}, base)) {
      if (step.stage != stage || step.kind == Step::Kind::Hold) continue;
      // A top layer that only needs lining up would be no exercise.
      if (this->stage(stage).is_on_top() && step.kind == Step::Kind::LineUp) break;
      return step.start;
    }
  }
}

std::vector<Method::Unit> round_the_cube(const Method::Unit& unit) {
  std::vector<Method::Unit> units(4, unit);
  for (int quarters = 1; quarters < 4; ++quarters) {
    std::ranges::transform(unit, units[quarters].begin(), Rotation::about(Face::U, quarters));
  }
  return units;
}

Move holding_turn(const Cube& cube, Face base) {
  const Cell side = normal(cube.side_of(base));
  return turn_taking(side.x == 0 ? Face::R : Face::F, side, kDown, Reach::Whole).front();
}

Explanation explain_holding(const Cube& cube, Face base, const Wording& wording) {
  const std::string centre = piece_name(normal(base), base, wording);
  return {tr("Hold the {centre} underneath", "centre"_a = centre),
          tr(base_situation(cube.side_of(base)), "centre"_a = centre),
          {with_full_stop(describe(holding_turn(cube, base)))},
          tr("Finished work then stays underneath, out of the way, and the top layer is free for "
             "moving pieces about. Turning the whole cube changes nothing on it.")};
}

}  // namespace rubik::tutor
