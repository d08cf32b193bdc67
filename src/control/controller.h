#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "control/algorithm_box.h"
#include "control/gestures.h"
#include "control/macro_draft.h"
#include "control/macro_player.h"
#include "control/play_files.h"
#include "control/scrambler.h"

namespace rubik::control {

/// Sends the user's input to the activities and the cube, and says what to draw.
///
/// A frame is advance(), the frame's input, update(), then scene().
class Controller {
 public:
  Controller();

  Workspace& workspace() { return workspace_; }
  const Workspace& workspace() const { return workspace_; }
  MacroPlayer& macro() { return macro_; }
  MacroDraft& draft() { return draft_; }
  AlgorithmBox& algorithm() { return algorithm_; }
  PlayFiles& files() { return files_; }
  Scrambler& scrambler() { return scrambler_; }

  /// `activity` must live for as long as the controller is used.
  void add(Activity& activity) { activities_.push_back(&activity); }
  std::span<Activity* const> activities() const { return activities_; }

  void advance(double now);
  Pace update();

  /// Returns the action of a key that needs the interface, such as Open.
  std::optional<Action> press(const KeyPress& press);
  /// Whether it could be done without the interface.
  bool perform(Action action);
  /// Turns as a key would, unless an activity refuses.
  void turn(Move move);
  /// Why the user may not turn the cube now, or empty.
  std::string turn_refusal() const;
  void point(const PointerEvent& event);
  void paste(std::string text);
  void open(const std::filesystem::path& path);
  void show(TabId tab);

  void set_viewport(const geometry::Viewport& viewport) { viewport_ = viewport; }
  geometry::Scene scene() const;
  /// Whether a drag that began on the picture is under way.
  bool has_pointer() const { return gestures_.is_active() || pointer_holder_ != nullptr; }
  /// Seconds since the picture showed a turn that solved the cube, for a short while after it.
  std::optional<double> solved_moment() const;

 private:
  template <typename Offer>
  Activity* offer_to_shown(Offer offer);
  void on_change(const Change& change);

  Workspace workspace_;
  std::vector<Activity*> activities_;
  MacroPlayer macro_{workspace_};
  MacroDraft draft_{workspace_, macro_};
  AlgorithmBox algorithm_{workspace_};
  PlayFiles files_{workspace_, activities_};
  Scrambler scrambler_{workspace_};
  Gestures gestures_{workspace_};
  Activity* pointer_holder_ = nullptr;
  geometry::Viewport viewport_;
  std::optional<double> solved_time_;
  bool notice_expired_ = false;
};

inline constexpr double kSolvedMomentSeconds = 1.4;

}  // namespace rubik::control
