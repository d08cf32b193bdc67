#include "features/solve/logic/playback.h"

#include <algorithm>
#include <utility>

namespace rubik::app {
namespace {

/// To see where it starts from.
constexpr double kSecondsBeforePlayback = 0.5;
/// From the start of one turn to the next, however fast the settings make a turn.
constexpr double kLeastPlaybackBeat = 0.4;

}  // namespace

Playback::Playback(const Workspace& workspace, const Cube& start, Moves moves)
    : workspace_(workspace), cube_(start), moves_(std::move(moves)), shown_until_(workspace.now) {
  toggle_play();
}

void Playback::show(Move move) {
  const double usual = workspace_.settings.seconds_per_turn();
  animation_.advance(workspace_.now - std::exchange(shown_until_, workspace_.now));
  cube_.apply(move);
  animation_.add({&move, 1}, usual == 0 ? 0 : std::max(usual, 0.75 * kLeastPlaybackBeat));
}

void Playback::next() {
  pause();
  if (step_ < moves_.size()) show(moves_[step_++]);
}

void Playback::back() {
  pause();
  if (step_ > 0) show(inverse(moves_[--step_]));
}

void Playback::toggle_play() {
  if (std::exchange(next_turn_time_, std::nullopt) || moves_.empty()) return;
  if (step_ == moves_.size()) {
    cube_.apply(inverse(moves_));
    step_ = 0;
    animation_.finish();
  }
  next_turn_time_ = workspace_.now + (step_ == 0 ? kSecondsBeforePlayback : 0);
}

Pace Playback::update() {
  animation_.advance(workspace_.now - std::exchange(shown_until_, workspace_.now));
  if (is_playing() && workspace_.now >= *next_turn_time_ && animation_.pending() == 0) {
    next();
    if (step_ < moves_.size()) next_turn_time_ = workspace_.now + kLeastPlaybackBeat;
  }
  if (animation_.pending() > 0) return Pace::Smooth;
  return is_playing() ? Pace::Slow : Pace::Rest;
}

}  // namespace rubik::app
