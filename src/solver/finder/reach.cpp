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

Result<Position, Obstacle> Subgroup::way_back(const Position& start, const Wanted& wanted) {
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
  std::optional<Position> element = are_few ? element_for(tokens) : std::nullopt;
  if (element) return *element;
  for (const Kind kind : kKinds) {
    Tokens of_kind = tokens;
    std::erase_if(of_kind, [kind](const Token& token) { return token.kind() != kind; });
    if (!element_for(of_kind)) return Obstacle{Obstacle::kKind, spot_at(kind, 0)};
  }
  if (!are_few) element = element_for(tokens);
  if (element) return *element;
  return Obstacle{};
}

std::optional<Position> Subgroup::element_for(const Tokens& tokens) {
  if (tokens.empty()) return identity_images<kSpotCount>();
  std::vector<std::uint8_t> base;
  base.reserve(tokens.size());
  for (const Token& token : tokens) {
    base.push_back(token.is_oriented ? token.home : place_point(token.home));
  }
  constexpr std::size_t kMostChains = 100;
  if (chains_.size() >= kMostChains) chains_.clear();
  const Chain& chain = chains_.try_emplace(base, generators_, base).first->second;
  return completion(chain, tokens, 0, Chain::kIdentity);
}

// Each level decides where one token goes, and the deeper ones leave it there.
std::optional<Position> Subgroup::completion(const Chain& chain, const Tokens& tokens,
                                             std::size_t depth, const Chain::Images& so_far) {
  if (depth == tokens.size()) {
    Position element;
    std::copy_n(so_far.begin(), kSpotCount, element.begin());
    return element;
  }
  const Token& token = tokens[depth];
  for (const Chain::Coset& coset : chain.levels()[depth].cosets) {
    if ((token.allowed & bit_of(so_far[coset.representative[token.home]])) == 0) continue;
    const auto element =
        completion(chain, tokens, depth + 1, composed(coset.representative, so_far));
    if (element) return element;
  }
  return std::nullopt;
}

}  // namespace rubik::solver::finder
