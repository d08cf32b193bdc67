#include "features/drills/logic/case_scramble.h"

#include "rubik/core/cube.h"
#include "rubik/solver/solve.h"

namespace rubik::app {
namespace {

/// About different axes. After half turns or one axis alone, a permuted last layer would still be
/// in the solver's second phase, where it is slow and finds the algorithm itself.
Moves two_crossing_turns(Random& random) {
  const std::size_t first = random.below(6);
  const std::size_t second = (first + 1 + random.below(2) + 3 * random.below(2)) % 6;
  const auto way = [&] { return random.below(2) == 0 ? 1 : -1; };
  return {turn(kFaces[first], way()), turn(kFaces[second], way())};
}

}  // namespace

Moves disguised_scramble(const Permutation& position, Random& random, solver::TableSource& tables,
                         const std::stop_token& stop) {
  constexpr std::size_t kFewestTurns = 16;
  constexpr std::size_t kMostTurns = 22;
  constexpr std::size_t kMostAttempts = 24;
  // Both ends are drawn by chance and the solver joins them. If it finds its way back to the
  // algorithm, the ends cancel and the whole is too short; a longer start makes that harder.
  Moves scramble;
  std::size_t extra = 0;
  for (std::size_t attempt = 0; attempt < kMostAttempts && !stop.stop_requested(); ++attempt) {
    scramble = two_crossing_turns(random);
    const Moves more = random_face_turns(random, extra);
    scramble.insert(scramble.end(), more.begin(), more.end());
    const Moves ending = two_crossing_turns(random);
    const Permutation gap =
        Cube{}.after(ending).held().then(position.inverse()).then(Cube{}.after(scramble).held());
    const Moves middle = solver::solve(gap, tables, {.max_length = 21, .stop = stop}).moves;
    scramble.insert(scramble.end(), middle.begin(), middle.end());
    scramble.insert(scramble.end(), ending.begin(), ending.end());
    scramble = simplified(scramble);
    if (scramble.size() >= kFewestTurns && scramble.size() <= kMostTurns) break;
    extra = scramble.size() < kFewestTurns ? extra + 1 : extra / 2;
  }
  return scramble;
}

}  // namespace rubik::app
