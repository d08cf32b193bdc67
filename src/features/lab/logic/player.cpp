#include "features/lab/logic/player.h"

#include <algorithm>

namespace rubik::app {
namespace {

/// Each round takes this share of the time of the last, until the whole would take kRepeatSeconds.
constexpr double kRoundSpeedUp = 0.7;
constexpr double kRepeatSeconds = 8;
constexpr double kFirstRoundTurnSeconds = 0.25;
constexpr double kSlowTurnSeconds = 1;
constexpr double kLongestRoundSeconds = 2;

}  // namespace

void LabPlayer::set_element(const group::Element& element) {
  if (!count_ || group::points_of(element) != element_) {
    reset();
    element_ = group::points_of(element);
    count_ = Count{.order = group::order_of(element_)};
    turns_ = element.turns;
    if (!turns_) {
      search_.start([&solvers = workspace_.solvers,
                     cube = group::cube_of(element).value()](const std::stop_token& stop) {
        Moves turns = inverse(solvers.solve(cube.facets(), {.stop = stop}).moves);
        for (const Move move : group::turns_of(cube.frame())) turns.push_back(move);
        return turns;
      });
    }
  }
  if (count_->done == count_->order) count_->done = goal_ = 0;
}

void LabPlayer::apply(const group::Element& element) {
  pause();
  set_element(element);
  goal_ = count_->done + 1;
  update();
}

void LabPlayer::repeat(const group::Element& element, bool slowly) {
  set_element(element);
  goal_ = count_->order;
  repeating_ = true;
  first_turn_seconds_ = slowly ? kSlowTurnSeconds : kFirstRoundTurnSeconds;
  round_seconds_.reset();
  update();
}

void LabPlayer::pause() {
  goal_ = 0;
  repeating_ = false;
}

void LabPlayer::reset() {
  pause();
  search_.cancel();
  count_.reset();
}

void LabPlayer::update() {
  if (std::optional<Moves> found = search_.take()) turns_ = std::move(found);
  if (!turns_) return;
  const auto length = static_cast<double>(std::max<std::size_t>(turns_->size(), 1));
  while (is_playing() && (!repeating_ || !round_seconds_ || workspace_.now >= due_)) {
    std::optional<double> turn_seconds;
    if (repeating_) {
      const double first = std::min(first_turn_seconds_ * length, kLongestRoundSeconds);
      const double least = std::min(first, kRepeatSeconds / static_cast<double>(count_->order));
      if (!round_seconds_) due_ = workspace_.now;
      round_seconds_ = round_seconds_ ? std::max(least, *round_seconds_ * kRoundSpeedUp) : first;
      due_ += *round_seconds_;
      turn_seconds = *round_seconds_ / length;
    }
    ++count_->done;
    if (!turns_->empty()) workspace_.session.turn(*turns_, kByLab, turn_seconds);
  }
}

}  // namespace rubik::app
