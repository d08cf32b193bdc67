// What a series of timed solves, oldest first, adds up to.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rubik/play/timer.h"

namespace rubik::play {

struct Average {
  /// Rounded to hundredths of a second; empty for a DNF.
  std::optional<Milliseconds> time;

  friend bool operator==(Average, Average) = default;
};

/// Of the last `count` solves, at least 3, without the best and the worst. One DNF is the worst,
/// and two make the average a DNF. Empty if there are too few solves.
std::optional<Average> average_of(std::span<const Solve> solves, std::size_t count);

struct AverageSeries {
  /// The average as it stood after each solve.
  std::vector<std::optional<Average>> after_each;
  std::optional<Milliseconds> best;

  std::optional<Average> latest() const {
    return after_each.empty() ? std::nullopt : after_each.back();
  }
};

struct Statistics {
  std::optional<Milliseconds> best;
  AverageSeries of_5;
  AverageSeries of_12;
};

Statistics statistics_of(std::span<const Solve> solves);

/// RFC 4180, with a heading row. Times are in seconds and dates in UTC. Cubes and mirror blocks
/// each have their own averages.
std::string to_csv(std::span<const Solve> solves);

/// Such as "2025-03-09 14:05:00", in UTC.
std::string format_date(std::int64_t seconds_since_1970);

}  // namespace rubik::play
