// Whether the group that some moves generate holds a way to a goal, without searching for one.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "rubik/core/result.h"
#include "solver/finder/alphabet.h"
#include "solver/finder/tokens.h"

namespace rubik::solver::finder {

struct Obstacle {
  enum Cause : std::uint8_t {
    /// The moves take this piece to none of the spots where it is wanted.
    kPiece,
    /// They cannot do all the pieces of its kind at once.
    kKind,
    /// They can do each kind, but not all together.
    kWhole,
  };
  Cause cause = kWhole;
  Spot piece = 0;

  friend bool operator==(Obstacle, Obstacle) = default;
};

class Subgroup {
 public:
  /// `alphabet` must outlive it.
  explicit Subgroup(const Alphabet& alphabet);

  /// An element whose inverse takes `start` to a position that matches.
  Result<Position, Obstacle> way_back(const Position& start, const Wanted& wanted);
  /// Empty if there is one.
  std::optional<Obstacle> obstacle(const Position& start, const Wanted& wanted) {
    const Result<Position, Obstacle> way = way_back(start, wanted);
    return way ? std::nullopt : std::optional{way.error()};
  }

 private:
  /// The spots, then the places, for pieces that may be turned any way.
  static constexpr std::size_t kPointCount = kSpotCount + kPieceCount;
  using Chain = StabiliserChain<kPointCount>;

  std::optional<Position> element_for(const Tokens& tokens);
  static std::optional<Position> completion(const Chain& chain, const Tokens& tokens,
                                            std::size_t depth, const Chain::Images& so_far);

  const Alphabet& alphabet_;
  std::vector<Chain::Images> generators_;
  /// By base.
  std::map<std::vector<std::uint8_t>, Chain> chains_;
};

}  // namespace rubik::solver::finder
