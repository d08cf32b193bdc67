#pragma once

#include <chrono>
#include <cstdint>
#include <memory>

namespace rubik::platform {

/// When keys went down and up. GLFW drops the window system's time stamps, and its callbacks come
/// late after a slow frame.
///
/// This base gives the time of the callback, which suits a system that offers no better.
class KeyClock {
 public:
  KeyClock() = default;
  KeyClock(const KeyClock&) = delete;
  KeyClock& operator=(const KeyClock&) = delete;
  virtual ~KeyClock() = default;

  /// In milliseconds on a steady clock. Call it from GLFW's callback, for each event but a repeat.
  virtual std::int64_t time_of(int /*scancode*/, bool /*pressed*/) { return now(); }
  /// Call it when GLFW has delivered its events.
  virtual void forget_delivered() {}

 protected:
  static std::int64_t now() {
    return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds{1};
  }
};

/// There may be one at a time, between GLFW's start and its end.
std::unique_ptr<KeyClock> make_key_clock();

}  // namespace rubik::platform
