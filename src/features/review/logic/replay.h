#pragma once

#include <cstddef>

#include "review/attempt.h"
#include "session/session.h"

namespace rubik::app {

inline constexpr Origin kByReview{"review"};

/// Plays turns on the cube, at their own pace if they have times. Its owner puts the cube where it
/// starts, and drops it if anything else changes the cube.
class ReviewReplay {
 public:
  ReviewReplay(Session& session, const Settings& settings, review::Attempt line, std::size_t made);

  const review::Attempt& line() const { return line_; }
  /// How many of the moves are on the cube.
  std::size_t made() const { return made_; }
  bool is_at_end() const { return made_ == line_.moves.size(); }
  bool is_playing() const { return is_playing_; }
  /// For a timed line.
  play::Milliseconds clock() const;

  /// The cube first stands still for `lead_in` seconds.
  void play(double now, double lead_in = 0);
  void pause() { is_playing_ = false; }
  void step();
  void step_back();
  void update(double now);

 private:
  /// In seconds: when the last of so many moves is made.
  double time_of(std::size_t count) const;

  Session& session_;
  review::Attempt line_;
  double untimed_pace_;
  std::size_t first_;
  std::size_t made_;
  double clock_;
  /// Until when the clock has been run.
  double ticked_at_ = 0;
  bool is_playing_ = false;
};

}  // namespace rubik::app
