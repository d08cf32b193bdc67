#include "rubik/core/random.h"

#include <cassert>
#include <random>
#include <utility>

namespace rubik {
namespace {

void shuffle_pieces(std::span<std::uint8_t> pieces, Random& random) {
  for (std::size_t count = pieces.size(); count > 1; --count) {
    std::swap(pieces[count - 1], pieces[random.below(count)]);
  }
}

/// Opposite faces commute, so in `R L R` the second R would merge with the first.
bool would_merge(const Moves& moves, Face face) {
  for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
    if (leading_face(move->layer) != opposite(face)) return leading_face(move->layer) == face;
  }
  return false;
}

}  // namespace

std::uint64_t Random::next() {
  state_ += 0x9e3779b97f4a7c15U;
  std::uint64_t mixed = state_;
  mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
  mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
  return mixed ^ (mixed >> 31U);
}

std::uint64_t Random::below(std::uint64_t bound) {
  assert(bound > 0);
  const std::uint64_t biased = (0 - bound) % bound;
  std::uint64_t value = next();
  while (value < biased) value = next();
  return value % bound;
}

std::uint64_t fresh_seed() {
  std::random_device device;
  return std::uint64_t{device()} << 32U | device();
}

Pieces random_pieces(Random& random) {
  Pieces pieces;
  shuffle_pieces(pieces.corners, random);
  shuffle_pieces(pieces.edges, random);
  for (std::uint8_t& twist : pieces.twists) twist = static_cast<std::uint8_t>(random.below(3));
  for (std::uint8_t& flip : pieces.flips) flip = static_cast<std::uint8_t>(random.below(2));

  // Each solvable position is the repair of exactly 12 assemblies, so this stays uniform.
  const Invariants fault = invariants_of(pieces);
  pieces.twists[0] = static_cast<std::uint8_t>((pieces.twists[0] + 3 - fault.twist) % 3);
  if (fault.flip) pieces.flips[0] ^= 1U;
  if (fault.swap) std::swap(pieces.edges[0], pieces.edges[1]);
  return pieces;
}

Moves random_face_turns(Random& random, std::size_t count) {
  Moves moves;
  while (moves.size() < count) {
    const Face face = kFaces[random.below(6)];
    if (would_merge(moves, face)) continue;
    moves.push_back(turn(face, 1 + static_cast<int>(random.below(3))));
  }
  return moves;
}

}  // namespace rubik
