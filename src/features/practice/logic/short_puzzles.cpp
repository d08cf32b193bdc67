#include "features/practice/logic/short_puzzles.h"

#include "features/practice/logic/practice.h"
#include "i18n/words.h"
#include "rubik/solver/scramble.h"

namespace rubik::app {

void ShortPuzzles::start(int distance) {
  scramble_.start([distance, seed = workspace().seeds.next()](const std::stop_token&) {
    Random random{seed};
    return solver::scramble_at_distance(random, distance);
  });
}

/// Named by their centres, turns of one face merge even if the cube was rotated between them.
Moves ShortPuzzles::turns_of_centres() const {
  Cube cube;
  Moves of_centres;
  for (const Move move : workspace().session.history().turns_since_jump()) {
    const Face centre = cube.centre_on(leading_face(move.layer));
    const Reach slabs = reach(move.layer);
    if (slabs == Reach::Outer) of_centres.push_back(turn(centre, move.quarter_turns));
    if (slabs == Reach::Middle) of_centres.push_back(turn(centre, -move.quarter_turns));
    if (slabs == Reach::Middle || slabs == Reach::Wide) {
      of_centres.push_back(turn(opposite(centre), move.quarter_turns));
    }
    cube.apply(move);
  }
  return simplified(of_centres);
}

std::optional<Move> ShortPuzzles::hint() const {
  if (!attempt_ || !attempt_->shows_hint || is_solved()) return std::nullopt;
  Moves route = inverse(turns_of_centres());
  route.insert(route.end(), attempt_->solution.begin(), attempt_->solution.end());
  const Move next = simplified(route).front();
  return turn(workspace().session.cube().side_of(leading_face(next.layer)), next.quarter_turns);
}

bool ShortPuzzles::on_action(Action action) {
  if (!attempt_ || shows_a_page(feature_)) return false;
  if (action == Action::Replay) {
    workspace().session.seek(attempt_->start, kByHand);
  } else if (action == Action::Hint) {
    attempt_->shows_hint = true;
  } else if (action == Action::PlayPause) {
    if (is_solved()) start(static_cast<int>(attempt_->solution.size()));
  } else {
    return false;
  }
  return true;
}

std::string ShortPuzzles::turn_refusal() const {
  return scramble_.is_running() ? tr(kWaitForScramble) : "";
}

std::string ShortPuzzles::name_of(const JumpLabel& jump) const {
  if (jump.kind != "puzzle") return {};
  return tr("Puzzle: {length}",
            "length"_a = length_in(static_cast<int>(jump.number.value_or(0)), TurnMetric::Half));
}

void ShortPuzzles::on_change(const Change& change) {
  if (!attempt_) return;
  attempt_->shows_hint = false;
  if (change.kind == Change::Kind::Jump || change.origin != kByHand ||
      workspace().session.history().position() < attempt_->start) {
    attempt_.reset();
  }
}

void ShortPuzzles::stop() {
  scramble_.cancel();
  attempt_.reset();
}

Pace ShortPuzzles::update() {
  const bool was_running = scramble_.is_running();
  if (const std::optional<Moves> scramble = scramble_.take()) {
    workspace().notices.withdraw(tr(kWaitForScramble));
    Session& session = workspace().session;
    session.jump(Cube{}.after(*scramble), {"puzzle", scramble->size()}, kByPractice);
    attempt_ = Attempt{inverse(*scramble), session.history().position()};
  }
  return was_running ? Pace::Slow : Pace::Rest;
}

}  // namespace rubik::app
