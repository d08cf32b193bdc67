#include "features/review/logic/replay.h"

#include <algorithm>
#include <cmath>

namespace rubik::app {
namespace {

/// Without times, each turn can be followed by eye.
constexpr double kQuickestUntimedPace = 0.4;

}  // namespace

ReviewReplay::ReviewReplay(Session& session, const Settings& settings, review::Attempt line,
                           std::size_t made)
    : session_(session),
      line_(std::move(line)),
      untimed_pace_(std::max<double>(kQuickestUntimedPace, settings.turn_seconds)),
      first_(made),
      made_(made),
      clock_(time_of(made)) {}

double ReviewReplay::time_of(std::size_t count) const {
  return line_.is_timed() ? static_cast<double>(line_.time_after(count)) / 1000
                          : static_cast<double>(count) * untimed_pace_;
}

play::Milliseconds ReviewReplay::clock() const { return std::llround(1000 * clock_); }

void ReviewReplay::play(double now, double lead_in) {
  is_playing_ = !is_at_end();
  ticked_at_ = now + lead_in;
}

void ReviewReplay::step() {
  pause();
  if (is_at_end()) return;
  session_.turn(line_.moves[made_++], kByReview);
  clock_ = time_of(made_);
}

void ReviewReplay::step_back() {
  pause();
  if (made_ == 0) return;
  clock_ = time_of(--made_);
  if (made_ >= first_) return session_.undo(kByReview);
  // The history has no turns from before where the replay began.
  first_ = made_;
  session_.turn(inverse(line_.moves[made_]), kByReview);
}

void ReviewReplay::update(double now) {
  if (!is_playing_ || now < ticked_at_) return;
  clock_ += now - std::exchange(ticked_at_, now);
  while (!is_at_end() && time_of(made_ + 1) <= clock_) {
    session_.turn(line_.moves[made_++], kByReview);
  }
  if (!is_at_end()) return;
  pause();
  clock_ = time_of(made_);
}

}  // namespace rubik::app
