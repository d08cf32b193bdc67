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
class SearchContext final : public solver::TableSource {
 public:
  /// Tables are built with `threads` threads, or else with every core.
  explicit SearchContext(Console& console, std::optional<std::uint64_t> threads = {});
  ~SearchContext() override;

  storage::Solvers& solvers() { return solvers_; }
  unsigned threads() const { return threads_; }
  std::stop_token stop() const { return interruption_.get_token(); }

  /// Gets the two-phase table if it repays its time over this many positions.
  void prepare_for(std::size_t positions);
  /// As Solvers::build().
  std::optional<std::string> build(solver::TableId id);

  std::shared_ptr<const solver::Table> table(solver::TableId id, solver::Effort effort,
                                             const solver::TableJob& job) override;
  bool knows_huge_tables() const override { return true; }

 private:
  solver::TableJob with_progress(solver::TableId id, const solver::TableJob& job);

  Console& console_;
  unsigned threads_;
  storage::Solvers solvers_;
  std::stop_source interruption_;
  std::jthread listener_;
};

}  // namespace rubik::cli
