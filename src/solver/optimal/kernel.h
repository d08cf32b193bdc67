// The inner loops of the optimal search, which exist in a portable and in a vector form.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "solver/optimal/filter.h"
#include "solver/optimal/keys.h"

namespace rubik::solver {

/// A position, and what is known of the solutions that are sought for it. They all end with a turn
/// about the upright axis.
struct SearchNode {
  static constexpr std::size_t kMaxTurns = 28;

  Cubies position;
  /// Its inverse, with each axis in turn stood upright.
  std::array<Cubies, kAxisCount> inverses;
  /// The axial turns that led here.
  std::array<Axial, kMaxTurns> path{};
  std::uint8_t path_length = 0;
  /// They start with an axial turn about this axis, which costs no more than this.
  std::uint8_t axis = 0;
  std::uint8_t cost_limit = 0;
};

/// The most nodes that are expanded together.
inline constexpr std::size_t kNodeBatch = 32;

/// A node's axial turn and the axis of the next, which become a node if no look-up rules them out.
struct Candidate {
  Slot slot;
  std::uint8_t parent;
  Axial turn;
  std::uint8_t axis;
  std::uint8_t cost_limit;
};

using EdgeLists = std::span<const std::span<const Edges>>;

/// Takes `edges` to `renamings[symmetry] * edges * moving`.
struct WayBack {
  unsigned symmetry = 0;
  Edges moving = Cubies::kHome;
};

struct Kernel {
  /// Writes a candidate for each of `amounts` and each next axis, for those of the parents that
  /// allow `cost`, and starts to read its slot. Returns the end of what it wrote.
  Candidate* (*propose)(const Filter& filter, std::span<const SearchNode> parents, int cost,
                        std::span<const std::uint8_t> amounts, Candidate* out);
  /// Gives each candidate the slot of its inverse, and starts to read it.
  void (*locate_inverses)(const Filter& filter, const SearchNode* parents,
                          std::span<Candidate> candidates);
  /// Writes a node for each candidate.
  void (*advance)(const SearchNode* parents, std::span<const Candidate> candidates,
                  SearchNode* out);
  /// Enters all the edges in the lists, taken that way back, in a row of a table.
  void (*mark)(EdgeLists lists, const WayBack& back, unsigned row, const BitPatterns& patterns,
               std::uint64_t* words);
};

const Kernel& portable_kernel();
/// Null unless this processor has the instructions.
const Kernel* vector_kernel();

inline const Kernel& best_kernel() {
  return vector_kernel() != nullptr ? *vector_kernel() : portable_kernel();
}

}  // namespace rubik::solver
