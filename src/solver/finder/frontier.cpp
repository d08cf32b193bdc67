#include "solver/finder/frontier.h"

#include <algorithm>

namespace rubik::solver::finder {

std::span<const Frontier::Entry> Frontier::rim() const {
  return entries().subspan(starts_[std::max(0, radius() + 1 - tracker_.alphabet().most_cost())]);
}

LetterSet Frontier::ways_out(const Entry& entry) const {
  const Alphabet& alphabet = tracker_.alphabet();
  // Not only the followers: the way here that was not kept may have ended on another axis.
  const LetterSet useful = entry.distance == 0 ? alphabet.all() : alphabet.other_layers(entry.last);
  return useful & ~alphabet.costing_up_to(radius() - entry.distance);
}

std::size_t Frontier::bytes() const {
  return entries_.capacity() * sizeof(Entry) + known_.size() * sizeof(Hash);
}

bool Frontier::remember(Hash hash) {
  const Hash stored = hash == 0 ? 1 : hash;
  const std::size_t mask = known_.size() - 1;
  std::size_t slot = hash & mask;
  while (known_[slot] != 0 && known_[slot] != stored) slot = (slot + 1) & mask;
  return std::exchange(known_[slot], stored) == 0;
}

void Frontier::make_room(std::size_t entries) {
  if (2 * entries <= known_.size()) return;
  known_.assign(std::bit_ceil(2 * entries), 0);
  for (const Entry& entry : entries_) remember(entry.hash);
}

void Frontier::start_at(std::span<const Arrangement> goals) {
  make_room(goals.size() + 1);
  for (const Arrangement& goal : goals) {
    const Hash hash = tracker_.hash(goal);
    if (remember(hash)) entries_.push_back({hash, goal});
  }
  starts_ = {0};
}

bool Frontier::step(const Deadline& deadline) {
  const Alphabet& alphabet = tracker_.alphabet();
  const auto distance = static_cast<std::uint8_t>(radius() + 1);
  const std::size_t end = entries_.size();
  std::size_t met = 0;
  Tracker::Hashes hashes;
  for (std::size_t i = end - rim().size(); i < end; ++i) {
    constexpr std::size_t kEntriesPerLook = 1024;
    if (i % kEntriesPerLook == 0 && deadline.expired()) {
      entries_.resize(end);
      known_.clear();
      make_room(end + 1);
      return false;
    }
    make_room(entries_.size() + kMostLetters);
    const Entry from = entries_[i];
    tracker_.hash_children(from.arrangement, hashes);
    const LetterSet letters = ways_out(from) & alphabet.costing_up_to(distance - from.distance);
    for (LetterSet rest = letters; rest != 0;) {
      __builtin_prefetch(&known_[hashes[take_lowest(rest)] & (known_.size() - 1)]);
    }
    for (LetterSet rest = letters; rest != 0; ++met) {
      const auto letter = static_cast<Letter>(take_lowest(rest));
      if (!remember(hashes[letter])) continue;
      entries_.push_back({.hash = hashes[letter], .distance = distance, .last = letter});
      tracker_.advance(from.arrangement, letter, entries_.back().arrangement);
    }
  }
  starts_.push_back(end);
  if (met > 0) repeats_ = 1 - static_cast<double>(entries_.size() - end) / static_cast<double>(met);
  return true;
}

}  // namespace rubik::solver::finder
