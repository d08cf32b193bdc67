// The searches. Each blocks until it ends, may run beside others, and always returns a solution
// that it has applied and checked, even when it is cancelled at once. A position is a permutation
// such as Cube::held(); one that face turns cannot reach throws std::invalid_argument.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

#include "rubik/core/move.h"
#include "rubik/core/permutation.h"
#include "rubik/solver/metric.h"
#include "rubik/solver/table.h"

namespace rubik::solver {

/// Why a search ended.
enum class Outcome : std::uint8_t {
  Done,
  Cancelled,
  TimeUp,
  /// It is proved that no solution is within Request::max_length.
  NoneThatShort,
  /// See IfTableMissing::Stop.
  NeedsTable,
};

struct Answer {
  /// Face turns; in the quarter-turn metric, quarter turns only.
  Moves moves;
  /// It is proved that no solution is shorter than this.
  int lower_bound = 0;
  Outcome outcome = Outcome::Done;

  int length() const { return static_cast<int>(moves.size()); }
  bool is_shortest() const { return lower_bound == length(); }
};

struct Progress {
  /// The best so far.
  Answer best;
  /// Set while the search waits for this table to be loaded or built.
  std::optional<TableId> table;
  /// From 0 to 1: of that table, or else of the sequences of length best.lower_bound.
  double fraction = 0;
  /// An estimate of the time until `fraction` reaches 1.
  std::optional<double> seconds_left;
};

/// What a search does on reaching a depth that calls for the default table, if there is none.
enum class IfTableMissing : std::uint8_t {
  /// Goes on with the small table, several times slower.
  Continue,
  Build,
  /// Ends with Outcome::NeedsTable, so that the user can be asked.
  Stop,
};

struct Request {
  Metric metric = Metric::HalfTurn;
  /// solve() goes on until its answer is this short; shortest() looks no further.
  std::optional<int> max_length;
  std::optional<double> seconds;
  /// For optimal search and for building tables; 0 for every core.
  unsigned threads = 0;
  IfTableMissing if_table_missing = IfTableMissing::Continue;
  std::stop_token stop;
  /// Called on the calling thread for each better answer or bound, and about ten times a second
  /// during optimal search.
  std::function<void(const Progress&)> on_progress;
};

/// A good answer at once: nearly always within 20 half turns, never over 22, and a shortest one
/// for a position within 8.
Answer solve(const Permutation& position, TableSource& tables, const Request& request = {});

/// Reports the answer of solve(), then shorter and shorter ones, on one thread, until one is proved
/// shortest or the time is up: Request::seconds, or else ten seconds.
Answer improve(const Permutation& position, TableSource& tables, const Request& request = {});

/// Reports the answer of solve(), then raises the lower bound until the two meet.
Answer shortest(const Permutation& position, TableSource& tables, const Request& request = {});

}  // namespace rubik::solver
