#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "control/activity.h"
#include "control/job.h"

namespace rubik::control {

/// Digits, with any spaces round them.
std::optional<std::uint64_t> seed_from_text(std::string_view text);

/// Puts the cube in a position drawn uniformly from all positions, as one step of the history.
class Scrambler final : public Activity {
 public:
  struct Scramble {
    std::uint64_t seed = 0;
    Moves moves;
  };

  explicit Scrambler(Workspace& workspace) : Activity(workspace, TabId::Play) {}

  /// Without a seed, a fresh one is used.
  void scramble(std::optional<std::uint64_t> seed = {});
  /// The scramble that led to the cube on screen, until that changes.
  const std::optional<Scramble>& last() const { return last_; }

  void on_change(const Change& change) override;
  void stop() override { finding_.cancel(); }
  Pace update() override;

 private:
  std::optional<Scramble> last_;
  Job<Scramble> finding_;
};

}  // namespace rubik::control
