#pragma once

#include <optional>

#include "features/practice/logic/result_log.h"
#include "session/activity.h"

namespace rubik::app {

inline constexpr Origin kByPractice{.name = "practice", .is_challenge = true};

/// A turn made before its scramble is in sight would be lost in it.
inline constexpr Message kWaitForScramble = tr_later("Wait a moment for the scramble.");

/// Whether one of the feature's pages is on show, and so has the keys and the picture.
inline bool shows_a_page(const Feature& feature) {
  return feature.page() != nullptr && feature.page()->is_shown();
}

/// Timed solves, and their replay.
class Practice final : public Activity {
 public:
  struct Replay {
    play::Solve solve;
    /// When its clock starts.
    double start = 0;
    std::size_t turns_made = 0;
    std::optional<double> paused_at;
    /// The page that it is watched on; null for On screen.
    const Feature* page = nullptr;
  };

  explicit Practice(const Feature& feature) : Activity(feature), feature_(feature) {}

  bool with_inspection = false;

  void start_solve();
  /// While the scramble is being worked out.
  bool is_preparing() const { return scramble_.is_running(); }
  bool is_timing() const { return timer_ && timer_->is_active(); }
  /// The solve under way, or the last one until the cube is next changed.
  const std::optional<play::SolveTimer>& timer() const { return timer_; }
  /// Why the time does not count; empty if it does.
  std::string_view void_reason() const { return tr(void_reason_.value_or(Message{})); }
  /// The solve just finished, as it is kept. Null if there is none.
  const play::Solve* last_solve() const;
  /// Whether the solve just finished beat all the earlier ones.
  bool is_new_best() const { return is_new_best_; }

  void start_replay(const play::Solve& solve);
  const std::optional<Replay>& replay() const { return replay_; }
  play::Milliseconds replay_time() const;
  /// The solve whose replay has ended, until the cube is next changed.
  const std::optional<play::Solve>& replayed() const { return replayed_; }

  ResultLog& results() { return results_; }
  /// For the puzzle on show.
  const SessionResults& shown_results() const { return results_.of(workspace().view.puzzle); }

  bool on_key(const KeyPress& press) override;
  bool on_action(Action action) override;
  std::string turn_refusal() const override;
  std::string name_of(const JumpLabel& jump) const override;
  void on_change(const Change& change) override;
  /// Gives a solve up.
  void stop() override;
  Pace update() override;

  std::string_view saved_name() const override { return "practice"; }
  void save(storage::Json& data) const override;
  void restore(const storage::Json& data) override;

 private:
  void begin_timing(const Moves& scramble);
  void time_change(const Change& change);
  void check_fair_play(Origin origin = kByHand, bool was_turned = true);
  void record();
  const Feature* page_on_show() const { return shows_a_page(feature_) ? feature_.page() : nullptr; }
  void pause_or_go_on();
  void keep_replaying();

  const Feature& feature_;
  ResultLog results_{workspace().environment.data_folder / storage::kResultsFile};
  std::optional<play::SolveTimer> timer_;
  std::optional<Message> void_reason_;
  bool is_new_best_ = false;
  std::uint64_t last_id_ = 0;
  // As it was when the solve began, and the place in the history at its last turn.
  geometry::Puzzle puzzle_ = geometry::Puzzle::Cube;
  std::size_t position_ = 0;
  std::optional<Replay> replay_;
  std::optional<play::Solve> replayed_;
  Job<Moves> scramble_;
};

}  // namespace rubik::app
