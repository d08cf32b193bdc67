#pragma once

#include <optional>
#include <vector>

#include "group/words/word.h"
#include "rubik/core/turn_metric.h"

namespace rubik::group {

/// Generators that are each one turn of a layer, so that a search among turns can find words.
class LayerWords {
 public:
  /// Empty unless they all are, and some way of counting turns agrees with `metric`. The alphabet
  /// must outlive the result.
  static std::optional<LayerWords> of(const Alphabet& alphabet, WordMetric metric);

  /// One for each layer: a quarter turn if that is allowed, and otherwise a half turn.
  const Moves& layers() const { return layers_; }
  TurnMetric metric() const { return metric_; }
  bool are_the_six_faces() const;
  /// The turns must be ones that layers() allows.
  Word word_of(std::span<const Move> turns) const;

 private:
  explicit LayerWords(const Alphabet& alphabet) : alphabet_(&alphabet) {}

  const Alphabet* alphabet_;
  Moves layers_;
  /// The generator, or its inverse, that makes each of those.
  std::vector<Factor> factors_;
  TurnMetric metric_ = TurnMetric::Slice;
};

}  // namespace rubik::group
