#include "solver/finder/reach.h"

#include <algorithm>

namespace rubik::solver::finder {
namespace {

std::uint8_t place_point(unsigned spot) {
  constexpr std::array<unsigned, kKindCount> kFirst{kSpotCount, kSpotCount + 12, kSpotCount + 20};
  return static_cast<std::uint8_t>(kFirst[kind_of(spot)] + place_of(spot));
}

}  // namespace

Subgroup::Subgroup(const Alphabet& alphabet) : alphabet_(alphabet) {
  for (const Move move : alphabet.generators()) {
    const Position& position = position_of(move);
    Chain::Images& images = generators_.emplace_back();
    for (unsigned spot = 0; spot < kSpotCount; ++spot) {
      images[spot] = position[spot];
      images[place_point(spot)] = place_point(position[spot]);
    }
  }
}

std::optional<Obstacle> Subgroup::obstacle(const Position& start, const Wanted& wanted) {
  for (Spot spot = 0; spot < kSpotCount; ++spot) {
    if ((wanted[spot] & alphabet_.orbit(start[spot])) == 0) return Obstacle{Obstacle::kPiece, spot};
  }
  // What a solution's inverse must do. Its tokens are the goal's places, whatever the start, so
  // one chain serves many cubes.
  Wanted backwards = composed(inverted(wanted), start);
  for (Spot spot = 0; spot < kSpotCount; ++spot) backwards[spot] &= alphabet_.orbit(spot);
  for (const Kind kind : kKinds) {
    if (!tighten(backwards, kind)) return Obstacle{Obstacle::kKind, spot_at(kind, 0)};
  }
  Tokens tokens = tokens_of(backwards);
  std::erase_if(tokens,
                [&](const Token& token) { return token.allowed == alphabet_.orbit(token.home); });
  std::ranges::stable_sort(tokens, {}, [](const Token& token) {
    return std::popcount(places_in(token.kind(), token.allowed));
  });

  // A fault of one kind must not be met again for every way of doing the others.
  constexpr double kFew = 10'000;
  const bool are_few = count_goals(tokens) <= kFew;
  if (are_few && has_element(tokens)) return std::nullopt;
  for (const Kind kind : kKinds) {
    Tokens of_kind = tokens;
    std::erase_if(of_kind, [kind](const Token& token) { return token.kind() != kind; });
    if (!has_element(of_kind)) return Obstacle{Obstacle::kKind, spot_at(kind, 0)};
  }
  if (!are_few && has_element(tokens)) return std::nullopt;
  return Obstacle{};
}

bool Subgroup::has_element(const Tokens& tokens) {
  if (tokens.empty()) return true;
  std::vector<std::uint8_t> base;
  base.reserve(tokens.size());
  for (const Token& token : tokens) {
    base.push_back(token.is_oriented ? token.home : place_point(token.home));
  }
  constexpr std::size_t kMostChains = 100;
  if (chains_.size() >= kMostChains) chains_.clear();
  const Chain& chain = chains_.try_emplace(base, generators_, base).first->second;
  return completes(chain, tokens, 0, Chain::kIdentity);
}

// Each level decides where one token goes, and the deeper ones leave it there.
bool Subgroup::completes(const Chain& chain, const Tokens& tokens, std::size_t depth,
                         const Chain::Images& so_far) {
  if (depth == tokens.size()) return true;
  const Token& token = tokens[depth];
  return std::ranges::any_of(chain.levels()[depth].cosets, [&](const Chain::Coset& coset) {
    return (token.allowed & bit_of(so_far[coset.representative[token.home]])) != 0 &&
           completes(chain, tokens, depth + 1, composed(coset.representative, so_far));
  });
}

}  // namespace rubik::solver::finder
