#include "rubik/play/animation.h"

#include <algorithm>
#include <cmath>

namespace rubik::play {
namespace {

constexpr double kCatchUpSeconds = 0.14;
/// A long sequence takes no longer than this many turns would.
constexpr double kLongestBatchInTurns = 60;
constexpr std::size_t kMostWaiting = 600;
constexpr double kHalfTurnStretch = 1.4;

double eased(double t) { return t * t * (3 - 2 * t); }
/// For a layer that is already moving.
double eased_out(double t) { return 1 - (1 - t) * (1 - t); }

}  // namespace

void Animation::add(std::span<const Move> moves, double seconds_per_turn) {
  if (moves.empty()) return;
  if (seconds_per_turn <= 0 || moves.size() >= kMostWaiting) finish();
  if (seconds_per_turn <= 0) return;

  hurry(std::min(kCatchUpSeconds, seconds_per_turn));
  moves = moves.last(std::min(moves.size(), kMostWaiting));
  const double seconds =
      seconds_per_turn * std::min(1.0, kLongestBatchInTurns / static_cast<double>(moves.size()));
  for (const Move move : moves) {
    waiting_.push_back(
        {move, 0, move.quarter_turns % 2 == 0 ? kHalfTurnStretch * seconds : seconds});
  }
  while (waiting_.size() > kMostWaiting) waiting_.pop_front();
}

void Animation::settle(PartialTurn released, int landed, double seconds_per_turn) {
  finish();
  if (seconds_per_turn <= 0) return;
  const double distance = std::abs(released.quarter_turns - static_cast<float>(landed));
  waiting_.push_back({{released.layer, static_cast<std::int8_t>(landed % 4)},
                      released.quarter_turns - static_cast<float>(landed - landed % 4),
                      std::min(seconds_per_turn, 0.25) * (0.4 + distance)});
}

void Animation::hurry(double seconds_allowed) {
  double remaining = 0;
  for (const Entry& entry : waiting_) remaining += entry.seconds * (1 - entry.progress);
  if (remaining <= seconds_allowed) return;
  for (Entry& entry : waiting_) entry.seconds *= seconds_allowed / remaining;
}

void Animation::advance(double seconds) {
  while (!waiting_.empty()) {
    Entry& entry = waiting_.front();
    const double needed = entry.seconds * (1 - entry.progress);
    if (seconds < needed) {
      entry.progress += seconds / entry.seconds;
      return;
    }
    seconds -= needed;
    waiting_.pop_front();
  }
}

Picture Animation::picture(const Cube& state) const {
  Picture result{state};
  if (waiting_.empty()) return result;
  for (auto entry = waiting_.rbegin(); entry != waiting_.rend(); ++entry) {
    result.cube.apply(inverse(entry->move));
  }
  const Entry& first = waiting_.front();
  const double share = first.from == 0 ? eased(first.progress) : eased_out(first.progress);
  result.turning = {first.move.layer,
                    std::lerp(first.from, static_cast<float>(first.move.quarter_turns),
                              static_cast<float>(share))};
  return result;
}

}  // namespace rubik::play
