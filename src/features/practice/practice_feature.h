#pragma once

#include <functional>

#include "features/practice/logic/practice.h"
#include "features/practice/logic/short_puzzles.h"

namespace rubik::app {

/// Timed solves and short puzzles.
struct PracticeFeature final : Feature {
  explicit PracticeFeature(Feature& host) : Feature(host, tr_later("Practice")) {}
  std::unique_ptr<Panel> make_panel(Context& context) override;

  Practice practice{*this};
  ShortPuzzles puzzles{*this};
  /// Shows a review of a solve that has its turns.
  std::function<void(const play::Solve&)> review;
};

}  // namespace rubik::app
