#pragma once

#include "features/solve/logic/camera_activity.h"
#include "features/solve/logic/camera_for_lost.h"
#include "features/solve/logic/entry_activity.h"
#include "features/solve/logic/goal_activity.h"
#include "features/solve/logic/lost_activity.h"
#include "features/solve/logic/photo_activity.h"
#include "features/solve/logic/solve_activity.h"
#include "session/controller.h"

namespace rubik::app {

/// Entering a real cube, solving, following the solution, and finding algorithms.
struct SolveFeature final : Feature {
  explicit SolveFeature(Controller& owner) : Feature(owner, "Solve", tr_later("tab", "Solve")) {}
  std::unique_ptr<Panel> make_panel(Context& context) override;

  CameraFeed feed{controller().workspace().environment.cameras};
  // In the order in which they are offered the keys.
  GoalActivity goal_page{*this, finder};
  FinderActivity finder{*this, solving, entering, photos};
  CameraForLost lost_camera{*this, feed, lost};
  CameraActivity camera{*this, feed, photos};
  PhotoActivity photos{*this, entering, solving, lost};
  LostActivity lost{*this, solving, entering};
  EntryActivity entering{*this, solving};
  SolveActivity solving{*this};
};

}  // namespace rubik::app
