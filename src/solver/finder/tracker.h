// Moves the tokens, and hashes their arrangements. A hash is the XOR of a random key for each
// token's label and spot, so tokens that are alike need no sorting, and a table of the keys that
// each move leads to gives the hashes of all of a node's children without making any of them.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solver/finder/alphabet.h"
#include "solver/finder/tokens.h"

namespace rubik::solver::finder {

using Hash = std::uint64_t;

/// Mixes the bits: the output function of SplitMix64.
constexpr Hash scrambled(Hash value) {
  value += 0x9e37'79b9'7f4a'7c15U;
  value = (value ^ value >> 30U) * 0xbf58'476d'1ce4'e5b9U;
  value = (value ^ value >> 27U) * 0x94d0'49bb'1331'11ebU;
  return value ^ value >> 31U;
}

class Tracker {
 public:
  /// By Letter.
  using Hashes = std::array<Hash, kMostLetters + 1>;

  /// `alphabet` must outlive it.
  Tracker(const Alphabet& alphabet, Tokens tokens);

  const Alphabet& alphabet() const { return alphabet_; }

  Arrangement arrangement_in(const Position& position) const;
  void advance(const Arrangement& from, Letter letter, Arrangement& to) const {
    const Position& turn = alphabet_.position(letter);
    for (std::size_t i = 0, count = tokens_.size(); i < count; ++i) to[i] = turn[from[i]];
  }

  Hash hash(const Arrangement& arrangement) const;
  void hash_children(const Arrangement& arrangement, Hashes& hashes) const {
    hash_children_(*this, arrangement, hashes);
  }

 private:
  /// What every processor's vector registers hold.
  using Pair [[gnu::vector_size(16)]] = Hash;

  template <std::size_t Pairs>
  static void add_rows(const Tracker& tracker, const Arrangement& arrangement, Hashes& hashes);
  template <std::size_t Pairs, std::size_t... Wider>
  std::size_t choose_width();

  const Alphabet& alphabet_;
  Tokens tokens_;
  /// By label and spot.
  std::vector<Hash> keys_;
  /// The same, a row for each, with the key after each move.
  struct Keys {
    Pair pair;
  };
  std::vector<Keys> rows_;
  /// For each token, what to add to its spot for the number of its key.
  std::array<std::ptrdiff_t, kPieceCount> offsets_{};
  void (*hash_children_)(const Tracker&, const Arrangement&, Hashes&) = nullptr;
};

}  // namespace rubik::solver::finder
