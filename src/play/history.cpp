#include "rubik/play/history.h"

#include <algorithm>
#include <cassert>

namespace rubik::play {
namespace {

constexpr std::size_t kStepsPerCheckpoint = 1024;
constexpr Move kJumpStep{Layer::U, 0};

}  // namespace

History::History(const Cube& start, const std::optional<Scheme>& scheme)
    : schemes_{scheme}, checkpoints_{{start}}, now_{start} {}

const std::optional<Scheme>& History::scheme_at(std::size_t position) const {
  return schemes_[first_jump_from(position) - jumps_.begin()];
}

void History::turn(Move move) {
  assert(move.quarter_turns != 0);
  drop_redo();
  append(move);
}

void History::jump(const Cube& cube, std::string label) {
  jump_in_scheme(cube, std::move(label), std::nullopt);
}

void History::jump_in_scheme(const Cube& cube, std::string label, std::optional<Scheme> scheme) {
  Jump added{position_, cube, std::move(label)};  // `cube` may be one that is about to be dropped
  drop_redo();
  jumps_.push_back(std::move(added));
  schemes_.push_back(scheme);
  append(kJumpStep);
}

void History::amend_jump(const Cube& cube) {
  assert(position_ == size() && !jumps_.empty() && jumps_.back().step + 1 == position_);
  jumps_.back().cube = cube;
  now_.cube = cube;
  if (position_ % kStepsPerCheckpoint == 0) checkpoints_.back() = now_;
}

void History::seek(std::size_t position) {
  assert(position <= size());
  const std::size_t checkpoint = position / kStepsPerCheckpoint;
  now_ = checkpoints_[checkpoint];
  position_ = checkpoint * kStepsPerCheckpoint;
  while (position_ < position) replay_next();
}

const History::Jump* History::jump_at(std::size_t step) const {
  return steps_[step] == kJumpStep ? &*first_jump_from(step) : nullptr;
}

std::span<const Move> History::turns_between(std::size_t first, std::size_t last) const {
  const auto next_jump = first_jump_from(first);
  if (next_jump != jumps_.end() && next_jump->step < last) return {};
  return std::span{steps_}.subspan(first, last - first);
}

std::span<const Move> History::turns_since_jump() const {
  const auto next_jump = first_jump_from(position_);
  return turns_between(next_jump == jumps_.begin() ? 0 : std::prev(next_jump)->step + 1, position_);
}

std::vector<History::Jump>::const_iterator History::first_jump_from(std::size_t step) const {
  return std::ranges::lower_bound(jumps_, step, {}, &Jump::step);
}

void History::drop_redo() {
  if (position_ == size()) return;
  steps_.resize(position_);
  jumps_.erase(first_jump_from(position_), jumps_.end());
  schemes_.resize(jumps_.size() + 1);
  checkpoints_.resize(position_ / kStepsPerCheckpoint + 1);
}

void History::append(Move step) {
  steps_.push_back(step);
  replay_next();
  if (position_ % kStepsPerCheckpoint == 0) checkpoints_.push_back(now_);
}

void History::replay_next() {
  if (const Jump* target = jump_at(position_)) {
    now_ = {target->cube};
  } else {
    now_.cube.apply(steps_[position_]);
    if (!is_rotation(steps_[position_])) ++now_.turn_count;
  }
  ++position_;
}

}  // namespace rubik::play
