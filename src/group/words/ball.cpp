#include "group/words/ball.h"

#include <algorithm>
#include <cstring>

namespace rubik::group {

Ball::Ball(const PointGroup& group, const Alphabet& alphabet, std::vector<Step> steps,
           std::size_t bytes)
    : alphabet_(alphabet), steps_(std::move(steps)), slots_(64, kFree) {
  for (const PointGroup::Level& level : group.levels()) base_.push_back(level.base);
  // The table doubles, so take whichever of its sizes leaves room for the most.
  for (std::size_t slots = slots_.size(); slots * sizeof(kFree) < bytes; slots *= 2) {
    const std::size_t records = (bytes - slots * sizeof(kFree)) / (base_.size() + 2);
    capacity_ = std::max(capacity_, std::min(slots / 2, records));
  }
  insert(key_of(kFixedPoints), 0);
}

bool Ball::grow(const std::function<bool(double)>& go_on) {
  constexpr std::size_t kProductsALook = 16384;
  if (!std::exchange(can_grow_, false)) return false;
  const std::size_t first = start_of(radius());
  std::size_t products = 0;
  for (std::size_t element = first; element < size(); ++element) {
    for (std::size_t step = 0; step < steps_.size(); ++step) {
      if (++products % kProductsALook == 0 &&
          !go_on(static_cast<double>(element - first) / static_cast<double>(size() - first))) {
        return false;
      }
      const Key key = key_after(element, steps_[step].points);
      if (slots_[slot_of(key)] != kFree) continue;
      if (stored_ >= capacity_) return false;
      insert(key, step);
    }
  }
  can_grow_ = stored_ > size();
  if (can_grow_) starts_.push_back(stored_);
  return can_grow_;
}

int Ball::distance_of(std::size_t element) const {
  return static_cast<int>(std::ranges::upper_bound(starts_, element) - starts_.begin()) - 1;
}

Ball::Key Ball::key_of(const Points& points) const {
  Key key{};
  for (std::size_t i = 0; i < base_.size(); ++i) key[i] = points[base_[i]];
  return key;
}

Ball::Key Ball::key_after(std::size_t element, const Points& next) const {
  const Point* images = record(element);
  Key key{};
  for (std::size_t i = 0, count = base_.size(); i < count; ++i) key[i] = next[images[i]];
  return key;
}

std::optional<std::size_t> Ball::find(const Key& key) const {
  const std::size_t element = slots_[slot_of(key)];
  return element < size() ? std::optional{element} : std::nullopt;
}

Word Ball::word_of(std::size_t element) const {
  Word backwards;
  while (element != 0) {
    const Point* number = record(element) + base_.size();
    const Step& step = steps_[number[0] + 256U * number[1]];
    alphabet_.append(backwards, step.factor);
    element = find(key_after(element, step.inverse)).value();
  }
  return {backwards.rbegin(), backwards.rend()};
}

std::size_t Ball::slot_of(const Key& key) const {
  std::uint64_t hash = 0;
  for (std::size_t i = 0; i < base_.size(); i += sizeof hash) {
    std::uint64_t part = 0;
    std::memcpy(&part, &key[i], sizeof part);
    hash = (hash ^ part) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 32U;
  }
  for (std::size_t slot = hash * 0x9E3779B97F4A7C15U >> 32U;; ++slot) {
    slot &= slots_.size() - 1;
    if (slots_[slot] == kFree || std::memcmp(record(slots_[slot]), key.data(), base_.size()) == 0) {
      return slot;
    }
  }
}

void Ball::insert(const Key& key, std::size_t step) {
  if (2 * stored_ == slots_.size()) {
    // The old table goes first, since the records are enough to make the new one.
    slots_ = std::vector<std::uint32_t>{};
    slots_.resize(4 * stored_, kFree);
    for (std::uint32_t old = 0; old < stored_; ++old) {
      slots_[slot_of(key_after(old, kFixedPoints))] = old;
    }
  }
  if (stored_ % kChunk == 0) chunks_.emplace_back(kChunk * (base_.size() + 2));
  Point* place = &chunks_.back()[stored_ % kChunk * (base_.size() + 2)];
  place = std::copy_n(key.begin(), base_.size(), place);
  place[0] = static_cast<Point>(step % 256);
  place[1] = static_cast<Point>(step / 256);
  slots_[slot_of(key)] = static_cast<std::uint32_t>(stored_++);
}

}  // namespace rubik::group
