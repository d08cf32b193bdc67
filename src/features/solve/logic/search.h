#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "session/job.h"
#include "session/workspace.h"

namespace rubik::app {

/// The largest table that is missing, fits in memory, and takes a small part of `seconds_left` to
/// build. Empty if there is none, or a larger one is built.
std::optional<solver::TableSize> table_worth_building(
    solver::Metric metric, double seconds_left,
    const std::function<bool(solver::TableId)>& is_built,
    const std::function<bool(solver::TableId)>& fits);

/// The searches for one position, run in the background, and the best that they have found in each
/// metric. A table that is being built outlasts the position.
class Search {
 public:
  enum class Phase : std::uint8_t { Idle, Improving, Proving, AskingForTable };

  explicit Search(Workspace& workspace) : workspace_(workspace) {}

  /// Finds an answer and goes on to shorter ones. `position` must not be solved.
  /// `known`, if given, solves it, and stands unless the search finds something shorter.
  void start(const Permutation& position, Moves known = {});
  /// Takes an answer that was found earlier, and does not search.
  void resume(const Permutation& position, const Moves& answer);
  /// Goes on until the answer is proved shortest in `metric`.
  void prove(solver::Metric metric, solver::IfTableMissing if_missing);
  /// Keeps the best answer and the bound. A first answer is still waited for.
  void stop();
  void reset();
  /// Takes in what the threads have found, and says whether they have more to do.
  bool poll();

  Phase phase() const { return phase_; }
  solver::Metric metric() const { return metric_; }
  /// Empty until the first answer.
  const Moves& best() const { return bounds().best; }
  int length() const { return solver::length(best(), metric_); }
  int lower_bound() const { return bounds().lower_bound; }
  bool is_shortest() const { return !best().empty() && lower_bound() >= length(); }
  /// Whether prove() has been called for this position.
  bool has_tried_proof() const { return has_tried_proof_; }
  /// Of the search that is proving.
  const solver::Progress& progress() const { return progress_; }
  /// Why the last search or build failed, in plain words.
  const std::string& error() const { return error_; }

  /// A table that would repay its time in the pass that is running.
  std::optional<solver::TableSize> better_table() const { return better_table_; }
  /// Builds a table for metric(), then goes on proving if nothing has stopped it meanwhile.
  void build(solver::TableSize size);
  void cancel_build() { building_.cancel(); }
  struct Build {
    std::uint64_t bytes = 0;
    double fraction = 0;
    double seconds_left = 0;
  };
  /// Empty unless a table is being built.
  std::optional<Build> table_being_built() const;

 private:
  struct Bounds {
    Moves best;
    int lower_bound = 0;
  };
  struct SharedProgress;

  const Bounds& bounds() const { return bounds_[static_cast<std::size_t>(metric_)]; }
  void launch(Phase phase, solver::Request request);
  void record(const solver::Answer& answer);
  void poll_search();
  void poll_build();

  Workspace& workspace_;
  Permutation position_;
  /// Held back until the first answer, so that nobody sets out on it when that would be shorter.
  Moves known_;
  std::array<Bounds, 2> bounds_;
  solver::Metric metric_ = solver::Metric::HalfTurn;
  Phase phase_ = Phase::Idle;
  bool has_tried_proof_ = false;
  solver::Progress progress_;
  std::string error_;
  std::shared_ptr<SharedProgress> shared_;
  Job<solver::Answer> searching_;

  std::optional<solver::TableSize> better_table_;
  solver::TableId table_ = solver::TableId::DefaultHalfTurn;
  double build_start_ = 0;
  bool prove_after_build_ = false;
  Job<std::optional<std::string>> building_;
};

}  // namespace rubik::app
