#pragma once

#include <cstdint>
#include <optional>

#include "group/points.h"
#include "session/job.h"
#include "session/workspace.h"

namespace rubik::app {

inline constexpr Origin kByLab{"lab"};

/// Plays an element on the cube: once, or again and again until the cube is back.
class LabPlayer {
 public:
  /// How often in a row the element has been played, of the `order` times that bring the cube back.
  struct Count {
    std::uint64_t done = 0;
    std::uint64_t order = 1;
  };

  explicit LabPlayer(Workspace& workspace) : workspace_(workspace) {}

  /// Both take a reachable element. Playing the same one again goes on counting.
  void apply(const group::Element& element);
  /// `slowly` starts at a pace at which the eye can follow one sticker.
  void repeat(const group::Element& element, bool slowly);
  void pause();
  /// Forgets the count too.
  void reset();
  void update();

  bool is_playing() const { return count_ && count_->done < goal_; }
  bool is_repeating() const { return is_playing() && repeating_; }
  const std::optional<Count>& count() const { return count_; }

 private:
  void set_element(const group::Element& element);

  Workspace& workspace_;
  group::Points element_ = group::kFixedPoints;
  /// Empty while the solver looks for them.
  std::optional<Moves> turns_;
  Job<Moves> search_;
  std::optional<Count> count_;
  std::uint64_t goal_ = 0;
  bool repeating_ = false;
  double first_turn_seconds_ = 0;
  /// When the next round starts, and how long the last took; rounds get quicker.
  double due_ = 0;
  std::optional<double> round_seconds_;
};

}  // namespace rubik::app
