#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>

#include "solver/finder/target.h"

namespace rubik::solver::finder {

struct Path {
  std::uint8_t size = 0;
  std::array<Letter, kMaxFindLength + 1> letters{};

  std::span<const Letter> all() const { return std::span{letters}.first(size); }
  void push(Letter letter) { letters[size++] = letter; }
};

/// Every sequence of one length from one position. Its first moves, as many as cost `premoves`, are
/// not made but undone before the position, which is to make them on its inverse.
struct Sweep {
  const Target* target = nullptr;
  Position start{};
  int length = 0;
  int premoves = 0;
};

/// One thread's depth-first search. Nearly all its time goes in the last move before the deepest
/// filter, so those look-ups wait in a queue while their words are fetched.
class Walker {
 public:
  /// Both return whether to go on. `found` gets the solutions in the order of their letters, and
  /// `keep_going` is asked many times a millisecond.
  Walker(const Sweep& sweep, std::function<bool(const Path&)> found,
         std::function<bool()> keep_going);

  /// Tries the sequences that start with `opening`, which must not go past the premoves if there
  /// are any. Returns false if it was told to stop.
  bool search(const Path& opening);

 private:
  struct Node {
    Arrangement arrangement{};
    std::int16_t remaining = 0;
    Path path;
  };
  struct Probe {
    const std::uint64_t* word;
    Hash hash;
    std::uint32_t parent;
    std::uint32_t letter;
  };
  static constexpr std::size_t kBatch = 192;

  void premove(const Position& position, LetterSet letters, int left);
  void walk(const Arrangement& from, LetterSet letters, int remaining);
  void enqueue(const Arrangement& from, LetterSet letters, int remaining);
  void flush();
  /// Goes on within the filters' depth.
  void finish(const Arrangement& from, Letter letter, int remaining, Path& path);
  void tick();

  const Sweep& sweep_;
  const Target& target_ = *sweep_.target;
  const Tracker& tracker_ = target_.tracker();
  const Alphabet& alphabet_ = tracker_.alphabet();
  const int depth_ = target_.depth();
  std::function<bool(const Path&)> found_;
  std::function<bool()> keep_going_;

  Path path_;
  std::size_t parent_count_ = 0;
  std::size_t probe_count_ = 0;
  std::array<Node, kBatch> parents_;
  std::array<Probe, kBatch + kMostLetters> probes_{};
  unsigned ticks_ = 0;
  bool is_stopped_ = false;
};

}  // namespace rubik::solver::finder
