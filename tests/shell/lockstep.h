#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <filesystem>
#include <thread>

#include "rubik/core/random.h"
#include "session/job.h"
#include "solver/shared/deadline.h"
#include "support/wait.h"

namespace rubik::test {

/// While it lasts, background work follows from the seed, whatever the machine and its load. Each
/// job runs to its end, on its own thread, as soon as it starts, but seems to be running for some
/// frames more. Searches measure time by their effort, and are stopped if they go on for long.
class Lockstep {
 public:
  /// The most frames for which a job seems to be running.
  static constexpr int kLongestDelay = 60;

  explicit Lockstep(std::uint64_t seed) : random_(seed) {
    solver::effort_clock = look_at_clock;
    app::job_pacer = [this](std::stop_source stop, const std::atomic<bool>& done) {
      return finish_job(stop, done);
    };
  }
  Lockstep(const Lockstep&) = delete;
  Lockstep& operator=(const Lockstep&) = delete;
  ~Lockstep() {
    solver::effort_clock = nullptr;
    app::job_pacer = nullptr;
  }

  /// Gives a time of its own to each macro under the current folder that has just been written. The
  /// system's times tell two writes apart only if they are some milliseconds apart.
  void date_new_macros() {
    namespace fs = std::filesystem;
    for (const fs::directory_entry& file : fs::recursive_directory_iterator{"."}) {
      if (file.path().extension() == ".txt" && file.last_write_time() > latest_write_) {
        fs::last_write_time(file, latest_write_ += std::chrono::seconds{1});
      }
    }
  }

 private:
  /// A search looks at the clock at even steps of its work.
  static constexpr double kSecondsALook = 0.04;
  /// Enough for solver::improve() to end by itself.
  static constexpr int kMostLooks = 300;

  static double look_at_clock() {
    thread_local int looks = 0;
    // The searches of the window's own thread, such as a lesson's cross, are brief.
    if (++looks == kMostLooks && std::this_thread::get_id() != window_thread_) {
      must_stop_ = true;
      wait_until("the search to be stopped", [] { return !must_stop_; });
    }
    return looks * kSecondsALook;
  }

  int finish_job(std::stop_source& stop, const std::atomic<bool>& done) {
    wait_until("a job to end", [&] {
      if (must_stop_) {
        stop.request_stop();
        must_stop_ = false;
      }
      return done.load();
    });
    date_new_macros();
    constexpr std::array kDelays{0, 1, 2, 5, 15};
    return stop.stop_requested() ? kLongestDelay : kDelays[random_.below(kDelays.size())];
  }

  static inline const std::thread::id window_thread_ = std::this_thread::get_id();
  static inline std::atomic<bool> must_stop_ = false;
  Random random_;
  std::filesystem::file_time_type latest_write_ =
      std::filesystem::file_time_type::clock::now() - std::chrono::years{1};
};

}  // namespace rubik::test
