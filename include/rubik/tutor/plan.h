// What to do next, as data. words.h puts it into sentences.
#pragma once

#include <optional>
#include <vector>

#include "rubik/core/random.h"
#include "rubik/tutor/method.h"

namespace rubik::tutor {

/// What a step achieves.
enum class Aim : std::uint8_t {
  /// Turn the whole cube so that the base is underneath.
  Hold,
  /// Turn the bottom or the top layer until its pieces meet their centres.
  LineUp,
  /// Take one piece home.
  Place,
  /// Bring a piece that is stuck in a wrong place, or the wrong way round, up to the top layer.
  Free,
  /// Tip over a corner whose base colour faces up.
  Tip,
  /// Change the pattern of the top layer with a sequence.
  Pattern
};

/// Why some turns of a step are made.
enum class Reason : std::uint8_t {
  BaseDown,
  CentreToFront,
  GapToFront,
  PieceToFront,
  FinishedSideToBack,
  MatchCentres,
  OutOfBottom,
  LiftToTop,
  OverToSide,
  SwingToFront,
  AboveGap,
  AcrossFromGap,
  TurnDown,
  Restore,
  TipOver,
  AimPattern,
  RunSequence,
  /// The edge cycle with both of its top turns anticlockwise.
  RunOtherWay
};

/// Turns with one reason. There are none if the cube already stands as they would leave it.
struct Part {
  Reason reason;
  Moves moves;
};

/// A few turns after which all finished work is whole again. No two neighbours turn one layer.
struct Step {
  Stage stage = Stage::BottomCross;
  Aim aim = Aim::Hold;
  Face base = Face::U;
  Cube start;
  /// The homes of the pieces that the step is about: just one to place, free or tip. The target
  /// of a piece is `cube.frame()(home)`.
  std::vector<Cell> pieces;
  std::vector<Part> parts;
  std::optional<SequenceId> sequence;

  Moves moves() const;
  Cube end() const { return start.after(moves()); }
};

/// Empty if the cube is solved; it must be solvable. If `piece` is one that the stage still has
/// to place, the step is about it.
std::optional<Step> next_step(const Cube& cube, Face base, std::optional<Cell> piece = {});

/// Every step from here to the solved cube, which must be solvable.
std::vector<Step> plan(const Cube& cube, Face base);

/// A random position, held base down, in which `stage` is the first that is not finished.
Cube drill_position(Stage stage, Face base, Random& random);

}  // namespace rubik::tutor
