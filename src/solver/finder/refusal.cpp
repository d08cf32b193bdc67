#include "solver/finder/refusal.h"

#include <algorithm>

#include "i18n/tr.h"
#include "rubik/core/pieces.h"

namespace rubik::solver::finder {
namespace {

std::string name_of_piece(Spot spot) {
  const unsigned place = place_of(spot);
  if (kind_of(spot) == kCentres) return {letter(kFaces[place])};
  return std::string{kind_of(spot) == kEdges ? kEdgeNames[place] : kCornerNames[place]};
}

bool is_beyond_all_moves(const Position& start, std::span<const Wanted> patterns) {
  Moves every_layer;
  for (const Face face : kFaces) {
    every_layer.insert(every_layer.end(), {turn(face), turn(face, 1, Reach::Middle)});
  }
  const Alphabet alphabet{every_layer, TurnMetric::Slice};
  Subgroup whole{alphabet};
  return std::ranges::all_of(
      patterns, [&](const Wanted& wanted) { return whole.obstacle(start, wanted).has_value(); });
}

}  // namespace

std::string why_impossible(const Position& start, std::span<const Wanted> patterns,
                           const Alphabet& alphabet, Subgroup& subgroup) {
  if (is_beyond_all_moves(start, patterns)) {
    return tr("no turns at all can make this cube look like the goal");
  }
  std::string moves;
  for (const Move move : alphabet.generators()) {
    moves += (moves.empty() ? "" : ", ") + to_string(move);
  }
  const Obstacle obstacle = subgroup.obstacle(start, patterns.front()).value();
  if (!std::ranges::all_of(patterns, [&](const Wanted& wanted) {
        return subgroup.obstacle(start, wanted) == obstacle;
      })) {
    return tr("no turns of {moves} reach the goal in any of its forms", "moves"_a = moves);
  }
  if (obstacle.cause == Obstacle::kWhole) {
    return tr(
        "no turns of {moves} reach the goal: they can do the edges, the corners or the centres, "
        "but not all at once",
        "moves"_a = moves);
  }
  constexpr std::array<Message, kKindCount> kOfPiece{
      // Translators: {moves} is a list such as "R, U", and {piece} is letters such as "DL".
      tr_later("no turns of {moves} leave the {piece} edge as the goal wants it"),
      tr_later("no turns of {moves} leave the {piece} corner as the goal wants it"),
      tr_later("no turns of {moves} leave the {piece} centre as the goal wants it")};
  constexpr std::array<Message, kKindCount> kOfKind{
      tr_later("no turns of {moves} leave all the edges as the goal wants them"),
      tr_later("no turns of {moves} leave all the corners as the goal wants them"),
      tr_later("no turns of {moves} leave all the centres as the goal wants them")};
  const auto& sentences = obstacle.cause == Obstacle::kPiece ? kOfPiece : kOfKind;
  return tr(sentences[kind_of(obstacle.piece)], "moves"_a = moves,
            "piece"_a = name_of_piece(obstacle.piece));
}

}  // namespace rubik::solver::finder
