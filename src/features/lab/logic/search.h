#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>
#include <stop_token>

#include "rubik/group/calculator.h"
#include "rubik/storage/solvers.h"

namespace rubik::app {

/// Serves one calculation's searches on its thread, while the window watches.
class LabSearch {
 public:
  struct Status {
    std::optional<solver::Progress> progress;
    /// Of a search or a count in a group's generators.
    std::optional<group::WorkProgress> work;
    /// That search is making a table.
    bool is_preparing = false;
    /// The search waits for permission to build this table.
    std::optional<solver::TableInfo> wanted_table;
  };

  explicit LabSearch(storage::Solvers& solvers) : solvers_(solvers) {}

  group::SearchResult run(const Permutation& position, group::SearchGoal goal,
                          const std::stop_token& stop);
  group::TurnsFound find(const group::TurnsWanted& wanted, const std::stop_token& stop);
  /// Empty when the work is over.
  void report(std::optional<group::WorkProgress> work);

  Status status() const;
  void allow_table();

 private:
  /// False if stopped instead.
  bool wait_for_permission(const solver::TableInfo& table, const std::stop_token& stop);

  storage::Solvers& solvers_;
  mutable std::mutex mutex_;
  std::condition_variable_any permission_given_;
  Status status_;
};

}  // namespace rubik::app
