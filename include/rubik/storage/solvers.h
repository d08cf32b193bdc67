#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "rubik/solver/find.h"
#include "rubik/solver/scramble.h"
#include "rubik/solver/solve.h"

namespace rubik::storage {

enum class TableState : std::uint8_t { Missing, OnDisk, Loading, Building, InMemory };

struct TableStatus {
  solver::TableInfo info;
  TableState state = TableState::Missing;
  /// From 0 to 1, while loading or building.
  double fraction = 0;

  bool is_built() const { return state != TableState::Missing && state != TableState::Building; }
};

/// The solvers with their tables, which it loads, builds, stores and shares as searches need them.
/// A program needs one. Any thread may call any member at any time; all but status() and warm_up()
/// can take long, and belong off the window's thread. Trouble with the cache costs time only.
class Solvers final : public solver::TableSource {
 public:
  /// Is told in plain words, on any thread, of trouble that a search has worked round.
  using Notes = std::function<void(const std::string&)>;

  /// Keeps the tables in `folder`, which need not exist, or in memory alone if that is empty.
  /// Returns at once, and touches no disk.
  explicit Solvers(std::filesystem::path folder = {}, const Notes& notes = {});
  /// Cancels what warm_up() started.
  ~Solvers() override;
  Solvers(const Solvers&) = delete;
  Solvers& operator=(const Solvers&) = delete;

  /// Inside the user's cache folder.
  static std::filesystem::path default_folder();
  const std::filesystem::path& folder() const;
  /// Starts afresh with another folder. No other thread may be using the solvers.
  void keep_tables_in(std::filesystem::path folder, const Notes& notes = {});

  /// See rubik/solver/solve.h and rubik/solver/scramble.h.
  solver::Answer solve(const Permutation& position, const solver::Request& request = {}) {
    return solver::solve(position, *this, request);
  }
  solver::Answer improve(const Permutation& position, const solver::Request& request = {}) {
    return solver::improve(position, *this, request);
  }
  solver::Answer shortest(const Permutation& position, const solver::Request& request = {}) {
    return solver::shortest(position, *this, request);
  }
  Moves scramble(Random& random) { return solver::scramble(random, *this); }
  /// See rubik/solver/find.h. Its slow tables are kept in the folder too.
  solver::Findings find(const solver::Question& question, const solver::FindRequest& request);
  /// See Finder::release(). It returns at once.
  void release_finder();

  /// Starts to load or build the two-phase table in the background, once.
  void warm_up();

  TableStatus status(solver::TableId id) const;
  /// Whether enough memory is free to load or build it now.
  static bool has_room_for(solver::TableId id);

  /// Makes sure that a sound copy of the table is on disk. Returns what went wrong, in plain
  /// words; being stopped is not an error.
  std::optional<std::string> build(solver::TableId id, const solver::TableJob& job = {});

  /// Frees the table's memory, once the searches that use it end.
  void release(solver::TableId id);

  /// Removes every table from disk and, once the searches that use it end, from memory. Returns
  /// what went wrong.
  std::optional<std::string> clear();

  std::shared_ptr<const solver::Table> table(solver::TableId id, solver::Effort effort,
                                             const solver::TableJob& job) override;
  bool knows_huge_tables() const override { return true; }

 private:
  struct TableCache;
  std::unique_ptr<TableCache> cache_;
};

}  // namespace rubik::storage
