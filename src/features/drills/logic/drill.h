#pragma once

#include "features/drills/logic/dealer.h"
#include "features/drills/logic/notebook.h"

namespace rubik::app {

/// A lesson may have left the camera at the left or underneath.
inline void face_the_front(View& view) {
  view.fly_to({.yaw = 0.52F, .pitch = 0.6F, .zoom = view.destination().zoom});
}

inline constexpr Origin kByDrill{.name = "drill", .is_challenge = true};

/// Deals cases one after another, and times the recognition and the execution of each.
///
/// On screen, recognition ends at the first turn that is not a rotation. With a real cube it lasts
/// while Space is held, or from one tap to the next.
class Drill final : public Activity {
 public:
  enum class Phase : std::uint8_t { Scrambling, Ready, Looking, Turning };

  struct Outcome {
    const tutor::cfop::Case* which = nullptr;
    CaseTry result;
    /// False if it was given up, and so has no time.
    bool is_timed = true;
  };

  Drill(const Feature& page, Notebook& notebook)
      : Activity(page), page_(page), notebook_(notebook) {}

  /// It is not changed while a drill is on.
  DrillCube cube = DrillCube::OnScreen;
  /// On screen: each case has a cross of any colour.
  bool on_any_colour = false;

  /// `cases` must not be empty.
  void start(CaseList cases);
  void end();
  bool is_on() const { return dealer_.has_value(); }

  // A drill must be on for the rest.
  const CaseList& cases() const { return dealer_->cases(); }
  Phase phase() const { return phase_; }
  bool is_live() const { return phase_ == Phase::Looking || phase_ == Phase::Turning; }
  const tutor::cfop::Case& dealt() const { return *dealt_; }
  /// For a real cube.
  const Moves& scramble() const { return scramble_; }
  /// The two clocks as they stand, while it is live.
  CaseTry clocks() const { return try_until({workspace().now}); }
  /// On screen: the case in play has been counted as a miss, and may be finished at leisure.
  bool is_given_up() const { return is_live() && is_given_up_; }
  /// What solves the case on screen, once that has been asked for.
  const std::optional<Moves>& answer() const { return answer_; }
  /// How many turns of the answer have been made; empty once another has.
  std::optional<std::size_t> answer_followed() const;

  /// Of this drill, in order.
  const std::vector<Outcome>& outcomes() const { return outcomes_; }
  /// Whether the latest outcome is still on show, and can be marked or discarded.
  bool has_latest() const { return has_latest_; }
  void discard_latest();

  bool on_key(const KeyPress& press) override;
  bool on_action(Action action) override;
  bool on_pointer(const PointerEvent& /*event*/, const geometry::Scene& /*scene*/) override {
    return covers_cube();
  }
  void on_hide() override { interrupt(); }
  void on_key_edge(const KeyEdge& edge) override;
  bool holds_keyboard() const override { return is_stop_key_down_; }
  bool is_helping() const override { return is_in_sight() && answer_; }
  std::string name_of(const JumpLabel& jump) const override;
  void on_change(const Change& change) override;
  std::string turn_refusal() const override;
  Pace update() override;

  std::string_view saved_name() const override { return "drills"; }
  void save(storage::Json& data) const override;
  void restore(const storage::Json& data) override;

 private:
  struct Moment {
    double frame_time = 0;
    /// The key that made it, whose own stamp is the better time.
    std::optional<KeyEdge> key;

    play::Milliseconds since(const Moment& earlier) const;
  };

  /// With the key that has just gone down, if one has.
  Moment this_moment() const;
  bool is_in_sight() const { return is_on() && page_.is_shown(); }
  bool covers_cube() const { return is_in_sight() && cube == DrillCube::Real; }
  void deal();
  /// What Space does.
  void go_on(const Moment& time);
  void begin_looking(const Moment& time);
  void begin_turning(const Moment& time);
  void finish(const Moment& time);
  void miss(bool shows_answer);
  void make_turn_of_answer();
  void toggle_miss();
  /// The try under way is dropped, and counts for nothing.
  void interrupt();
  void record(const CaseTry& result, bool is_timed);
  CaseTry try_until(const Moment& time) const;
  bool is_solved_on_screen() const;

  const Feature& page_;
  Notebook& notebook_;
  Random random_{0};
  std::optional<Dealer> dealer_;
  Phase phase_ = Phase::Ready;
  const tutor::cfop::Case* dealt_ = nullptr;
  Cube position_;
  /// Of `position_` in the history.
  std::size_t first_step_ = 0;
  Moves scramble_;
  Moment looked_at_;
  Moment turned_at_;
  Moment last_key_down_;
  bool is_stop_key_down_ = false;
  bool is_given_up_ = false;
  std::optional<Moves> answer_;
  std::vector<Outcome> outcomes_;
  bool has_latest_ = false;
  Job<Moves> scrambling_;
};

}  // namespace rubik::app
