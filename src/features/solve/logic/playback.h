#pragma once

#include <optional>

#include "rubik/play/animation.h"
#include "session/activity.h"

namespace rubik::app {

/// Shows turns on a cube of its own, so that the one in play and its history are not touched.
class Playback {
 public:
  /// It starts to play after a moment.
  Playback(const Workspace& workspace, const Cube& start, Moves moves);

  const Moves& moves() const { return moves_; }
  /// How many of them are made.
  std::size_t step() const { return step_; }
  bool is_playing() const { return next_turn_time_.has_value(); }
  play::Picture picture() const { return animation_.picture(cube_); }

  /// These two pause it.
  void next();
  void back();
  /// From the end, it starts again.
  void toggle_play();
  void pause() { next_turn_time_.reset(); }
  Pace update();

 private:
  void show(Move move);

  const Workspace& workspace_;
  Cube cube_;
  Moves moves_;
  std::size_t step_ = 0;
  std::optional<double> next_turn_time_;
  play::Animation animation_;
  double shown_until_;
};

}  // namespace rubik::app
