#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "rubik/storage/solvers.h"

namespace rubik::storage {

/// With some to spare. It is tried if the system will not say how much is free.
inline bool table_fits(const solver::TableInfo& info, std::optional<std::uint64_t> free_memory) {
  return !free_memory || *free_memory >= info.bytes + info.bytes / 8;
}

/// One table's place in the cache, in memory and on disk. One thread at a time loads or builds it,
/// while others that want it wait and see the progress.
class TableSlot {
 public:
  TableSlot(std::filesystem::path folder, solver::TableId id, Solvers::Notes notes);

  TableStatus status() const;
  /// Trouble goes to the notes.
  std::shared_ptr<const solver::Table> get(solver::Effort effort, const solver::TableJob& job);
  /// As Solvers::build().
  std::optional<std::string> store(const solver::TableJob& job);
  void forget();

 private:
  class Lock;

  std::shared_ptr<const solver::Table> in_memory() const;
  /// These need the Lock, and return what went wrong.
  std::optional<std::string> fetch(solver::Effort effort, const solver::TableJob& job);
  std::optional<std::string> save();
  void load(const solver::TableJob& job);
  std::optional<std::string> build(const solver::TableJob& job);
  solver::TableJob begin(TableState activity, const solver::TableJob& job);
  void keep(solver::Table table);
  void note(const std::string& message) const;

  std::filesystem::path folder_;
  solver::TableId id_;
  solver::TableInfo info_;
  Solvers::Notes notes_;

  std::mutex work_mutex_;
  /// Guards the next two, and is held only for a moment.
  mutable std::mutex mutex_;
  std::optional<TableState> activity_;
  std::shared_ptr<const solver::Table> table_;
  std::atomic<double> fraction_ = 0;
  /// So that a batch of searches does not repeat a failure, nor its note.
  std::atomic<bool> damaged_ = false;
  std::atomic<bool> has_failed_ = false;
};

}  // namespace rubik::storage
