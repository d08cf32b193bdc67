// A session's averages, by the rules of csTimer.
#pragma once

#include <array>
#include <string_view>

#include "rubik/play/statistics.h"

namespace rubik::play {

struct AverageKind {
  /// As cubers write it in every language, and its key in JSON.
  std::string_view name;
  std::size_t length;
  /// From each end. With more DNFs than this, the average is a DNF.
  std::size_t dropped;
};

inline constexpr std::array<AverageKind, 6> kAverageKinds{{{"single", 1, 0},
                                                           {"mo3", 3, 0},
                                                           {"ao5", 5, 1},
                                                           {"ao12", 12, 1},
                                                           {"ao50", 50, 3},
                                                           {"ao100", 100, 5}}};
// Places in kAverageKinds.
inline constexpr std::size_t kSingle = 0;
inline constexpr std::size_t kAo5 = 2;
inline constexpr std::size_t kAo12 = 3;
inline constexpr std::size_t kAo100 = 5;

/// Every kind of average, as it stood after each solve. One is empty where there are too few
/// solves.
class Averages {
 public:
  Averages() = default;
  explicit Averages(std::span<const Solve> solves) { update(solves); }

  /// Works out again only the averages that the solves changed since the last call take part in.
  void update(std::span<const Solve> solves);

  std::optional<Average> after(std::size_t kind, std::size_t solve) const;
  std::optional<Average> current(std::size_t kind) const;
  std::optional<Average> best(std::size_t kind) const;
  std::optional<Milliseconds> best_single() const { return best(kSingle).value_or(Average{}).time; }
  /// The first, if several are equal.
  std::size_t place_of_best_single() const { return best_places_[kSingle]; }

 private:
  /// For each kind, the average that starts at each solve.
  std::array<std::vector<Milliseconds>, kAverageKinds.size()> series_;
  std::array<std::size_t, kAverageKinds.size()> best_places_{};
};

}  // namespace rubik::play
