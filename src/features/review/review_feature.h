#pragma once

#include <functional>

#include "features/review/logic/reviewer.h"

namespace rubik::app {

/// A solve's steps, and what cost it most.
struct ReviewFeature final : Feature {
  struct Drills {
    std::function<void(const review::Case&)> add;
    std::function<bool(const review::Case&)> has;
  };

  /// `open` is set to show a timed solve here.
  ReviewFeature(Feature& host, std::function<void(const play::Solve&)>& open,
                const tutor::cfop::Algorithms& algorithms, Drills to_drills)
      : Feature(host, tr_later("page", "Review")),
        reviewer(*this, recorder, algorithms),
        drills(std::move(to_drills)) {
    open = [this](const play::Solve& solve) {
      show();
      reviewer.open(solve);
    };
  }
  std::unique_ptr<Panel> make_panel(Context& context) override;

  SolveRecorder recorder{*this};
  Reviewer reviewer;
  Drills drills;
};

}  // namespace rubik::app
