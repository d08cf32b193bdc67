#include "tutor/methods/cfop/cross.h"

#include <algorithm>

#include "rubik/solver/find.h"

namespace rubik::tutor::cfop {

int awkwardness(const Moves& moves, const std::array<int, 6>& by_side) {
  int sum = 0;
  for (const Move move : moves) {
    sum += by_side[index(leading_face(move.layer))] + (move.quarter_turns % 2 == 0 ? 1 : 0);
  }
  return sum;
}

std::vector<Moves> shortest_crosses(const Cube& cube, Face base) {
  static solver::NoTables no_tables;
  static solver::Finder finder{no_tables};
  static const solver::Goal cross = solver::goal_named("cross").value();

  // Asked with the cross underneath, every question is served by one table.
  const Rotation to_down = *std::ranges::find(
      Rotation::all(), Face::D, [&](Rotation each) { return each(cube.side_of(base)); });
  std::vector<Moves> crosses;
  const auto keep = [&](const solver::Solution& solution) {
    for (Move& move : crosses.emplace_back(solution.moves)) {
      move = turn(to_down.inverse()(leading_face(move.layer)), move.quarter_turns);
    }
    return true;
  };
  finder.find({.cube = Cube{cube.facets(), cube.frame().then(to_down)}, .goal = cross, .all = true},
              {.threads = 1, .on_solution = keep});
  // The back is the hardest side to turn.
  std::ranges::stable_sort(crosses, {}, [](const Moves& moves) {
    return awkwardness(moves, {0, 0, 1, 1, 1, 4});
  });
  return crosses;
}

}  // namespace rubik::tutor::cfop
