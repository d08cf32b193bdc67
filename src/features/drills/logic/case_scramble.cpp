#include "features/drills/logic/case_scramble.h"

#include "rubik/core/cube.h"
#include "rubik/solver/solve.h"

namespace rubik::app {

Moves disguised_scramble(const Permutation& position, Random& random, solver::TableSource& tables,
                         const std::stop_token& stop) {
  constexpr std::size_t kFewestTurns = 16;
  constexpr std::size_t kMostTurns = 21;
  // Both ends are drawn by chance and the solver joins them. If it finds its way back to the
  // algorithm, the ends cancel and the whole is too short.
  for (;;) {
    Moves scramble = random_face_turns(random, 2);
    const Moves ending = random_face_turns(random, 1);
    const Permutation gap =
        Cube{}.after(ending).held().then(position.inverse()).then(Cube{}.after(scramble).held());
    const Moves middle = solver::solve(gap, tables, {.max_length = 20, .stop = stop}).moves;
    scramble.insert(scramble.end(), middle.begin(), middle.end());
    scramble.insert(scramble.end(), ending.begin(), ending.end());
    scramble = simplified(scramble);
    if (stop.stop_requested() ||
        (scramble.size() >= kFewestTurns && scramble.size() <= kMostTurns)) {
      return scramble;
    }
  }
}

}  // namespace rubik::app
