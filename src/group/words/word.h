// Products of a group's generators.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "group/point_group.h"

namespace rubik::group {

struct Factor {
  std::uint32_t generator = 0;
  std::int32_t power = 1;
};
/// In the order in which the factors act.
using Word = std::vector<Factor>;

/// What counts as one in the length of a word.
enum class WordMetric : std::uint8_t { GeneratorOrInverse, AnyPower };

int length_of(const Word& word, WordMetric metric);

/// A word of length one.
struct Step {
  Factor factor;
  Points points;
  Points inverse;
};

/// Long work calls it often, with the length that it is at and how much of that it has done. It
/// returns false to stop the work.
using Watcher = std::function<bool(int length, double fraction)>;

/// The generators from which words are made.
class Alphabet {
 public:
  explicit Alphabet(std::vector<Points> generators);

  std::span<const Points> generators() const { return generators_; }
  Points value_of(Factor factor) const;
  Points value_of(const Word& word) const;

  /// Merges it with the last factor if they have one generator, and keeps powers small.
  void append(Word& word, Factor factor) const;
  void append(Word& word, const Word& next) const;
  void append_inverse(Word& word, const Word& next) const;

  /// No two are equal, and none is the identity. Low powers come first, and it ends early if there
  /// are more than `enough`, though never before every generator and its inverse are there.
  std::vector<Step> steps(WordMetric metric, std::size_t enough) const;

 private:
  std::vector<Points> generators_;
  std::vector<std::int32_t> orders_;
};

}  // namespace rubik::group
