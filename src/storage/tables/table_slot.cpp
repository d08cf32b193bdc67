#include "storage/tables/table_slot.h"

#include <chrono>
#include <new>
#include <thread>

#include "i18n/tr.h"
#include "i18n/words.h"
#include "platform/memory.h"
#include "rubik/storage/paths.h"
#include "storage/file_access.h"
#include "storage/tables/table_file.h"

namespace rubik::storage {
namespace {

constexpr std::chrono::milliseconds kWaitBetweenLooks{5};

/// On the disk that holds `folder`, or will hold it.
std::optional<std::uint64_t> free_disk(std::filesystem::path folder) {
  std::error_code error;
  while (!std::filesystem::exists(folder, error) && folder.has_relative_path()) {
    folder = folder.parent_path();
  }
  const std::filesystem::space_info space = std::filesystem::space(folder, error);
  if (error) return std::nullopt;
  return space.available;
}

std::string lack_of_memory(const solver::TableInfo& info, std::optional<std::uint64_t> free) {
  const std::string size = size_in_words(info.bytes);
  return free ? tr("too little memory for the {name} table: it needs {size}, and {free} are free",
                   "name"_a = info.name, "size"_a = size, "free"_a = size_in_words(*free))
              : tr("too little memory for the {name} table: it needs {size}", "name"_a = info.name,
                   "size"_a = size);
}

}  // namespace

/// Held to load, build or save. It is not acquired if the job is stopped while it waits.
class TableSlot::Lock {
 public:
  Lock(TableSlot& slot, const solver::TableJob& job)
      : slot_(slot), lock_(slot.work_mutex_, std::defer_lock) {
    while (!lock_.try_lock() && !job.stop.stop_requested()) {
      std::this_thread::sleep_for(kWaitBetweenLooks);
      if (job.on_progress) job.on_progress(slot.fraction_);
    }
  }
  ~Lock() {
    const std::scoped_lock lock{slot_.mutex_};
    if (is_held()) slot_.activity_.reset();
  }

  bool is_held() const { return lock_.owns_lock(); }

 private:
  TableSlot& slot_;
  std::unique_lock<std::mutex> lock_;
};

TableSlot::TableSlot(std::filesystem::path folder, solver::TableId id, Solvers::Notes notes)
    : folder_(std::move(folder)), id_(id), info_(solver::info(id)), notes_(std::move(notes)) {}

TableStatus TableSlot::status() const {
  {
    const std::scoped_lock lock{mutex_};
    if (activity_) return {info_, *activity_, fraction_};
    if (table_) return {info_, TableState::InMemory};
  }
  const bool stored = !damaged_ && has_table_file(folder_, id_);
  return {info_, stored ? TableState::OnDisk : TableState::Missing};
}

std::shared_ptr<const solver::Table> TableSlot::in_memory() const {
  const std::scoped_lock lock{mutex_};
  return table_;
}

std::shared_ptr<const solver::Table> TableSlot::get(solver::Effort effort,
                                                    const solver::TableJob& job) {
  if (auto table = in_memory(); table || effort == solver::Effort::InMemory) return table;
  if (has_failed_ || (effort == solver::Effort::Load && !status().is_built())) return nullptr;
  const Lock lock{*this, job};
  if (lock.is_held() && !has_failed_) {
    if (const std::optional<std::string> problem = fetch(effort, job)) {
      has_failed_ = true;
      note(*problem);
    }
  }
  return in_memory();
}

std::optional<std::string> TableSlot::store(const solver::TableJob& job) {
  const Lock lock{*this, job};
  if (!lock.is_held()) return std::nullopt;
  has_failed_ = false;
  const std::optional<std::uint64_t> disk = free_disk(folder_);
  if (!has_table_file(folder_, id_) && disk && *disk < info_.bytes) {
    return tr(
        "too little disk space in {folder} for the {name} table: it needs {size}, and {free} are "
        "free",
        "folder"_a = utf8_of(folder_), "name"_a = info_.name, "size"_a = size_in_words(info_.bytes),
        "free"_a = size_in_words(*disk));
  }
  if (!in_memory()) return fetch(solver::Effort::Build, job);
  return damaged_ || !has_table_file(folder_, id_) ? save() : std::nullopt;
}

void TableSlot::forget() {
  const std::scoped_lock lock{mutex_};
  table_.reset();
  damaged_ = false;
  has_failed_ = false;
}

std::optional<std::string> TableSlot::fetch(solver::Effort effort, const solver::TableJob& job) {
  if (in_memory()) return std::nullopt;
  const std::optional<std::uint64_t> memory = platform::free_memory();
  if (!table_fits(info_, memory)) return lack_of_memory(info_, memory);
  try {
    load(job);
    if (in_memory() || effort != solver::Effort::Build) return std::nullopt;
    return build(job);
  } catch (const std::bad_alloc&) {
    return lack_of_memory(info_, std::nullopt);
  }
}

void TableSlot::load(const solver::TableJob& job) {
  std::error_code ignored;
  if (folder_.empty() || damaged_ ||
      !std::filesystem::is_regular_file(table_path(folder_, id_), ignored))
    return;
  if (auto table = read_table_file(folder_, id_, begin(TableState::Loading, job))) {
    keep(*std::move(table));
  } else if (!job.stop.stop_requested()) {
    damaged_ = true;
    note(tr("{file} is damaged or unreadable, and will be built again when it is needed",
            "file"_a = utf8_of(table_path(folder_, id_))));
  }
}

std::optional<std::string> TableSlot::build(const solver::TableJob& job) {
  if (job.stop.stop_requested()) return std::nullopt;
  std::optional<solver::Table> table = solver::build_table(id_, begin(TableState::Building, job));
  if (!table) return std::nullopt;
  keep(*std::move(table));
  return save();
}

std::optional<std::string> TableSlot::save() {
  const std::shared_ptr<const solver::Table> table = in_memory();
  if (!table || folder_.empty()) return std::nullopt;
  if (const std::optional<FileError> error = write_table_file(folder_, *table)) {
    return join_messages(error->message, tr("the table lasts only until the program ends"));
  }
  damaged_ = false;
  return std::nullopt;
}

solver::TableJob TableSlot::begin(TableState activity, const solver::TableJob& job) {
  const std::scoped_lock lock{mutex_};
  activity_ = activity;
  fraction_ = 0;
  return {job.threads, job.stop, [this, &job](double fraction) {
            fraction_ = fraction;
            if (job.on_progress) job.on_progress(fraction);
          }};
}

void TableSlot::keep(solver::Table table) {
  const std::scoped_lock lock{mutex_};
  table_ = std::make_shared<const solver::Table>(std::move(table));
}

void TableSlot::note(const std::string& message) const {
  if (notes_) notes_(message);
}

}  // namespace rubik::storage
