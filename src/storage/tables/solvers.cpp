#include "rubik/storage/solvers.h"

#include <deque>
#include <mutex>
#include <thread>

#include "platform/memory.h"
#include "rubik/storage/paths.h"
#include "storage/tables/finder_files.h"
#include "storage/tables/table_file.h"
#include "storage/tables/table_slot.h"

namespace rubik::storage {

struct Solvers::TableCache {
  TableCache(Solvers& solvers, std::filesystem::path path, const Notes& notes)
      : folder(std::move(path)),
        finder_files(folder, notes),
        finder(solvers, folder.empty() ? nullptr : &finder_files) {}

  std::filesystem::path folder;
  FinderFiles finder_files;
  solver::Finder finder;
  /// Indexed by TableId.
  std::deque<TableSlot> slots;
  std::once_flag warmed;
  /// Last, so that it has ended before the slots go.
  std::jthread warmer;
};

Solvers::Solvers(std::filesystem::path folder, const Notes& notes) {
  keep_tables_in(std::move(folder), notes);
}

void Solvers::keep_tables_in(std::filesystem::path folder, const Notes& notes) {
  cache_ = std::make_unique<TableCache>(*this, std::move(folder), notes);
  for (const solver::TableId id : solver::kTableIds) {
    cache_->slots.emplace_back(cache_->folder, id, notes);
  }
  for (const solver::TableId id : solver::kHugeTableIds) {
    cache_->slots.emplace_back(cache_->folder, id, notes);
  }
}

Solvers::~Solvers() = default;

std::filesystem::path Solvers::default_folder() { return cache_folder() / "tables"; }

const std::filesystem::path& Solvers::folder() const { return cache_->folder; }

solver::Findings Solvers::find(const solver::Question& question,
                               const solver::FindRequest& request) {
  return cache_->finder.find(question, request);
}

void Solvers::release_finder() { cache_->finder.release(); }

void Solvers::warm_up() {
  TableSlot& slot = cache_->slots[index(solver::TableId::TwoPhase)];
  std::call_once(cache_->warmed, [&] {
    cache_->warmer = std::jthread{
        [&slot](const std::stop_token& stop) { slot.get(solver::Effort::Build, {.stop = stop}); }};
  });
}

TableStatus Solvers::status(solver::TableId id) const { return cache_->slots[index(id)].status(); }

bool Solvers::has_room_for(solver::TableId id) {
  return table_fits(solver::info(id), platform::free_memory());
}

std::optional<std::string> Solvers::build(solver::TableId id, const solver::TableJob& job) {
  return cache_->slots[index(id)].store(job);
}

void Solvers::release(solver::TableId id) { cache_->slots[index(id)].forget(); }

std::optional<std::string> Solvers::clear() {
  const std::optional<FileError> error = remove_table_files(cache_->folder);
  for (TableSlot& slot : cache_->slots) slot.forget();
  release_finder();
  if (error) return error->message;
  return std::nullopt;
}

std::shared_ptr<const solver::Table> Solvers::table(solver::TableId id, solver::Effort effort,
                                                    const solver::TableJob& job) {
  return cache_->slots[index(id)].get(effort, job);
}

}  // namespace rubik::storage
