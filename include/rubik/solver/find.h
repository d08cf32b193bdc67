// The finder: the shortest ways to any goal with any set of moves. docs/finder.md describes it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>

#include "rubik/core/turn_metric.h"
#include "rubik/solver/goal.h"
#include "rubik/solver/table.h"

namespace rubik::solver {

/// No solution is looked for beyond this length.
inline constexpr int kMaxFindLength = 60;
inline constexpr std::uint64_t kDefaultFindMemory = 1'000'000'000;

struct Question {
  /// The moves name its sides as it is held.
  Cube cube;
  Goal goal;
  /// The layers that may turn. A quarter turn allows any amount, and a half turn only itself.
  /// Empty for the six faces. A rotation throws std::invalid_argument.
  Moves moves;
  TurnMetric metric = TurnMetric::Half;
  /// Every shortest solution, not only the first,
  bool all = false;
  /// and every one up to this much longer, if it does not pass through the goal on its way.
  int extra = 0;
  /// Turns may be made on the inverse position too.
  bool niss = false;
};

struct Solution {
  Moves moves;
  /// With Question::niss: the turns that are made on the inverse position.
  Moves on_inverse;
  /// Of both, in the question's metric.
  int length = 0;

  friend bool operator==(const Solution&, const Solution&) = default;
};

/// "R U F2", or with turns on the inverse "R U ^(F2 D)".
std::string to_string(const Solution& solution);
/// The cube on which `solution.moves` reach the goal: `cube`, as it would be if the turns on the
/// inverse had been undone before it was scrambled.
Cube with_premoves(const Cube& cube, const Solution& solution);

struct FindProgress {
  /// All shorter sequences have been tried.
  int length = 0;
  /// Set while a table of this size is being built or loaded.
  std::optional<std::uint64_t> table_bytes;
  /// From 0 to 1: of that table, or else of the sequences of that length.
  double fraction = 0;
  /// An estimate of the time until `fraction` reaches 1.
  std::optional<double> seconds_left;
  /// See Findings::unproved. It is looked for once the search has lasted a second.
  std::optional<Solution> unproved;
};

struct FindRequest {
  std::optional<int> max_length;
  std::optional<double> seconds;
  /// 0 for every core. The solutions and their order are the same for any number.
  unsigned threads = 0;
  /// Bytes for tables. Less is used if that is most of what is free.
  std::optional<std::uint64_t> memory;
  /// How many questions like this one will follow: they repay larger tables.
  std::size_t more_to_come = 0;
  std::stop_token stop;
  /// Called for each solution, shortest first, one at a time but on any thread. Each has been
  /// applied and checked. Returning false ends the search as Done.
  std::function<bool(const Solution&)> on_solution;
  /// Called on the calling thread, about ten times a second.
  std::function<void(const FindProgress&)> on_progress;
};

enum class FindOutcome : std::uint8_t {
  Done,
  /// The group that the moves generate holds no solution. Nothing was searched.
  Impossible,
  /// It is proved that no solution is within FindRequest::max_length.
  NoneThatShort,
  TimeUp,
  Cancelled,
};

struct Findings {
  FindOutcome outcome = FindOutcome::Done;
  /// How many solutions were reported.
  std::uint64_t count = 0;
  /// No solution is shorter. If any was reported, this is the length of the first.
  int lower_bound = 0;
  /// Why it is impossible, in plain words.
  std::string reason;
  /// If it was cancelled or ran out of time before any solution, and all six faces may turn: a
  /// solution of some twenty turns from the fast solver, where that can give one.
  std::optional<Solution> unproved;
};

/// Keeps those of the finder's tables that were slow to make. A key stands for one content.
class FinderCache {
 public:
  virtual ~FinderCache() = default;

  virtual bool has(std::uint64_t key, std::size_t bytes) = 0;
  /// False, leaving anything in `bytes`, if it is missing or damaged or the job is stopped.
  virtual bool load(std::uint64_t key, std::span<std::byte> bytes, const TableJob& job) = 0;
  virtual void save(std::uint64_t key, std::span<const std::byte> bytes) = 0;
};

/// Makes tables for each question, and keeps them in memory for the next.
class Finder {
 public:
  /// Both must outlive it. `tables` serves the one question that shortest() is better at: the whole
  /// cube with all the faces. A table goes to `cache` if it took longer than `slow_seconds`.
  explicit Finder(TableSource& tables, FinderCache* cache = nullptr, double slow_seconds = 1);
  ~Finder();
  Finder(const Finder&) = delete;
  Finder& operator=(const Finder&) = delete;

  /// Blocks until it ends. Calls from several threads take turns.
  Findings find(const Question& question, const FindRequest& request);
  /// Frees the tables' memory, now or when the search that is running ends.
  void release();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rubik::solver
