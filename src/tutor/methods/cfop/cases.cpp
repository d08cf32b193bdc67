// Recognition works on Cube::held(), which names facets by side, so colours never matter.
#include "tutor/methods/cfop/cases.h"

#include <algorithm>
#include <cassert>
#include <unordered_map>

namespace rubik::tutor::cfop {
namespace {

// The numbers are those of permutation.h. A piece is home if any one of its facets is.
constexpr std::array<Facet, 4> kCrossFacets{41, 43, 44, 46};
constexpr std::array<Facet, 2> kPairFacets{42, 20};
constexpr std::array<Facet, 6> kOtherPairFacets{40, 45, 47, 19, 35, 36};
constexpr std::array<Facet, 4> kTopEdgeFacets{1, 3, 4, 6};
constexpr std::array<Facet, 4> kTopCornerFacets{0, 2, 5, 7};
constexpr std::array<Facet, 8> kTopFacets{0, 1, 2, 3, 4, 5, 6, 7};

/// In order of preference.
constexpr std::array kQuarterTurnCounts{0, 1, -1, 2};

Moves turns_of_top(int quarter_turns, Reach slabs = Reach::Outer) {
  return quarter_turns == 0 ? Moves{} : Moves{turn(Face::U, quarter_turns, slabs)};
}

bool facets_stay(const Permutation& held, std::span<const Facet> facets) {
  return std::ranges::all_of(facets, [&](Facet facet) { return held[facet] == facet; });
}

bool facets_are_on_top(const Permutation& held, std::span<const Facet> facets) {
  return std::ranges::all_of(facets, [&](Facet facet) { return held[facet] < kTopFacets.size(); });
}

/// The turn of the top that takes the facets home, if one does.
std::optional<int> aligning_turn(const Permutation& held, std::span<const Facet> facets) {
  for (const int amount : kQuarterTurnCounts) {
    const Permutation& top = face_turn(Face::U, amount);
    if (std::ranges::all_of(facets, [&](Facet facet) { return top[held[facet]] == facet; })) {
      return amount;
    }
  }
  return std::nullopt;
}

bool has_two_layers(const Permutation& held) {
  return facets_stay(held, kCrossFacets) && facets_stay(held, kPairFacets) &&
         facets_stay(held, kOtherPairFacets);
}

bool is_ready_for(const Permutation& held, CaseSet set) {
  if (set == CaseSet::F2l) return facets_stay(held, kCrossFacets);
  if (!has_two_layers(held)) return false;
  if (set == CaseSet::OllEdges || set == CaseSet::Oll) return true;
  if (set == CaseSet::OllCorners) return facets_are_on_top(held, kTopEdgeFacets);
  if (set == CaseSet::PllEdges) {
    return facets_are_on_top(held, kTopFacets) && aligning_turn(held, kTopCornerFacets);
  }
  return facets_are_on_top(held, kTopFacets);
}

bool only_orients(CaseSet set) {
  return set == CaseSet::OllEdges || set == CaseSet::OllCorners || set == CaseSet::Oll;
}

std::span<const Facet> facets_watched_by(CaseSet set) {
  if (set == CaseSet::F2l) return kPairFacets;
  if (set == CaseSet::OllEdges) return kTopEdgeFacets;
  if (set == CaseSet::PllCorners) return kTopCornerFacets;
  return kTopFacets;
}

bool has_finished(const Permutation& held, CaseSet set) {
  const std::span<const Facet> watched = facets_watched_by(set);
  if (!is_ready_for(held, set)) return false;
  return only_orients(set) ? facets_are_on_top(held, watched)
                           : aligning_turn(held, watched).has_value();
}

/// All that a set's step sees of a position.
std::uint64_t case_key(const Permutation& held, CaseSet set) {
  std::uint64_t key = 0;
  for (const Facet facet : facets_watched_by(set)) {
    key = only_orients(set) ? key | std::uint64_t{1} << held[facet] : key << 8U | held[facet];
  }
  return key;
}

Permutation position_solved_by(std::span<const Move> moves) {
  return Cube{}.after(inverse(moves)).held();
}

const Case* case_seen_in(const Permutation& held, CaseSet set) {
  static const auto kTables = [] {
    std::array<std::unordered_map<std::uint64_t, const Case*>, kCaseSets.size()> tables;
    for (const CaseSet each : kCaseSets) {
      for (const Case* which : cases_of(each)) {
        const Permutation usual = position_solved_by(which->algorithm);
        for (int angles = 0; angles < 16; ++angles) {
          const Permutation seen =
              face_turn(Face::U, angles / 4).then(usual).then(face_turn(Face::U, angles % 4));
          tables[static_cast<std::size_t>(each)][case_key(seen, each)] = which;
        }
      }
    }
    return tables;
  }();
  if (!is_ready_for(held, set)) return nullptr;
  const auto& table = kTables[static_cast<std::size_t>(set)];
  const auto found = table.find(case_key(held, set));
  return found == table.end() ? nullptr : found->second;
}

/// The rotation, about x or z, that puts a side underneath.
Moves rotation_lowering(Face side) {
  if (side == Face::D) return {};
  for (const Face axis : {Face::F, Face::R}) {
    for (const int amount : {1, -1, 2}) {
      if (Rotation::about(axis, amount)(side) == Face::D) return {turn(axis, amount, Reach::Whole)};
    }
  }
  return {};
}

Moves followed_by(Moves first, std::span<const Move> rest) {
  first.insert(first.end(), rest.begin(), rest.end());
  return first;
}

Moves ending_upright(const Moves& moves) {
  return followed_by(moves, rotation_lowering(Cube{}.after(moves).side_of(Face::D)));
}

/// Empty unless the turns leave the cross and the other three slots alone, if need be after a y.
std::optional<Moves> aimed_at_front_right(const Moves& moves) {
  for (const int amount : kQuarterTurnCounts) {
    Moves aimed = followed_by(turns_of_top(amount, Reach::Whole), moves);
    const Permutation held = position_solved_by(ending_upright(aimed));
    if (facets_stay(held, kCrossFacets) && facets_stay(held, kOtherPairFacets)) return aimed;
  }
  return std::nullopt;
}

/// A last layer in which a set's step is done, and all that comes later is at random.
Permutation random_layer_after(CaseSet set, Random& random) {
  const auto shuffle = [&](auto& pieces) {
    for (std::size_t i = 3; i > 0; --i) std::swap(pieces[i], pieces[random.below(i + 1)]);
  };
  const auto orient = [&](auto& orientations, std::uint64_t ways) {
    for (std::size_t i = 0; i < 4; ++i)
      orientations[i] = static_cast<std::uint8_t>(random.below(ways));
  };
  Pieces pieces;
  do {
    if (set <= CaseSet::PllCorners) shuffle(pieces.edges);
    if (set <= CaseSet::Oll) shuffle(pieces.corners);
    if (set <= CaseSet::OllEdges) orient(pieces.twists, 3);
    if (set == CaseSet::F2l) orient(pieces.flips, 2);
  } while (!invariants_of(pieces).solvable());
  return permutation_of(pieces);
}

}  // namespace

const Moves& Algorithms::of(const Case& which) const {
  const auto found = own_.find(which.id);
  return found == own_.end() ? which.algorithm : found->second;
}

std::string Algorithms::set(const Case& which, Moves moves) {
  if (moves.empty()) return tr("There are no turns in that.");
  if (std::ranges::count_if(moves, [](Move move) { return !is_rotation(move); }) >
          std::ptrdiff_t{kMostTurns} ||
      moves.size() > 2 * kMostTurns) {
    return tr("An algorithm may have at most {most} turns.", "most"_a = kMostTurns);
  }
  if (!facets_stay(position_solved_by(ending_upright(moves)), kCrossFacets)) {
    return tr("That breaks the cross.");
  }
  std::optional<Moves> aimed = aimed_at_front_right(moves);
  if (!aimed) return tr("That breaks pairs that were solved.");

  const Permutation held = position_solved_by(ending_upright(*aimed));
  for (const CaseSet step : {which.set, CaseSet::F2l, CaseSet::Oll, CaseSet::Pll}) {
    const Case* solved = case_seen_in(held, step);
    if (solved == nullptr) continue;
    if (solved != &which) return tr("That solves another case: {name}.", "name"_a = solved->name());
    moves = *std::move(aimed);
    if (moves == which.algorithm) {
      reset(which);
    } else {
      own_[which.id] = std::move(moves);
    }
    return {};
  }
  return tr("That changes nothing, or only turns the top.");
}

void Algorithms::reset(const Case& which) { own_.erase(which.id); }

Moves Match::moves() const {
  return simplified(followed_by(followed_by(before, algorithm), after));
}

bool is_finished(const Cube& cube, CaseSet set) { return has_finished(cube.held(), set); }

std::optional<Match> recognise(const Cube& cube, CaseSet set, const Algorithms& algorithms) {
  const Permutation held = cube.held();
  const Case* which = case_seen_in(held, set);
  if (which == nullptr) return std::nullopt;

  // A symmetric case is solved from several angles, of which one may save a turn.
  const Moves algorithm = ending_upright(algorithms.of(*which));
  const Cube turned = Cube{}.after(algorithm);
  std::optional<Match> best;
  for (const int amount : kQuarterTurnCounts) {
    // A y in the algorithm changes how the cube is held, but not these facets' numbers.
    const Permutation end = held.then(face_turn(Face::U, amount)).then(turned.facets());
    if (!has_finished(end, set)) continue;
    const bool ends_solve = set == CaseSet::Pll || set == CaseSet::PllEdges;
    Match match{which, turns_of_top(amount), algorithm,
                turns_of_top(ends_solve ? aligning_turn(end, kTopFacets).value_or(0) : 0)};
    if (!best || match.moves().size() < best->moves().size()) best = std::move(match);
  }
  assert(best);
  return best;
}

Cube position_of(const Case& which, Face base) {
  return Cube::from_held(position_solved_by(which.algorithm),
                         Cube{}.after(rotation_lowering(base)).frame());
}

Cube random_position(const Case& which, CaseSet set, Face base, Random& random) {
  const auto any_angle = [&] { return static_cast<int>(random.below(4)); };
  const Cube usual = position_of(which, base);
  Permutation held = random_layer_after(set, random);
  held = held.then(face_turn(Face::U, any_angle())).then(usual.held());
  held = held.then(face_turn(Face::U, any_angle()));
  return Cube::from_held(held, usual.frame().then(Rotation::about(Face::U, any_angle())));
}

}  // namespace rubik::tutor::cfop
