#include "cli/solving/workshop.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <mutex>

namespace rubik::cli {
namespace {

/// A signal's handler may touch nothing else.
std::atomic<bool> was_interrupted = false;

void on_interrupt(int signal) {
  was_interrupted = true;
  // A second Ctrl+C ends the program.
  std::signal(signal, SIG_DFL);
}

void pass_on_interruption(const std::stop_token& quit, const std::stop_source& interruption) {
  std::mutex mutex;
  std::unique_lock lock{mutex};
  std::condition_variable_any never_notified;
  while (!quit.stop_requested() && !was_interrupted) {
    never_notified.wait_for(lock, quit, std::chrono::milliseconds{20}, [] { return false; });
  }
  if (was_interrupted) std::stop_source{interruption}.request_stop();
}

}  // namespace

Workshop::Workshop(Console& console, unsigned threads)
    : console_(console),
      threads_(threads != 0 ? threads : std::max(1U, std::thread::hardware_concurrency())),
      solvers_(storage::Solvers::default_folder(),
               [&console](const std::string& trouble) { console.warn(trouble); }),
      listener_(pass_on_interruption, interruption_) {
  // A shell starts background commands deaf to Ctrl+C, and they are to stay so.
  if (std::signal(SIGINT, on_interrupt) == SIG_IGN) std::signal(SIGINT, SIG_IGN);
}

Workshop::~Workshop() {
  if (std::signal(SIGINT, SIG_DFL) == SIG_IGN) std::signal(SIGINT, SIG_IGN);
}

void Workshop::prepare_for(std::size_t positions) {
  constexpr std::size_t kWorthLoading = 30;
  constexpr std::size_t kWorthBuilding = 500;
  if (positions < kWorthLoading) return;
  table(solver::TableId::TwoPhase,
        positions < kWorthBuilding ? solver::Effort::Load : solver::Effort::Build,
        {.stop = stop()});
}

std::optional<std::string> Workshop::build(solver::TableId id) {
  return solvers_.build(id, shown(id, {.stop = stop()}));
}

std::shared_ptr<const solver::Table> Workshop::table(solver::TableId id, solver::Effort effort,
                                                     const solver::TableJob& job) {
  return solvers_.table(id, effort, effort == solver::Effort::Build ? shown(id, job) : job);
}

solver::TableJob Workshop::shown(solver::TableId id, const solver::TableJob& job) {
  return {threads_, job.stop, [this, id, pass_on = job.on_progress](double fraction) {
            if (pass_on) pass_on(fraction);
            const storage::TableStatus status = solvers_.status(id);
            if (status.state != storage::TableState::Building) return;
            console_.progress(fmt::format("building the {} table ({}, about {})", status.info.name,
                                          size_in_words(status.info.bytes),
                                          time_in_words(status.info.build_seconds)),
                              status.fraction);
          }};
}

std::string size_in_words(std::uint64_t bytes) {
  return fmt::format("{:.0f} MB", static_cast<double>(bytes) / 1e6);
}

std::string time_in_words(double seconds) {
  constexpr double kMinute = 60;
  constexpr double kHour = 60 * kMinute;
  constexpr double kDay = 24 * kHour;
  if (seconds < 2 * kMinute) return fmt::format("{:.0f} s", std::max(seconds, 1.0));
  if (seconds < 2 * kHour) return fmt::format("{:.0f} min", seconds / kMinute);
  if (seconds < 2 * kDay) return fmt::format("{:.0f} h", seconds / kHour);
  return fmt::format("{:.0f} days", seconds / kDay);
}

}  // namespace rubik::cli
