#include "solver/finder/walker.h"

namespace rubik::solver::finder {

Walker::Walker(const Sweep& sweep, std::function<bool(const Path&)> found,
               std::function<bool()> keep_going)
    : sweep_(sweep), found_(std::move(found)), keep_going_(std::move(keep_going)) {}

bool Walker::search(const Path& opening) {
  path_ = opening;
  Position position = sweep_.start;
  LetterSet letters = alphabet_.all();
  int spent = 0;
  for (const Letter letter : opening.all()) {
    position = sweep_.premoves > 0 ? composed(alphabet_.undone(letter), position)
                                   : composed(position, alphabet_.position(letter));
    letters = alphabet_.followers(letter);
    spent += alphabet_.cost(letter);
  }
  if (sweep_.premoves > 0) {
    premove(position, letters, sweep_.premoves - spent);
  } else {
    walk(tracker_.arrangement_in(position), letters, sweep_.length - spent);
  }
  flush();
  return !is_stopped_;
}

void Walker::tick() {
  constexpr unsigned kTicksPerLook = 1024;
  if (++ticks_ % kTicksPerLook == 0 && !keep_going_()) is_stopped_ = true;
}

void Walker::premove(const Position& position, LetterSet letters, int left) {
  if (left == 0) {
    const Arrangement start = tracker_.arrangement_in(position);
    const int remaining = sweep_.length - sweep_.premoves;
    if (remaining > depth_ || target_.within(remaining).admits(tracker_.hash(start))) {
      walk(start, alphabet_.all(), remaining);
    }
    return tick();
  }
  for (LetterSet rest = letters & alphabet_.costing_up_to(left); rest != 0 && !is_stopped_;) {
    const auto letter = static_cast<Letter>(take_lowest(rest));
    path_.push(letter);
    premove(composed(alphabet_.undone(letter), position), alphabet_.followers(letter),
            left - alphabet_.cost(letter));
    --path_.size;
  }
}

void Walker::walk(const Arrangement& from, LetterSet letters, int remaining) {
  tick();
  if (remaining == 0) {
    if (!is_stopped_ && target_.is_goal(from) && !found_(path_)) is_stopped_ = true;
    return;
  }
  // These leave more to go than any filter tells of. They are the cheapest, so they come first.
  const LetterSet blind = alphabet_.costing_up_to(remaining - depth_ - 1);
  Arrangement next;
  for (LetterSet rest = letters & blind; rest != 0 && !is_stopped_;) {
    const auto letter = static_cast<Letter>(take_lowest(rest));
    tracker_.advance(from, letter, next);
    path_.push(letter);
    walk(next, alphabet_.followers(letter), remaining - alphabet_.cost(letter));
    --path_.size;
  }
  const LetterSet seen = letters & ~blind & alphabet_.costing_up_to(remaining);
  if (seen != 0) enqueue(from, seen, remaining);
}

void Walker::enqueue(const Arrangement& from, LetterSet letters, int remaining) {
  Tracker::Hashes hashes;
  tracker_.hash_children(from, hashes);
  const auto parent = static_cast<std::uint32_t>(parent_count_++);
  Probe* probe = &probes_[probe_count_];
  for (int cost = alphabet_.least_cost(); letters != 0; ++cost) {
    LetterSet rest = letters & alphabet_.costing_up_to(cost);
    if (rest == 0) continue;
    letters ^= rest;
    for (const Filter::View filter = target_.within(remaining - cost).view(); rest != 0; ++probe) {
      const unsigned letter = take_lowest(rest);
      const std::uint64_t* const word = filter.word_of(hashes[letter]);
      __builtin_prefetch(word, 0, 2);
      *probe = {word, hashes[letter], parent, letter};
    }
  }
  probe_count_ = static_cast<std::size_t>(probe - probes_.data());
  Node& node = parents_[parent];
  node.arrangement = from;
  node.remaining = static_cast<std::int16_t>(remaining);
  node.path = path_;
  if (probe_count_ >= kBatch) flush();
}

void Walker::flush() {
  for (const Probe& probe : std::span{probes_}.first(probe_count_)) {
    if (!Filter::admits(*probe.word, probe.hash) || is_stopped_) [[likely]] {
      continue;
    }
    Node& parent = parents_[probe.parent];
    finish(parent.arrangement, static_cast<Letter>(probe.letter), parent.remaining, parent.path);
  }
  probe_count_ = 0;
  parent_count_ = 0;
}

void Walker::finish(const Arrangement& from, Letter letter, int remaining, Path& path) {
  tick();
  Arrangement here;
  tracker_.advance(from, letter, here);
  remaining -= alphabet_.cost(letter);
  path.push(letter);
  if (remaining == 0 && target_.is_goal(here) && !found_(path)) is_stopped_ = true;

  Tracker::Hashes hashes;
  tracker_.hash_children(here, hashes);
  // All are read before any is followed, so that the reads overlap.
  LetterSet admitted = 0;
  for (LetterSet rest = alphabet_.followers(letter) & alphabet_.costing_up_to(remaining);
       rest != 0;) {
    const auto next = static_cast<Letter>(take_lowest(rest));
    const Filter& filter = target_.within(remaining - alphabet_.cost(next));
    admitted |= LetterSet{filter.admits(hashes[next])} << next;
  }
  while (admitted != 0 && !is_stopped_) {
    finish(here, static_cast<Letter>(take_lowest(admitted)), remaining, path);
  }
  --path.size;
}

}  // namespace rubik::solver::finder
