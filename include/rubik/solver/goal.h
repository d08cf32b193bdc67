// What the finder is to reach. Pieces are named by the cells where they belong as the cube is held
// at the start, so a goal has no colours of its own: "D" is whichever centre is underneath.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "rubik/core/cube.h"

namespace rubik::solver {

/// The rotations, by Rotation::index(), that may take a piece from its home to where it ends.
using Poses = std::bitset<24>;

/// Where each of the 26 pieces may end, and turned which way.
class Pattern {
 public:
  /// The centres stay in their places, turned any way; nothing else matters.
  Pattern();
  /// These stickers have these colours, centres included.
  explicit Pattern(const PartialFacelets& stickers);
  /// Every piece is where it is on `cube`, which may be held any way. Centres may be turned.
  explicit Pattern(const Cube& cube);

  /// Each of these narrows the pattern. The pieces are at home and the right way round;
  Pattern& place(std::span<const Cell> pieces);
  /// or among their own places, in any order;
  Pattern& gather(std::span<const Cell> pieces);
  /// or anywhere, but oriented about the axis of `face`: a corner shows a colour of that axis on
  /// it, and an edge can be solved without a quarter turn of either face on it.
  Pattern& orient(std::span<const Cell> pieces, Face face);

  Poses& poses(Cell piece) { return poses_[slot(piece)]; }
  const Poses& poses(Cell piece) const { return poses_[slot(piece)]; }

  /// The stickers that have one colour on every cube that matches.
  PartialFacelets stickers() const;

  friend bool operator==(const Pattern&, const Pattern&) = default;

 private:
  static constexpr std::size_t slot(Cell cell) {
    const int number = 9 * cell.x + 3 * cell.y + cell.z + 13;
    return static_cast<std::size_t>(number);
  }

  std::array<Poses, 27> poses_;
};

struct Goal {
  /// Any one of them will do.
  std::vector<Pattern> patterns;
  /// For a picture cube: clockwise quarter turns that each centre must have made, by Face.
  std::array<std::optional<int>, 6> spins{};
  /// Slices and wide turns carry the centres along. With this, the cube may end held in any way
  /// that leaves the goal looking the same: any at all for `solved`, any y for a cross on D.
  bool may_end_rotated = true;
};

struct GoalName {
  /// Such as "cross".
  std::string_view name;
  /// What may follow a colon, with the default first: "D", "U", ... "any". Longer ones that name a
  /// slot or an axis too, as in "xcross:DFR" and "eoline:Url", are read but not listed.
  std::vector<std::string_view> suffixes;
};

/// solved, cross, xcross, f2l, oll, eo, eoline, dr, htr and first-block.
std::vector<GoalName> goal_names();
/// Reads a name with or without its suffix, in either case.
std::optional<Goal> goal_named(std::string_view text);

}  // namespace rubik::solver
