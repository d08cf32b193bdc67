#include "solver/positions.h"

#include <algorithm>

namespace rubik::solver {

Moves face_turns(std::string_view text) {
  Moves moves;
  for (const char symbol : text) {
    if (const std::optional<Face> face = face_of_letter(symbol)) moves.push_back(turn(*face));
    if (symbol == '2') moves.back().quarter_turns = 2;
    if (symbol == '\'') moves.back().quarter_turns = -1;
  }
  return moves;
}

Permutation position_after(const Moves& moves) { return Cube{}.after(moves).held(); }

Permutation random_position(Random& random) { return permutation_of(random_pieces(random)); }

Permutation position_within(Random& random, int count, Metric metric) {
  Moves moves;
  for (Move move : random_face_turns(random, count)) {
    if (length(moves, metric) == count - 1 && metric == Metric::QuarterTurn) move.quarter_turns = 1;
    if (length(moves, metric) < count) moves.push_back(move);
  }
  return position_after(moves);
}

Cubies cubies_at(const Permutation& position) { return cubies_of(pieces_of(position).value()); }

bool is_solved_by(const Permutation& position, const Moves& moves) {
  return Cube{position}.after(moves).is_solved();
}

bool is_solved_by(const Permutation& position, const Turns& turns) {
  Moves moves(turns.size());
  std::ranges::transform(turns, moves.begin(), move_of);
  return is_solved_by(position, moves);
}

Ball::Ball(Metric metric) : rings_{{{Permutation{}}}}, distances_{{Permutation{}, 0}} {
  const int step = metric == Metric::HalfTurn ? 1 : 2;
  for (int distance = 1; distance <= kRadius; ++distance) {
    for (const Permutation& from : rings_[distance - 1]) {
      for (const Face face : kFaces) {
        for (int amount = 1; amount <= 3; amount += step) {
          const Permutation next = from.then(face_turn(face, amount));
          if (distances_.emplace(next, distance).second) rings_[distance].push_back(next);
        }
      }
    }
  }
}

std::optional<int> Ball::distance_of(const Permutation& position) const {
  // The first ring from which the ball is reached is on a shortest way.
  for (int distance = 0; distance <= kRadius; ++distance) {
    for (const Permutation& step : rings_[distance]) {
      const auto found = distances_.find(position.then(step));
      if (found != distances_.end()) return distance + found->second;
    }
  }
  return std::nullopt;
}

std::size_t PositionHash::operator()(const Permutation& position) const {
  return std::hash<std::string_view>{}(
      {reinterpret_cast<const char*>(position.images().data()), kFacetCount});
}

std::shared_ptr<const Table> SmallTables::table(TableId id, Effort effort, const TableJob& job) {
  if (effort == Effort::Build) requested.push_back(id);
  if (index(id) >= tables_.size()) return nullptr;
  if (!tables_[index(id)] && effort == Effort::Build) {
    if (std::optional<Table> built = build_table(id, job)) {
      tables_[index(id)] = std::make_shared<const Table>(*std::move(built));
    }
  }
  return tables_[index(id)];
}

}  // namespace rubik::solver
