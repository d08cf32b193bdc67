#include "solver/finder/any_solution.h"

#include <algorithm>

#include "rubik/solver/solve.h"
#include "solver/finder/audit.h"

namespace rubik::solver::finder {

std::optional<Solution> any_solution(const Question& question, const Plan& plan) {
  const Alphabet faces{{}, question.metric};
  const Moves given = Alphabet{question.moves, question.metric}.generators();
  for (const Move face : faces.generators()) {
    if (std::ranges::find(given, face) == given.end()) return std::nullopt;
  }
  Subgroup subgroup{faces};
  for (const Wanted& wanted : plan.patterns) {
    const Result<Position, Obstacle> way = subgroup.way_back(plan.start, wanted);
    if (!way) continue;
    NoTables none;
    Solution solution{in_usual_form(solve(cube_at(*way).facets(), none).moves)};
    solution.length = cost(solution.moves, question.metric);
    if (pattern_reached(question, plan, solution)) return solution;
    break;
  }
  return std::nullopt;
}

}  // namespace rubik::solver::finder
