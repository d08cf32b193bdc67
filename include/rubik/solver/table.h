// The tables that are worth keeping between runs. Every search also works without them, slowly.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string_view>

#include "rubik/solver/metric.h"

namespace rubik::solver {

/// The first serves solve() and improve(); the others serve shortest() in one metric.
enum class TableId : std::uint8_t {
  TwoPhase,
  SmallHalfTurn,
  SmallQuarterTurn,
  DefaultHalfTurn,
  DefaultQuarterTurn,
  LargeHalfTurn,
  LargeQuarterTurn,
  HugeHalfTurn,
  HugeQuarterTurn,
};

/// All but the huge ones, which few machines have room for.
inline constexpr std::array kTableIds{TableId::TwoPhase,           TableId::SmallHalfTurn,
                                      TableId::SmallQuarterTurn,   TableId::DefaultHalfTurn,
                                      TableId::DefaultQuarterTurn, TableId::LargeHalfTurn,
                                      TableId::LargeQuarterTurn};
inline constexpr std::array kHugeTableIds{TableId::HugeHalfTurn, TableId::HugeQuarterTurn};

/// A small table takes a second and is built without asking.
enum class TableSize : std::uint8_t { Small, Default, Large, Huge };

constexpr std::size_t index(TableId id) { return static_cast<std::size_t>(id); }

constexpr TableId optimal_table(Metric metric, TableSize size = TableSize::Default) {
  return static_cast<TableId>(1 + 2 * static_cast<int>(size) + static_cast<int>(metric));
}

struct TableInfo {
  /// Such as "two-phase" or "htm-default".
  std::string_view name;
  /// Rises whenever the contents change.
  std::uint32_t version = 0;
  /// In memory and on disk alike.
  std::uint64_t bytes = 0;
  /// A rough time to build it with all the cores of this machine.
  double build_seconds = 0;
};

TableInfo info(TableId id);

/// A table's bytes, in huge pages where the system offers them.
class Table {
 public:
  /// All zero, to be filled from a stored copy. Throws std::bad_alloc.
  explicit Table(TableId id);

  TableId id() const { return id_; }
  std::span<std::byte> bytes() { return {memory_.get(), memory_.get_deleter().size}; }
  std::span<const std::byte> bytes() const { return {memory_.get(), memory_.get_deleter().size}; }

 private:
  struct Release {
    std::size_t size;
    void operator()(std::byte* memory) const;
  };

  TableId id_;
  std::unique_ptr<std::byte, Release> memory_;
};

/// How to run a long piece of work on a table.
struct TableJob {
  /// 0 for every core.
  unsigned threads = 0;
  std::stop_token stop;
  /// Called often, on the calling thread, with the share that is done.
  std::function<void(double)> on_progress;
};

/// Empty if stopped. Throws std::bad_alloc.
std::optional<Table> build_table(TableId id, const TableJob& job = {});

/// How far a TableSource may go to provide a table.
enum class Effort : std::uint8_t { InMemory, Load, Build };

/// Where searches get their tables. Several searches may ask at once.
class TableSource {
 public:
  virtual ~TableSource() = default;

  /// Null if the table cannot be had with that effort, or the job is stopped.
  virtual std::shared_ptr<const Table> table(TableId id, Effort effort, const TableJob& job) = 0;
  /// Unless it says so, it is asked for those of kTableIds alone.
  virtual bool knows_huge_tables() const { return false; }
};

/// The source that has none.
class NoTables final : public TableSource {
 public:
  std::shared_ptr<const Table> table(TableId /*id*/, Effort /*effort*/,
                                     const TableJob& /*job*/) override {
    return nullptr;
  }
};

}  // namespace rubik::solver
