#include "group/words/layer_words.h"

#include <algorithm>

namespace rubik::group {
namespace {

std::optional<Move> as_turn(const Points& points) {
  for (std::size_t layer = 0; layer < static_cast<std::size_t>(Layer::X); ++layer) {
    for (const std::int8_t amount : std::array<std::int8_t, 3>{1, -1, 2}) {
      const Move move{static_cast<Layer>(layer), amount};
      if (points_of(element_of(Cube{}.after(move))) == points) return move;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<LayerWords> LayerWords::of(const Alphabet& alphabet, WordMetric metric) {
  LayerWords words{alphabet};
  bool all_halves = true;
  bool all_cost_one = true;
  for (std::uint32_t generator = 0; generator < alphabet.generators().size(); ++generator) {
    const std::optional<Move> move = as_turn(alphabet.generators()[generator]);
    if (!move) return std::nullopt;
    const bool is_half = move->quarter_turns == 2;
    all_halves = all_halves && is_half;
    all_cost_one = all_cost_one && cost(*move, TurnMetric::Quarter) == 1;

    const Move allowed{move->layer, static_cast<std::int8_t>(is_half ? 2 : 1)};
    const Factor factor{generator, move->quarter_turns < 0 ? -1 : 1};
    const auto same = std::ranges::find(words.layers_, move->layer, &Move::layer);
    if (same == words.layers_.end()) {
      words.layers_.push_back(allowed);
      words.factors_.push_back(factor);
    } else if (same->quarter_turns > allowed.quarter_turns) {
      *same = allowed;
      words.factors_[static_cast<std::size_t>(same - words.layers_.begin())] = factor;
    }
  }
  // No layers would mean all the faces.
  if (words.layers_.empty()) return std::nullopt;
  if (metric == WordMetric::AnyPower || all_halves) return words;
  // The quarter-turn metric charges two for a half turn or a slice, though each is one generator.
  if (!all_cost_one) return std::nullopt;
  words.metric_ = TurnMetric::Quarter;
  return words;
}

bool LayerWords::are_the_six_faces() const {
  return layers_.size() == kFaces.size() && std::ranges::all_of(layers_, [](Move move) {
           return reach(move.layer) == Reach::Outer && move.quarter_turns == 1;
         });
}

Word LayerWords::word_of(std::span<const Move> turns) const {
  Word word;
  for (const Move move : turns) {
    const auto place = static_cast<std::size_t>(
        std::ranges::find(layers_, move.layer, &Move::layer) - layers_.begin());
    Factor factor = factors_.at(place);
    factor.power *= move.quarter_turns / layers_[place].quarter_turns;
    alphabet_->append(word, factor);
  }
  return word;
}

}  // namespace rubik::group
