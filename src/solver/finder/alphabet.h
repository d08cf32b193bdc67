// The moves of one question, numbered, and the sequences of them that are worth trying.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "rubik/solver/find.h"
#include "solver/finder/spots.h"

namespace rubik::solver::finder {

/// A layer and an amount. Cheaper ones come first.
using Letter = std::uint8_t;
using LetterSet = std::uint64_t;
inline constexpr unsigned kMostLetters = 45;

class Alphabet {
 public:
  /// As Question::moves.
  Alphabet(std::span<const Move> moves, TurnMetric metric);

  Letter size() const { return static_cast<Letter>(letters_.size()); }
  Move move(Letter letter) const { return letters_[letter].move; }
  int cost(Letter letter) const { return letters_[letter].cost; }
  int least_cost() const { return letters_.front().cost; }
  int most_cost() const { return letters_.back().cost; }
  const Position& position(Letter letter) const { return letters_[letter].position; }
  const Position& undone(Letter letter) const { return letters_[letter].undone; }

  LetterSet all() const { return (LetterSet{1} << size()) - 1; }
  LetterSet costing_up_to(int budget) const {
    return budget <= 0 ? 0 : budget >= most_cost() ? all() : up_to_[budget];
  }
  /// Turns about one axis commute, so they are tried in one order only, each layer once.
  LetterSet followers(Letter letter) const { return letters_[letter].followers; }
  LetterSet other_layers(Letter letter) const { return letters_[letter].other_layers; }
  /// How many sequences start with one of `first` and cost no more than `budget`.
  double sequences(LetterSet first, int budget) const;

  /// One move of each layer, in the order of Layer: those that generate the group.
  const Moves& generators() const { return generators_; }
  /// The ways in which the moves can carry the centres, the identity first.
  const std::vector<Rotation>& rotations() const { return rotations_; }
  /// The spots to which the moves can take one.
  SpotSet orbit(unsigned spot) const { return orbits_[spot]; }

 private:
  struct Facts {
    Move move;
    int cost = 0;
    Position position;
    Position undone;
    LetterSet followers = 0;
    LetterSet other_layers = 0;
    /// For each budget, the sequences that may follow, the empty one included.
    std::array<double, kMaxFindLength + 1> continuations{};
  };

  void link_letters();
  void find_rotations();
  void find_orbits();

  Moves generators_;
  std::vector<Facts> letters_;
  std::array<LetterSet, 4> up_to_{};
  std::vector<Rotation> rotations_{Rotation{}};
  std::array<SpotSet, kSpotCount> orbits_{};
};

bool share_axis(Move a, Move b);

/// With neighbouring turns about one axis merged and in the order of Layer, and R2 for R2'.
Moves in_usual_form(std::span<const Move> moves);

}  // namespace rubik::solver::finder
