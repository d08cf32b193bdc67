// The layer-by-layer method: seven stages and eight sequences.
//
// The base is the centre round which the first layer is built; it is held underneath. A piece is
// named by its home, the cell that it has on a new cube.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "rubik/core/cube.h"

namespace rubik::tutor {

enum class Stage : std::uint8_t {
  BottomCross,
  BottomCorners,
  MiddleLayer,
  TopCross,
  TopFace,
  TopCorners,
  TopEdges,
  /// Not a stage: what follows the last one.
  Solved
};

inline constexpr std::array kStages{Stage::BottomCross, Stage::BottomCorners, Stage::MiddleLayer,
                                    Stage::TopCross,    Stage::TopFace,       Stage::TopCorners,
                                    Stage::TopEdges};

constexpr std::size_t index(Stage stage) { return static_cast<std::size_t>(stage); }

/// Such as "Bottom cross".
std::string_view name(Stage stage);

enum class SequenceId : std::uint8_t {
  RightHook,
  LeftHook,
  RightEdge,
  LeftEdge,
  CrossMaker,
  Fish,
  CornerCycle,
  EdgeCycle
};

/// Turns to learn by heart.
struct Sequence {
  SequenceId id;
  Stage stage;
  std::string_view name;
  Moves moves;
  /// How to hold the cube first, and what the turns then do.
  std::string_view hold;
  std::string_view effect;
};

/// All eight, in the order in which they are learnt.
std::span<const Sequence> sequences();
const Sequence& sequence(SequenceId id);

/// The first stage that is not finished, however the cube is held.
Stage stage_of(const Cube& cube, Face base);

/// The four pieces on which a stage works.
std::array<Cell, 4> pieces_of(Stage stage, Face base);
/// Those of them that are not yet as the stage leaves them.
std::vector<Cell> unfinished_pieces(const Cube& cube, Stage stage, Face base);
/// Whether the piece is a centre, or belongs to this stage or an earlier one.
bool matters(Cell home, Stage stage, Face base);

/// `preferred`, unless a whole layer is already built round another centre and is further on.
Face best_base(const Cube& cube, Face preferred);

}  // namespace rubik::tutor
