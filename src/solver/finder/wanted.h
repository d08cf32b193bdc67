// A pattern as the finder computes with it: for each spot, those to which it may go.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "rubik/solver/goal.h"
#include "solver/finder/spots.h"

namespace rubik::solver::finder {

using Wanted = std::array<SpotSet, kSpotCount>;

Wanted wanted_by(const Pattern& pattern);
bool matches(const Wanted& wanted, const Position& position);

/// Of all the positions that match: their inverses, and their products with another.
Wanted inverted(const Wanted& wanted);
Wanted composed(const Wanted& first, const Position& second);
Wanted composed(const Position& first, const Wanted& second);

/// Whether each piece can have a place of its own, among those that it wishes for.
bool can_all_be_placed(std::span<const PlaceSet> wishes);

/// Takes from the pieces of a kind the places that the others cannot spare. Returns false if they
/// cannot all be placed.
bool tighten(Wanted& wanted, Kind kind);
std::optional<Wanted> tightened(Wanted wanted);

}  // namespace rubik::solver::finder
