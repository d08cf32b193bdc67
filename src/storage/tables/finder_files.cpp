#include "storage/tables/finder_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "i18n/tr.h"
#include "rubik/storage/paths.h"
#include "storage/file_access.h"
#include "storage/tables/table_file.h"

namespace rubik::storage {
namespace {

constexpr std::string_view kFinderPrefix = "finder-";

struct FinderFile {
  std::filesystem::path path;
  std::filesystem::file_time_type used;
  std::uint64_t bytes = 0;
};

/// The latest used first.
std::vector<FinderFile> finder_files_in(const std::filesystem::path& folder) {
  std::vector<FinderFile> files;
  std::error_code error;
  for (std::filesystem::directory_iterator entry{folder, error}, end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = utf8_of(entry->path().filename());
    if (!name.starts_with(kFinderPrefix) || !name.ends_with(kTableExtension)) continue;
    std::error_code gone;
    FinderFile file{entry->path(), entry->last_write_time(gone), entry->file_size(gone)};
    if (!gone) files.push_back(std::move(file));
  }
  std::ranges::sort(files, std::greater{}, &FinderFile::used);
  return files;
}

TableLabel label_of_key(std::uint64_t key) {
  return {static_cast<std::uint32_t>(key >> 32U), static_cast<std::uint32_t>(key)};
}

}  // namespace

FinderFiles::FinderFiles(std::filesystem::path folder, Solvers::Notes notes,
                         std::uint64_t most_bytes)
    : folder_(std::move(folder)), notes_(std::move(notes)), most_bytes_(most_bytes) {}

std::filesystem::path FinderFiles::path_of(std::uint64_t key) const {
  return folder_ / fmt::format("{}{:016x}{}", kFinderPrefix, key, kTableExtension);
}

bool FinderFiles::has(std::uint64_t key, std::size_t bytes) {
  return has_table_file(path_of(key), bytes);
}

bool FinderFiles::load(std::uint64_t key, std::span<std::byte> bytes, const solver::TableJob& job) {
  const std::filesystem::path path = path_of(key);
  std::error_code ignored;
  if (read_table_file(path, label_of_key(key), bytes, job)) {
    std::filesystem::last_write_time(path, std::filesystem::file_time_type::clock::now(), ignored);
    return true;
  }
  if (job.stop.stop_requested()) return false;
  std::filesystem::remove(path, ignored);
  if (notes_) {
    notes_(tr("{file} is damaged or unreadable, and will be built again when it is needed",
              "file"_a = utf8_of(path)));
  }
  return false;
}

void FinderFiles::save(std::uint64_t key, std::span<const std::byte> bytes) {
  if (has_failed_ || bytes.size() > most_bytes_) return;
  std::uint64_t total = bytes.size();
  for (const FinderFile& file : finder_files_in(folder_)) {
    total += file.bytes;
    std::error_code ignored;
    if (total > most_bytes_) std::filesystem::remove(file.path, ignored);
  }
  const std::optional<FileError> error = write_table_file(path_of(key), label_of_key(key), bytes);
  has_failed_ = error.has_value();
  if (error && notes_) {
    notes_(join_messages(error->message, tr("the table lasts only until the program ends")));
  }
}

std::uint64_t FinderFiles::bytes() const {
  std::uint64_t total = 0;
  for (const FinderFile& file : finder_files_in(folder_)) total += file.bytes;
  return total;
}

}  // namespace rubik::storage
