#include "solver/finder/plan.h"

#include <algorithm>

#include "solver/finder/refusal.h"

namespace rubik::solver::finder {
namespace {

constexpr Position kUnmoved = identity_images<kSpotCount>();
constexpr Spot kFirstCentre = spot_at(kCentres, 0);

std::vector<Wanted> patterns_of(const Goal& goal) {
  std::vector<Wanted> patterns;
  for (Pattern pattern : goal.patterns) {
    for (const Face face : kFaces) {
      const std::optional<int>& spin = goal.spins[index(face)];
      if (spin) pattern.poses(normal(face)) &= Poses{}.set(Rotation::about(face, *spin).index());
    }
    if (const auto wanted = tightened(wanted_by(pattern))) patterns.push_back(*wanted);
  }
  return patterns;
}

bool holds_centres(const Wanted& wanted) {
  for (Spot spot = kFirstCentre; spot < kSpotCount; ++spot) {
    if (places_in(kCentres, wanted[spot]) != 1U << place_of(spot)) return false;
  }
  return true;
}

void add_rotated(std::vector<Wanted>& patterns, std::span<const Rotation> rotations) {
  if (!std::ranges::all_of(patterns, holds_centres)) return;
  const std::vector<Wanted> upright = patterns;
  for (const Rotation rotation : rotations.subspan(1)) {
    const Position& there = position_of(rotation);
    const auto looks_the_same = [&](const Wanted& wanted) {
      const Wanted seen = composed(position_of(rotation.inverse()), composed(wanted, there));
      return std::ranges::find(upright, seen) != upright.end();
    };
    if (!std::ranges::all_of(upright, looks_the_same)) continue;
    for (const Wanted& wanted : upright) patterns.push_back(composed(wanted, there));
  }
}

/// The one position that matches, with the centres at home and unturned, if there is only one.
std::optional<Position> only_match(const Wanted& wanted) {
  if (!holds_centres(wanted)) return std::nullopt;
  Position position = kUnmoved;
  for (Spot spot = 0; spot < kFirstCentre; ++spot) {
    SpotSet rest = wanted[spot];
    position[spot] = take_spot(kind_of(spot), rest);
    if (rest != 0) return std::nullopt;
  }
  return position;
}

void add_to_aims(Plan& plan, Aim own) {
  const auto alike = std::ranges::find_if(plan.aims, [&](const Aim& aim) {
    return aim.direction == own.direction && are_alike(aim.tokens.front(), own.tokens.front());
  });
  if (alike == plan.aims.end()) return plan.aims.push_back(std::move(own));
  alike->members.push_back(own.members.front());
  alike->tokens.push_back(std::move(own.tokens.front()));
}

void aim_at(Plan& plan, std::size_t member, const Alphabet& alphabet) {
  const Wanted& wanted = plan.patterns[member];
  Tokens tokens = tokens_of(wanted);
  if (plan.is_niss) {
    add_to_aims(plan, {Direction::Forwards, plan.start, {member}, {tokens}});
    add_to_aims(
        plan,
        {Direction::OnInverse, inverted(plan.start), {member}, {tokens_of(inverted(wanted))}});
    return;
  }
  Aim aim{Direction::Forwards, plan.start, {member}};
  // Tables made forwards serve other cubes too.
  constexpr double kAdvantage = 16;
  if (const double goals = count_goals(tokens); goals > kAdvantage) {
    Tokens backwards = tokens_of(composed(inverted(wanted), plan.start));
    if (goals > kAdvantage * count_goals(backwards)) {
      aim = {Direction::Backwards, kUnmoved, {member}};
      tokens = std::move(backwards);
    }
  }
  // The goal can be reached, so a token that the moves cannot take out of it is there for good.
  std::erase_if(tokens, [&](const Token& token) {
    SpotSet reached = 0;
    for (SpotSet rest = token.allowed; rest != 0;) {
      reached |= alphabet.orbit(take_spot(token.kind(), rest));
    }
    return reached == token.allowed;
  });
  aim.tokens = {std::move(tokens)};
  add_to_aims(plan, std::move(aim));
}

}  // namespace

Result<Plan, std::string> plan_for(const Question& question, const Alphabet& alphabet,
                                   Subgroup& subgroup) {
  std::vector<Wanted> patterns = patterns_of(question.goal);
  const std::size_t upright_count = patterns.size();
  if (question.goal.may_end_rotated) add_rotated(patterns, alphabet.rotations());

  // Every solution of the whole cube would come again at each of its turns.
  const bool is_niss =
      question.niss && (upright_count != 1 || only_match(patterns.front()) != kUnmoved);
  const Position as_held = position_of(question.cube.frame().inverse());
  const Position position = position_of(question.cube);
  const Position start = composed(as_held, position);

  // The centres as they are held say which piece is which. If that makes the goal impossible, they
  // may just be a slice turn away from the pieces that the user has in mind.
  for (const Rotation offset :
       std::span{alphabet.rotations()}.first(is_niss ? 1 : alphabet.rotations().size())) {
    Plan plan{composed(position_of(offset), as_held), composed(position_of(offset), start)};
    plan.is_niss = is_niss;
    const auto can_reach = [&](const Wanted& wanted) {
      return !subgroup.obstacle(plan.start, wanted) ||
             (is_niss && !subgroup.obstacle(inverted(plan.start), inverted(wanted)));
    };
    if (!is_niss) std::ranges::copy_if(patterns, std::back_inserter(plan.patterns), can_reach);
    if (is_niss && std::ranges::any_of(patterns, can_reach)) plan.patterns = patterns;
    if (plan.patterns.empty()) continue;
    for (std::size_t member = 0; member < plan.patterns.size(); ++member) {
      aim_at(plan, member, alphabet);
    }
    return plan;
  }
  return why_impossible(start, std::span{patterns}.first(upright_count), alphabet, subgroup);
}

std::optional<Permutation> as_plain_solve(const Plan& plan, const Alphabet& alphabet) {
  constexpr unsigned kFaceTurns = 18;
  if (plan.is_niss || plan.patterns.size() != 1 || alphabet.size() != kFaceTurns ||
      alphabet.rotations().size() != 1) {
    return std::nullopt;
  }
  const Wanted& wanted = plan.patterns.front();
  const bool spins_matter =
      std::any_of(wanted.begin() + kFirstCentre, wanted.end(),
                  [](SpotSet spots) { return std::cmp_less(std::popcount(spots), 4); });
  const std::optional<Position> goal = only_match(wanted);
  if (!goal || spins_matter) return std::nullopt;
  return cube_at(composed(inverted(*goal), plan.start)).facets();
}

}  // namespace rubik::solver::finder
