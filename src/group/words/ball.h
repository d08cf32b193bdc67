#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "group/words/word.h"

namespace rubik::group {

/// The elements within some number of steps of the identity, numbered by breadth-first search.
class Ball {
 public:
  /// Where an element takes the group's base points, which tells it from all others; then zeros.
  using Key = std::array<Point, 56>;

  /// It starts with the identity alone, and never takes much more than `bytes`.
  Ball(const PointGroup& group, const Alphabet& alphabet, std::vector<Step> steps,
       std::size_t bytes);

  /// Adds the elements one step further. Once it has failed, for lack of memory or of elements or
  /// because `go_on` said so, it grows no more. `go_on` is told the fraction done.
  bool grow(const std::function<bool(double)>& go_on);

  std::span<const Step> steps() const { return steps_; }
  int radius() const { return static_cast<int>(starts_.size()) - 2; }
  std::size_t size() const { return starts_.back(); }
  /// The number of the first element at that distance, which may be one more than the radius.
  std::size_t start_of(int distance) const { return starts_[static_cast<std::size_t>(distance)]; }
  int distance_of(std::size_t element) const;

  Key key_of(const Points& points) const;
  /// Of the product in which `next` follows the element.
  Key key_after(std::size_t element, const Points& next) const;
  std::optional<std::size_t> find(const Key& key) const;
  /// A shortest one.
  Word word_of(std::size_t element) const;

 private:
  static constexpr std::size_t kChunk = 4096;
  static constexpr std::uint32_t kFree = UINT32_MAX;

  /// An element's key, and then the number of the step that reached it in two bytes.
  const Point* record(std::size_t element) const {
    return &chunks_[element / kChunk][element % kChunk * (base_.size() + 2)];
  }
  std::size_t slot_of(const Key& key) const;
  void insert(const Key& key, std::size_t step);

  const Alphabet& alphabet_;
  std::vector<Step> steps_;
  std::vector<Point> base_;
  std::size_t capacity_ = 0;
  /// In pieces, so that growing never needs room for a second copy.
  std::vector<std::vector<Point>> chunks_;
  /// More than size() if a distance was left unfinished.
  std::size_t stored_ = 0;
  /// A hash table of the elements' numbers, at most half full.
  std::vector<std::uint32_t> slots_;
  std::vector<std::size_t> starts_{0, 1};
  bool can_grow_ = true;
};

}  // namespace rubik::group
