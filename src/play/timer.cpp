#include "rubik/play/timer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "i18n/tr.h"

namespace rubik::play {
namespace {

constexpr double kGraceSeconds = 2;
constexpr Milliseconds kPenaltyTime = 2000;

}  // namespace

Penalty inspection_penalty(double seconds) {
  if (seconds <= kInspectionSeconds) return Penalty::None;
  return seconds <= kInspectionSeconds + kGraceSeconds ? Penalty::PlusTwo : Penalty::DidNotFinish;
}

std::optional<Milliseconds> Solve::result() const {
  if (penalty == Penalty::DidNotFinish) return std::nullopt;
  return (penalty == Penalty::PlusTwo ? time + kPenaltyTime : time) / 10 * 10;
}

std::size_t Solve::turn_count() const {
  std::size_t count = 0;
  bool after_quarter = false;
  for (std::size_t i = 0; i < turns.size(); ++i) {
    const Move move = turns[i].move;
    const bool second_half = after_quarter && turns[i - 1].move == move;
    after_quarter = !second_half && move.quarter_turns % 2 != 0;
    if (!second_half && !is_rotation(move)) ++count;
  }
  return count;
}

double Solve::turns_per_second() const {
  return time > 0 ? 1000.0 * static_cast<double>(turn_count()) / static_cast<double>(time) : 0;
}

std::string format_time(std::optional<Milliseconds> time) {
  // Translators: "did not finish", in place of a time.
  if (!time) return tr("DNF");
  const Milliseconds hundredths = *time / 10 % 100;
  const Milliseconds seconds = *time / 1000;
  if (seconds < 60) return fmt::format("{}.{:02}", seconds, hundredths);
  if (seconds < 3600) return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60, hundredths);
  return fmt::format("{}:{:02}:{:02}.{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60,
                     hundredths);
}

SolveTimer::SolveTimer(Moves scramble, bool with_inspection, double now)
    : solve_{.scramble = std::move(scramble)},
      cube_(Cube{}.after(solve_.scramble)),
      with_inspection_(with_inspection),
      since_(now) {}

void SolveTimer::turn(Move move, double now) {
  if (!is_active()) return;
  if (phase_ == Phase::Waiting && !is_rotation(move)) {
    solve_.penalty = penalty(now);
    phase_ = Phase::Running;
    since_ = now;
  }
  solve_.time = elapsed(now);
  solve_.turns.push_back({move, solve_.time});
  cube_.apply(move);
  if (phase_ == Phase::Running && cube_.is_solved()) finish(now);
}

void SolveTimer::give_up(double now) {
  if (!is_active()) return;
  if (phase_ == Phase::Waiting && penalty(now) != Penalty::DidNotFinish) {
    make_void();
    return;
  }
  solve_.penalty = Penalty::DidNotFinish;
  finish(now);
}

void SolveTimer::make_void() {
  if (is_active()) phase_ = Phase::Void;
}

void SolveTimer::finish(double now) {
  solve_.time = elapsed(now) / 10 * 10;
  phase_ = Phase::Finished;
}

std::optional<double> SolveTimer::inspection_left(double now) const {
  if (!with_inspection_ || phase_ != Phase::Waiting) return std::nullopt;
  return kInspectionSeconds - (now - since_);
}

Penalty SolveTimer::penalty(double now) const {
  return inspection_left(now) ? inspection_penalty(now - since_) : solve_.penalty;
}

Milliseconds SolveTimer::elapsed(double now) const {
  if (phase_ != Phase::Running) return solve_.time;
  return std::max<Milliseconds>(solve_.time, std::llround((now - since_) * 1000));
}

}  // namespace rubik::play
