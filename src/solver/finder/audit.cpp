#include "solver/finder/audit.h"

#include <algorithm>
#include <numeric>

namespace rubik::solver {

std::string to_string(const Solution& solution) {
  std::string moves = rubik::to_string(solution.moves);
  if (solution.on_inverse.empty()) return moves;
  return moves + (moves.empty() ? "^(" : " ^(") + rubik::to_string(solution.on_inverse) + ')';
}

Cube with_premoves(const Cube& cube, const Solution& solution) {
  using namespace finder;
  if (solution.on_inverse.empty()) return cube;
  const Cube before = Cube{{}, cube.frame()}.after(inverse(solution.on_inverse));
  const Position scramble = composed(position_of(cube.frame().inverse()), position_of(cube));
  return cube_at(composed(position_of(before), scramble));
}

namespace finder {
namespace {

template <typename Make>
bool is_reached_early(const Plan& plan, Position position, const Moves& moves, const Make& make) {
  for (std::size_t first = 0, end = 0; first < moves.size(); first = end) {
    while (end < moves.size() && share_axis(moves[first], moves[end])) ++end;
    // Each choice of the turns about this axis. All of them together start the next round.
    const Position before = position;
    const unsigned all = (1U << (end - first)) - 1;
    for (unsigned chosen = 0; chosen <= all; ++chosen) {
      position = before;
      for (unsigned rest = chosen; rest != 0;) {
        position = make(position, moves[first + take_lowest(rest)]);
      }
      const auto is_matched = [&](const Wanted& wanted) { return matches(wanted, position); };
      if (chosen != all && std::ranges::any_of(plan.patterns, is_matched)) return true;
    }
  }
  return false;
}

}  // namespace

std::optional<std::size_t> pattern_reached(const Question& question, const Plan& plan,
                                           const Solution& solution) {
  const Cube cube = with_premoves(question.cube, solution).after(solution.moves);
  const Position end = composed(plan.naming, position_of(cube));
  const auto reached = std::ranges::find_if(
      plan.patterns, [&](const Wanted& wanted) { return matches(wanted, end); });
  if (reached == plan.patterns.end()) return std::nullopt;
  return reached - plan.patterns.begin();
}

bool passes_through_goal(const Plan& plan, const Solution& solution) {
  const auto make = [](const Position& position, Move move) {
    return composed(position, position_of(move));
  };
  const auto make_on_inverse = [](const Position& position, Move move) {
    return composed(position_of(inverse(move)), position);
  };
  const Moves& normal = solution.moves;
  const Moves& other = solution.on_inverse;
  return is_reached_early(plan,
                          std::accumulate(other.begin(), other.end(), plan.start, make_on_inverse),
                          normal, make) ||
         is_reached_early(plan, std::accumulate(normal.begin(), normal.end(), plan.start, make),
                          other, make_on_inverse);
}

}  // namespace finder
}  // namespace rubik::solver
