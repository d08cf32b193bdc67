// A timed solve. `now` is in seconds on any steady clock.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rubik/core/cube.h"

namespace rubik::play {

using Milliseconds = std::int64_t;

/// Inspection that lasts longer costs two seconds, and two seconds longer still, the solve.
inline constexpr double kInspectionSeconds = 15;

enum class Penalty : std::uint8_t { None, PlusTwo, DidNotFinish };

/// What an inspection of that length earns.
Penalty inspection_penalty(double seconds);

struct TimedTurn {
  Move move;
  /// Since the clock started; 0 for the rotations before that.
  Milliseconds at = 0;

  friend bool operator==(TimedTurn, TimedTurn) = default;
};

struct Solve {
  /// Tells it from every other solve.
  std::uint64_t id = 0;
  /// When it ended, in seconds since 1970 UTC.
  std::int64_t date = 0;
  bool mirror_blocks = false;
  /// From a new cube.
  Moves scramble;
  std::vector<TimedTurn> turns;
  /// On the clock. SolveTimer cuts it to hundredths of a second, as competitions do.
  Milliseconds time = 0;
  Penalty penalty = Penalty::None;
  /// The id of the named session that it is in; 0 for a solve made on screen.
  std::uint64_t session = 0;
  std::string comment;
  /// Where it stands in its session, if not by its date; see order().
  std::int64_t place = 0;
  /// From another timer: a scramble that is not turns of this cube, as it was written.
  std::string unread_scramble;
  /// From another timer: when each phase but the last ended.
  std::vector<Milliseconds> splits;

  /// With its penalty, and cut to hundredths of a second; empty for a DNF.
  std::optional<Milliseconds> result() const;
  /// Solves are kept in rising order of this.
  std::int64_t order() const { return place != 0 ? place : 1000 * date; }
  /// Rotations are not counted. Two quarter turns of one layer in a row count as one half turn.
  std::size_t turn_count() const;
  double turns_per_second() const;

  friend bool operator==(const Solve&, const Solve&) = default;
};

/// "9.87", "1:02.50" or "1:00:00.00"; "DNF" for none.
std::string format_time(std::optional<Milliseconds> time);

class SolveTimer {
 public:
  enum class Phase : std::uint8_t { Waiting, Running, Finished, Void };

  /// The scrambled cube is first seen at `now`.
  SolveTimer(Moves scramble, bool with_inspection, double now);

  /// The first turn that is not a rotation starts the clock, and the one that solves stops it.
  void turn(Move move, double now);
  /// A DNF once the clock runs or inspection has run out; before that, nothing is recorded.
  void give_up(double now);
  /// For help from a solver or a hint. A finished solve stands.
  void make_void();

  Phase phase() const { return phase_; }
  bool is_active() const { return phase_ == Phase::Waiting || phase_ == Phase::Running; }
  const Cube& cube() const { return cube_; }
  /// Negative once it is overrun; empty without inspection, and once the clock has started.
  std::optional<double> inspection_left(double now) const;
  /// Earned so far.
  Penalty penalty(double now) const;
  Milliseconds elapsed(double now) const;
  /// Complete once finished, but for the id, the date and the puzzle.
  const Solve& solve() const { return solve_; }

 private:
  void finish(double now);

  Solve solve_;
  Cube cube_;
  Phase phase_ = Phase::Waiting;
  bool with_inspection_;
  /// When the present phase began.
  double since_;
};

}  // namespace rubik::play
