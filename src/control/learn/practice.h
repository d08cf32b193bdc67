#pragma once

#include <optional>

#include "control/activity.h"
#include "control/learn/result_book.h"
#include "rubik/core/random.h"

namespace rubik::control {

/// Timed solves, and their replay.
class Practice final : public Activity {
 public:
  struct Replay {
    play::Solve solve;
    /// When its clock starts.
    double start = 0;
    std::size_t turns_made = 0;
  };

  Practice(Workspace& workspace, std::filesystem::path results_file);

  bool with_inspection = false;

  void start_solve();
  /// While the scramble is being worked out.
  bool is_preparing() const { return scramble_.is_running(); }
  bool is_timing() const { return timer_ && timer_->is_active(); }
  /// The solve under way, or the last one until the cube is next changed.
  const std::optional<play::SolveTimer>& timer() const { return timer_; }
  /// Why the time does not count; empty if it does.
  const std::string& void_reason() const { return void_reason_; }
  /// Whether the solve just finished beat all the earlier ones.
  bool is_new_best() const { return is_new_best_; }

  void start_replay(const play::Solve& solve);
  const std::optional<Replay>& replay() const { return replay_; }
  play::Milliseconds replay_time() const;

  ResultBook& results() { return results_; }
  /// For the puzzle on show.
  const ResultBook::Page& page() const { return results_.page(shows_mirror_blocks()); }
  void export_csv(const std::filesystem::path& path);

  bool on_action(Action action) override;
  void on_change(const Change& change) override;
  /// Gives a solve up.
  void stop() override;
  Pace update() override;

  std::string_view saved_name() const override { return "practice"; }
  void save(storage::Json& data) const override;
  void restore(const storage::Json& data) override;

 private:
  bool shows_mirror_blocks() const { return workspace().view.puzzle == geometry::Puzzle::Mirror; }
  void begin_timing(const Moves& scramble);
  void time_change(const Change& change);
  void check_fair_play();
  void make_void(std::string reason);
  void record();
  void keep_replaying();

  ResultBook results_;
  std::optional<play::SolveTimer> timer_;
  std::string void_reason_;
  bool is_new_best_ = false;
  // As they were when the solve began, and the place in the history at its last turn.
  std::uint64_t assists_ = 0;
  bool mirror_blocks_ = false;
  std::size_t position_ = 0;
  std::optional<Replay> replay_;
  Job<Moves> scramble_;
};

}  // namespace rubik::control
