#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rubik/core/cube.h"
#include "rubik/core/scheme.h"

namespace rubik::play {

/// Everything that has happened to a cube, with unlimited undo and redo. A step is a turn, or a
/// jump to another position. A turn takes two bytes, and any seek takes microseconds.
class History {
 public:
  struct Jump {
    std::size_t step = 0;
    Cube cube;
    /// What the timeline calls it, such as "Reset".
    std::string label;
  };

  History() : History(Cube{}) {}
  explicit History(const Cube& start, const std::optional<Scheme>& scheme = std::nullopt);

  const Cube& start() const { return checkpoints_.front().cube; }
  const Cube& cube() const { return now_.cube; }
  /// Turns that lead here from the last jump, not counting rotations.
  std::size_t turn_count() const { return now_.turn_count; }

  /// The cube's own colours, as those of a real cube that was entered; empty if it has none. They
  /// come with the start or a jump, and last until the next jump.
  const std::optional<Scheme>& scheme() const { return scheme_at(position_); }
  const std::optional<Scheme>& scheme_at(std::size_t position) const;

  std::size_t size() const { return steps_.size(); }
  /// How many steps are done; the rest can be redone.
  std::size_t position() const { return position_; }

  /// These drop the steps that could have been redone.
  void turn(Move move);
  void jump(const Cube& cube, std::string label);
  void jump_in_scheme(const Cube& cube, std::string label, std::optional<Scheme> scheme);
  /// Moves the target of the last step, which must be a jump that is done. An endless run of
  /// turns can so stay a single step.
  void amend_jump(const Cube& cube);
  void seek(std::size_t position);

  /// Null if that step is a turn.
  const Jump* jump_at(std::size_t step) const;
  /// The steps from `first` up to `last`, or nothing if one of them is a jump.
  std::span<const Move> turns_between(std::size_t first, std::size_t last) const;
  std::span<const Move> turns_since_jump() const;
  std::span<const Jump> jumps() const { return jumps_; }

 private:
  struct Moment {
    Cube cube;
    std::size_t turn_count = 0;
  };

  std::vector<Jump>::const_iterator first_jump_from(std::size_t step) const;
  void drop_redo();
  void append(Move step);
  void replay_next();

  /// A jump holds its place here with a turn by nothing.
  Moves steps_;
  std::vector<Jump> jumps_;
  /// That of the start, then that of each jump.
  std::vector<std::optional<Scheme>> schemes_;
  std::vector<Moment> checkpoints_;
  Moment now_;
  std::size_t position_ = 0;
};

}  // namespace rubik::play
