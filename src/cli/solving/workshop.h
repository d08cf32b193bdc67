#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <thread>

#include "cli/console.h"
#include "rubik/storage/solvers.h"

namespace rubik::cli {

/// What the commands that search have in common: the user's table cache, whose work and troubles
/// show on the console, and Ctrl+C, which while this exists ends a search and not the program.
class Workshop final : public solver::TableSource {
 public:
  /// Tables are built with `threads` threads, or with every core for 0.
  Workshop(Console& console, unsigned threads);
  ~Workshop() override;

  storage::Solvers& solvers() { return solvers_; }
  unsigned threads() const { return threads_; }
  std::stop_token stop() const { return interruption_.get_token(); }

  /// Gets the two-phase table if it repays its time over this many positions.
  void prepare_for(std::size_t positions);
  /// As Solvers::build().
  std::optional<std::string> build(solver::TableId id);

  std::shared_ptr<const solver::Table> table(solver::TableId id, solver::Effort effort,
                                             const solver::TableJob& job) override;

 private:
  solver::TableJob shown(solver::TableId id, const solver::TableJob& job);

  Console& console_;
  unsigned threads_;
  storage::Solvers solvers_;
  std::stop_source interruption_;
  std::jthread listener_;
};

/// "315 MB"
std::string size_in_words(std::uint64_t bytes);
/// "40 s", "12 min", "3 h" or "5 days"
std::string time_in_words(double seconds);

}  // namespace rubik::cli
