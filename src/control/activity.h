#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "control/input.h"
#include "control/workspace.h"
#include "rubik/geometry/picking.h"
#include "rubik/geometry/scene.h"

namespace rubik::control {

/// How soon the next frame is needed.
enum class Pace : std::uint8_t {
  /// Not until the user does something.
  Rest,
  /// About 15 times a second: for a clock, a progress bar, or a job to poll.
  Slow,
  Smooth,
};

/// The logic behind a tab, or behind a part of one. It has no ImGui in it, so tests drive it
/// directly. A function that returns true has used the input, and nothing else sees it.
class Activity {
 public:
  Activity(Workspace& workspace, TabId tab) : workspace_(workspace), tab_(tab) {}
  Activity(const Activity&) = delete;
  Activity& operator=(const Activity&) = delete;
  virtual ~Activity() = default;

  TabId tab() const { return tab_; }
  bool is_shown() const { return workspace_.tab == tab_; }

  // Only while its tab is shown, before the usual meaning.
  virtual bool on_key(const KeyPress& /*press*/) { return false; }
  virtual bool on_action(Action /*action*/) { return false; }
  /// Sees every event over the picture. Using a press also takes the drag that follows it.
  virtual bool on_pointer(const PointerEvent& /*event*/, const geometry::Scene& /*scene*/) {
    return false;
  }
  /// A left press and release in one place; `hit` is empty on the background.
  virtual void on_click(const std::optional<geometry::Hit>& /*hit*/) {}
  virtual bool on_paste(std::string_view /*text*/) { return false; }
  virtual bool on_file(const std::filesystem::path& /*path*/) { return false; }

  // Whichever tab is shown.
  virtual void on_show() {}
  virtual void on_hide() {}
  /// Must not change the cube; leave that for update().
  virtual void on_change(const Change& /*change*/) {}
  /// Esc.
  virtual void stop() {}
  /// Why keys and drags may not turn the cube now, or empty. Drags then orbit.
  virtual std::string turn_refusal() const { return {}; }
  /// Called for every frame, and a few times a second at rest, when nothing is drawn unless an
  /// activity asks for it.
  virtual Pace update() { return Pace::Rest; }
  virtual void decorate(geometry::Scene& /*scene*/) const {}

  // What is kept between runs, under `saved_name()` unless that is empty. save() is called
  // whenever something may have changed. restore() throws if the data are damaged.
  virtual std::string_view saved_name() const { return {}; }
  virtual void save(storage::Json& /*data*/) const {}
  virtual void restore(const storage::Json& /*data*/) {}
  /// Adds the user's work in what another run has saved, and keeps all that is here.
  virtual void take_over(const storage::Json& /*data*/) {}

 protected:
  Workspace& workspace() const { return workspace_; }

 private:
  Workspace& workspace_;
  TabId tab_;
};

}  // namespace rubik::control
