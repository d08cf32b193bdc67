#pragma once

#include <optional>

#include "features/learn/logic/highlights.h"
#include "features/learn/logic/lesson_trail.h"
#include "session/activity.h"
#include "tutor/methods/methods.h"

namespace rubik::app {

enum class LessonMode : std::uint8_t { Watch, Try };

/// Each level shows all that the ones before it do.
enum class Help : std::uint8_t { None, Piece, Sequence, NextTurn };

struct RotationKey {
  std::string_view chord;
  std::string_view legend;
  Move move;
};

/// The colour and face keys cannot turn the whole cube, and a learner must do that all the time.
inline constexpr std::array<RotationKey, 6> kRotationKeys{{{"Left", "←", {Layer::Y, 1}},
                                                           {"Right", "→", {Layer::Y, -1}},
                                                           {"Up", "↑", {Layer::X, 1}},
                                                           {"Down", "↓", {Layer::X, -1}},
                                                           {"Shift+Right", "→", {Layer::Z, 1}},
                                                           {"Shift+Left", "←", {Layer::Z, -1}}}};

/// The Learn tab.
class Teacher final : public Activity {
 public:
  /// It follows the changes that are made to `algorithms`.
  Teacher(const Feature& tab, const tutor::cfop::Algorithms& algorithms)
      : Activity(tab), learn_tab_(tab), algorithms_(algorithms) {}

  std::span<const std::shared_ptr<const tutor::Method>> methods() const { return methods_; }
  std::size_t method_number() const { return method_number_; }
  const tutor::Method& method() const { return *methods_[method_number_]; }
  /// It ends the lesson.
  void set_method(std::size_t number);

  /// From the cube as it is, or from a random position if that is solved.
  void start(LessonMode mode);
  void start_afresh();
  void start_drill(std::size_t stage);
  /// The lesson goes on to the later stages.
  void leave_drill() { drill_.reset(); }
  void end();

  bool is_teaching() const { return trail_.has_value(); }
  /// As far as the picture has shown it. There must be a lesson.
  const LessonTrail::Moment& moment() const { return trail_->shown(); }
  const tutor::Follower& lesson() const { return moment().lesson; }
  tutor::Wording wording() const;
  std::optional<std::size_t> drill() const { return drill_; }
  /// The cube is solved, or the drill is done.
  bool is_finished() const { return finishes(lesson()); }

  LessonMode mode() const { return mode_; }
  void set_mode(LessonMode mode);

  // Watching.
  bool is_playing() const { return next_turn_time_.has_value(); }
  bool pauses_after_step = true;
  bool can_go_back() const { return trail_ && trail_->turns_made() > 0; }

  // Trying.
  Help help() const { return help_in(lesson()); }
  /// With what every step starts; a hint raises it for that step alone.
  Help usual_help() const { return usual_help_; }
  void set_usual_help(Help help);
  /// Accepts broken work as it is, and plans again from there.
  void go_on_from_here() { follow_from_here(lesson().base()); }

  /// Empty if the learner is to find it.
  std::optional<Move> turn_to_show() const;

  bool on_key(const KeyPress& press) override;
  bool on_action(Action action) override;
  /// The whole of the present step.
  std::optional<Clip> clip() const override;
  void on_hide() override { stop(); }
  bool is_helping() const override { return is_teaching() && is_in_sight(); }
  std::string name_of(const JumpLabel& jump) const override;
  void on_change(const Change& change) override;
  void stop() override { next_turn_time_.reset(); }
  Pace update() override;
  void decorate(geometry::Scene& scene) const override;

  std::string_view saved_name() const override { return "learn"; }
  void save(storage::Json& data) const override;
  void restore(const storage::Json& data) override;

 private:
  /// When any of this changes, the camera is aimed again.
  struct CameraSubject {
    std::optional<Cube> step_start;
    Rotation frame;
    std::vector<Cell> pieces;
    Help help = Help::None;

    friend bool operator==(const CameraSubject&, const CameraSubject&) = default;
  };

  /// Not while another page of the tab is shown.
  bool is_in_sight() const { return is_shown() && learn_tab_.page() == nullptr; }
  Help help_in(const tutor::Follower& lesson) const;
  void take_up_new_algorithms();
  bool finishes(const tutor::Follower& lesson) const;
  void follow_from_here(Face base);
  void follow_new_cube();
  void take_cube_back();
  void make_next_turn();
  void keep_playing();
  void aim_camera();

  const Feature& learn_tab_;
  const tutor::cfop::Algorithms& algorithms_;
  /// Those with which the methods were made.
  tutor::cfop::Algorithms taught_algorithms_;
  std::vector<std::shared_ptr<const tutor::Method>> methods_ = tutor::methods();
  std::size_t method_number_ = 0;
  Random random_{workspace().seeds.next()};
  std::optional<LessonTrail> trail_;
  /// Something else changed the cube; the lesson starts again when it is next seen.
  bool lost_trail_ = false;
  /// Another page of the tab is using the cube, and the lesson waits in the history.
  bool is_set_aside_ = false;
  std::optional<std::size_t> drill_;
  LessonMode mode_ = LessonMode::Watch;

  std::optional<double> next_turn_time_;

  Help usual_help_ = Help::Piece;
  Help asked_help_ = Help::None;

  std::optional<CameraSubject> aimed_at_;
  /// A finished bottom is admired until then.
  std::optional<double> admire_until_;
  PieceLooks looks_{};
  double faded_at_ = 0;
};

}  // namespace rubik::app
