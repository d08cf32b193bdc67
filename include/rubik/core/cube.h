#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "rubik/core/move.h"
#include "rubik/core/rotation.h"
#include "rubik/core/sticker.h"

namespace rubik {

/// A cube in someone's hands: a permutation of the facets about fixed centres, and the way those
/// centres are held. A centre, like any piece, is named by where it is on a new cube, its home.
class Cube {
 public:
  /// Quarter turns, 0 to 3, that each centre has made on its shaft. Only pictures show them.
  using Spins = std::array<std::uint8_t, 6>;

  Cube() = default;
  /// `facets` must keep pieces whole (see pieces_of) for pose() to have a meaning.
  explicit Cube(const Permutation& facets, Rotation frame = {}, const Spins& spins = {})
      : facets_(facets), frame_(frame), spins_(spins) {}

  /// The cube held in `frame` whose held() is `held`.
  static Cube from_held(const Permutation& held, Rotation frame);

  void apply(Move move);
  void apply(std::span<const Move> moves);
  [[nodiscard]] Cube after(Move move) const;
  [[nodiscard]] Cube after(std::span<const Move> moves) const;

  /// The permutation as the cube is now held, which every printed form describes: `R y` gives F.
  Permutation held() const;
  Facelets facelets() const { return facelets_of(held()); }
  /// However it is held.
  bool is_solved() const { return facets_.is_identity(); }

  /// The side on which a centre now is, and the reverse.
  Face side_of(Face centre) const { return frame_(centre); }
  Face centre_on(Face side) const { return frame_.inverse()(side); }
  /// The rotation about the core that takes a piece from its home to where it is now. The cell
  /// {0, 0, 0} stands for the core.
  Rotation pose(Cell home) const;

  const Permutation& facets() const { return facets_; }
  Rotation frame() const { return frame_; }
  const Spins& spins() const { return spins_; }

  friend bool operator==(const Cube&, const Cube&) = default;

 private:
  void turn_side(Face side, int quarter_turns);

  Permutation facets_;
  Rotation frame_;
  Spins spins_{};
};

}  // namespace rubik
