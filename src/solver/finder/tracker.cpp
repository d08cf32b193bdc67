#include "solver/finder/tracker.h"

#include <cstring>

namespace rubik::solver::finder {

// The width is a constant so that the sums stay in registers.
template <std::size_t Pairs>
void Tracker::add_rows(const Tracker& tracker, const Arrangement& arrangement, Hashes& hashes) {
  std::array<Keys, Pairs> sums{};
  const Keys* const rows = tracker.rows_.data();
  for (std::size_t i = 0, count = tracker.tokens_.size(); i < count; ++i) {
    const Keys* const row = rows + (tracker.offsets_[i] + arrangement[i]) * Pairs;
#pragma GCC unroll 24
    for (std::size_t pair = 0; pair < Pairs; ++pair) sums[pair].pair ^= row[pair].pair;
  }
#pragma GCC unroll 24
  for (std::size_t pair = 0; pair < Pairs; ++pair) {
    std::memcpy(&hashes[2 * pair], &sums[pair], sizeof(Keys));
  }
}

template <std::size_t Pairs, std::size_t... Wider>
std::size_t Tracker::choose_width() {
  if constexpr (sizeof...(Wider) > 0) {
    if (alphabet_.size() > 2 * Pairs) return choose_width<Wider...>();
  }
  hash_children_ = add_rows<Pairs>;
  return Pairs;
}

Tracker::Tracker(const Alphabet& alphabet, Tokens tokens)
    : alphabet_(alphabet), tokens_(std::move(tokens)) {
  const std::size_t pairs = choose_width<3, 5, 6, 9, 11, 14, (kMostLetters + 1) / 2>();
  for (std::size_t i = 0; i < tokens_.size(); ++i) {
    const Token& token = tokens_[i];
    if (i > 0 && token.label == tokens_[i - 1].label) {
      offsets_[i] = offsets_[i - 1];
      continue;
    }
    const Spot first = spot_at(token.kind(), 0);
    offsets_[i] = std::ssize(keys_) - first;
    const auto key_of = [&](unsigned spot) {
      const unsigned told = token.is_oriented ? spot : spot_at(token.kind(), place_of(spot));
      return scrambled(scrambled(token.label * kSpotCount + told));
    };
    for (unsigned spot = first; spot < first + kSpotsOfKind; ++spot) {
      keys_.push_back(key_of(spot));
      rows_.resize(keys_.size() * pairs);
      for (Letter letter = 0; letter < alphabet.size(); ++letter) {
        rows_[rows_.size() - pairs + letter / 2].pair[letter % 2] =
            key_of(alphabet.position(letter)[spot]);
      }
    }
  }
}

Arrangement Tracker::arrangement_in(const Position& position) const {
  Arrangement arrangement{};
  for (std::size_t i = 0; i < tokens_.size(); ++i) arrangement[i] = position[tokens_[i].home];
  return arrangement;
}

Hash Tracker::hash(const Arrangement& arrangement) const {
  Hash hash = 0;
  for (std::size_t i = 0; i < tokens_.size(); ++i) hash ^= keys_[offsets_[i] + arrangement[i]];
  return hash;
}

}  // namespace rubik::solver::finder
