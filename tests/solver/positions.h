// What the solvers are held against. It uses the facet tables alone.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "rubik/core/cube.h"
#include "rubik/core/random.h"
#include "rubik/solver/table.h"
#include "solver/shared/cubies.h"

namespace rubik::solver {

inline constexpr std::array kMetrics{Metric::HalfTurn, Metric::QuarterTurn};

/// Face turns written with single spaces: "R U2 F'".
Moves face_turns(std::string_view text);
Permutation position_after(const Moves& moves);
Permutation random_position(Random& random);
/// After `count` turns of that metric, of which no two neighbours cancel.
Permutation position_within(Random& random, int count, Metric metric);
Cubies cubies_at(const Permutation& position);

bool is_solved_by(const Permutation& position, const Moves& moves);
bool is_solved_by(const Permutation& position, const Turns& turns);

struct PositionHash {
  std::size_t operator()(const Permutation& position) const;
};

/// Every position within four turns, found by breadth-first search.
class Ball {
 public:
  static constexpr int kRadius = 4;

  explicit Ball(Metric metric);

  const std::vector<Permutation>& at(int distance) const { return rings_[distance]; }
  /// By meeting in the middle; empty beyond twice the radius.
  std::optional<int> distance_of(const Permutation& position) const;

 private:
  std::array<std::vector<Permutation>, kRadius + 1> rings_;
  std::unordered_map<Permutation, int, PositionHash> distances_;
};

/// Builds tables in memory when asked to, but none beyond the small ones.
class SmallTables final : public TableSource {
 public:
  std::shared_ptr<const Table> table(TableId id, Effort effort, const TableJob& job) override;

  /// Those that a search has asked to have built.
  std::vector<TableId> requested;

 private:
  std::array<std::shared_ptr<const Table>, 3> tables_;
};

}  // namespace rubik::solver
