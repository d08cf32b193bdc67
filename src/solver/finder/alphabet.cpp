#include "solver/finder/alphabet.h"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "i18n/tr.h"

namespace rubik::solver::finder {
namespace {

Moves generators_among(std::span<const Move> moves) {
  std::map<Layer, bool> has_quarter_turn;
  for (const Move move : moves) {
    if (is_rotation(move)) throw std::invalid_argument{tr("a rotation cannot be one of the moves")};
    has_quarter_turn[move.layer] |= move.quarter_turns % 2 != 0;
  }
  if (moves.empty()) {
    for (const Face face : kFaces) has_quarter_turn[turn(face).layer] = true;
  }
  Moves generators;
  for (const auto& [layer, is_quarter] : has_quarter_turn) {
    generators.push_back({layer, static_cast<std::int8_t>(is_quarter ? 1 : 2)});
  }
  return generators;
}

}  // namespace

bool share_axis(Move a, Move b) {
  return dot(normal(leading_face(a.layer)), normal(leading_face(b.layer))) != 0;
}

Moves in_usual_form(std::span<const Move> moves) {
  Moves usual = simplified(moves);
  for (Move& move : usual) {
    if (move.quarter_turns == -2) move.quarter_turns = 2;
  }
  for (auto first = usual.begin(); first != usual.end();) {
    const auto end = std::find_if(first, usual.end(),
                                  [start = *first](Move move) { return !share_axis(start, move); });
    std::ranges::sort(first, end, {}, &Move::layer);
    first = end;
  }
  return usual;
}

Alphabet::Alphabet(std::span<const Move> moves, TurnMetric metric)
    : generators_(generators_among(moves)) {
  for (const Move generator : generators_) {
    for (const int amount : {1, -1, 2}) {
      if (amount % generator.quarter_turns != 0) continue;
      const Move move{generator.layer, static_cast<std::int8_t>(amount)};
      const Position& position = position_of(move);
      letters_.push_back({move, rubik::cost(move, metric), position, inverted(position)});
    }
  }
  std::ranges::stable_sort(letters_, {}, &Facts::cost);
  link_letters();
  find_rotations();
  find_orbits();
}

void Alphabet::link_letters() {
  for (Letter letter = 0; letter < size(); ++letter) {
    const LetterSet bit = LetterSet{1} << letter;
    for (int budget = cost(letter); budget < std::ssize(up_to_); ++budget) up_to_[budget] |= bit;
    for (Facts& before : letters_) {
      if (before.move.layer == move(letter).layer) continue;
      before.other_layers |= bit;
      if (!share_axis(before.move, move(letter)) || before.move.layer < move(letter).layer) {
        before.followers |= bit;
      }
    }
  }
  for (int budget = 0; budget <= kMaxFindLength; ++budget) {
    for (Facts& facts : letters_) {
      facts.continuations[budget] = 1 + sequences(facts.followers, budget);
    }
  }
}

void Alphabet::find_rotations() {
  for (std::size_t next = 0; next < rotations_.size(); ++next) {
    for (const Move move : generators_) {
      const Rotation rotation = Cube{{}, rotations_[next]}.after(move).frame();
      if (std::ranges::find(rotations_, rotation) == rotations_.end()) {
        rotations_.push_back(rotation);
      }
    }
  }
}

void Alphabet::find_orbits() {
  for (unsigned spot = 0; spot < kSpotCount; ++spot) {
    if (orbits_[spot] != 0) continue;
    const Kind kind = kind_of(spot);
    SpotSet orbit = bit_of(spot);
    for (SpotSet before = 0; before != orbit;) {
      before = orbit;
      for (const Facts& facts : letters_) orbit |= image_of(kind, orbit, facts.position);
    }
    for (SpotSet rest = orbit; rest != 0;) orbits_[take_spot(kind, rest)] = orbit;
  }
}

double Alphabet::sequences(LetterSet first, int budget) const {
  double count = 0;
  for (LetterSet rest = first & costing_up_to(budget); rest != 0;) {
    const Facts& facts = letters_[take_lowest(rest)];
    count += facts.continuations[budget - facts.cost];
  }
  return count;
}

}  // namespace rubik::solver::finder
