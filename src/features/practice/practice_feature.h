#pragma once

#include <functional>

#include "features/practice/logic/practice.h"
#include "features/practice/logic/short_puzzles.h"
#include "features/practice/logic/timer_import.h"

namespace rubik::app {

struct PracticeFeature;

/// The page that times a real cube.
struct RealCubeFeature final : Feature {
  explicit RealCubeFeature(PracticeFeature& owner);
  std::unique_ptr<Panel> make_panel(Context& context) override;

  PracticeFeature& host;
  RealCube timer;
  TimerImport importer;
};

/// Timed solves and short puzzles.
struct PracticeFeature final : Feature {
  explicit PracticeFeature(Feature& host) : Feature(host, tr_later("Practice")) {}
  std::unique_ptr<Panel> make_panel(Context& context) override;

  Practice practice{*this};
  ShortPuzzles puzzles{*this};
  RealCubeFeature real_cube{*this};
  /// Shows a review of a solve that has its turns.
  std::function<void(const play::Solve&)> review;
};

inline RealCubeFeature::RealCubeFeature(PracticeFeature& owner)
    : Feature(owner, tr_later("Real cube")),
      host(owner),
      timer(*this, owner.practice.results()),
      importer(*this, owner.practice.results(), timer) {}

}  // namespace rubik::app
