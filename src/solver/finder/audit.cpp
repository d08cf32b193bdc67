#include "solver/finder/audit.h"

#include <algorithm>

namespace rubik::solver {

std::string to_string(const Solution& solution) {
  const std::string moves = rubik::to_string(solution.moves);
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

std::optional<std::size_t> pattern_reached(const Question& question, const Plan& plan,
                                           const Solution& solution) {
  const Cube cube = with_premoves(question.cube, solution).after(solution.moves);
  const Position end = composed(plan.naming, position_of(cube));
  const auto reached = std::ranges::find_if(
      plan.patterns, [&](const Wanted& wanted) { return matches(wanted, end); });
  if (reached == plan.patterns.end()) return std::nullopt;
  return reached - plan.patterns.begin();
}

bool passes_through_goal(const Question& question, const Plan& plan, const Solution& solution) {
  for (Moves Solution::*const side : {&Solution::moves, &Solution::on_inverse}) {
    const Moves& moves = solution.*side;
    for (std::size_t first = 0, end = 0; first < moves.size(); first = end) {
      while (end < moves.size() && share_axis(moves[first], moves[end])) ++end;
      // Each choice of the turns about this axis, but for all of them.
      for (unsigned chosen = 0; chosen + 1 < 1U << (end - first); ++chosen) {
        Solution part = solution;
        (part.*side).resize(first);
        for (unsigned rest = chosen; rest != 0;) {
          (part.*side).push_back(moves[first + take_lowest(rest)]);
        }
        if (pattern_reached(question, plan, part)) return true;
      }
    }
  }
  return false;
}

}  // namespace finder
}  // namespace rubik::solver
