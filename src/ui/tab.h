#pragma once

#include <memory>

#include "control/controller.h"
#include "ui/host.h"
#include "ui/kit/file_picker.h"
#include "ui/kit/kit.h"
#include "ui/kit/stage_painter.h"

namespace rubik::ui {

/// What every part of the interface can use.
struct Context {
  control::Controller& controller;
  control::Workspace& workspace;
  Kit& kit;
  FilePicker& picker;
  const Host& host;
};

/// Stands beside whatever would seem wrong or dead while the cube has colours of its own.
inline constexpr std::string_view kOwnColoursRemark =
    "The cube that you entered has its own colours. Reset brings yours back.";

/// What a tab wants of the picture while it is shown.
struct StageNeeds {
  /// Logical pixels to keep clear of the cube, for captions.
  float top = 0;
  float bottom = 0;
  float left = 0;
  /// False where the panel shows a net of its own, or the picture is not of the cube in play.
  bool corner_net = true;
  bool turn_count = true;
  /// The row of turn keys under the panel; false where the tab shows them itself.
  bool key_strip = true;
  /// The names on the opened puzzle; false where the tab's own arrows and labels would cross them.
  bool part_names = true;
};

/// A page of the side panel. It owns its activities, and adds them to the controller when made.
class Tab {
 public:
  Tab() = default;
  Tab(const Tab&) = delete;
  Tab& operator=(const Tab&) = delete;
  virtual ~Tab() = default;

  /// The panel scrolls if this draws more than fits.
  virtual void draw_panel() = 0;
  /// Marks over the picture. Controls there need a Kit::region.
  virtual void draw_stage(StagePainter& /*painter*/) {}
  virtual StageNeeds needs() const { return {}; }
  /// For an action that no activity has used, such as Save or Copy, before its usual meaning.
  virtual bool perform(Action /*action*/) { return false; }
  /// Whether the action's key is to keep its meaning although a text field has the keyboard.
  virtual bool works_while_typing(Action /*action*/) const { return false; }
};

std::unique_ptr<Tab> make_play_tab(Context& context);
/// The second page of the Play tab.
std::unique_ptr<Tab> make_practice_page(Context& context);
std::unique_ptr<Tab> make_macro_tab(Context& context);
std::unique_ptr<Tab> make_solve_tab(Context& context);
std::unique_ptr<Tab> make_learn_tab(Context& context);
std::unique_ptr<Tab> make_inside_tab(Context& context);
std::unique_ptr<Tab> make_lab_tab(Context& context);

}  // namespace rubik::ui
