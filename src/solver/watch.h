#pragma once

#include <algorithm>
#include <chrono>
#include <limits>
#include <optional>
#include <stop_token>
#include <utility>

namespace rubik::solver {

inline constexpr double kSecondsBetweenReports = 0.1;

/// Tells a search when to give up. Any thread may ask.
class Watch {
 public:
  /// One that never expires.
  Watch() = default;
  Watch(std::stop_token stop, std::optional<double> seconds)
      : stop_(std::move(stop)), deadline_(seconds ? now() + *seconds : kNever) {}

  /// Seconds since some fixed moment.
  static double now() {
    const auto time = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double>{time}.count();
  }

  bool cancelled() const { return stop_.stop_requested(); }
  bool expired() const { return cancelled() || (deadline_ != kNever && now() >= deadline_); }
  double seconds_left() const { return deadline_ - now(); }

  /// One that also expires after `seconds`.
  Watch within(double seconds) const { return {stop_, std::min(seconds, seconds_left())}; }

 private:
  static constexpr double kNever = std::numeric_limits<double>::infinity();

  std::stop_token stop_;
  double deadline_ = kNever;
};

}  // namespace rubik::solver
