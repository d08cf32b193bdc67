#include "control/scrambler.h"

#include <utility>

namespace rubik::control {
namespace {

constexpr double kScrambleTurnSeconds = 0.06;

}  // namespace

void Scrambler::scramble(std::optional<std::uint64_t> seed) {
  finding_.start(
      [&solvers = workspace().solvers, used = seed.value_or(fresh_seed())](const std::stop_token&) {
        Random random{used};
        return Scramble{used, solvers.scramble(random)};
      });
}

void Scrambler::on_change(const Change& /*change*/) {
  last_.reset();
  finding_.cancel();
}

Pace Scrambler::update() {
  std::optional<Scramble> found = finding_.take();
  if (!found) return finding_.is_running() ? Pace::Slow : Pace::Rest;
  Session& session = workspace().session;
  const double seconds = workspace().settings.seconds_per_turn() == 0 ? 0 : kScrambleTurnSeconds;
  session.jump(Cube{}, "Scramble", Origin::Solver);
  session.extend_jump(found->moves, Origin::Solver, seconds);
  last_ = std::move(found);
  return Pace::Slow;
}

}  // namespace rubik::control
