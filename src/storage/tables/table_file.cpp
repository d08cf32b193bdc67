#include "storage/tables/table_file.h"

#define XXH_INLINE_ALL
#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "rubik/storage/paths.h"
#include "storage/file_access.h"

namespace rubik::storage {
namespace {

/// Small enough to be still in the processor's cache when it is hashed.
constexpr std::size_t kTableBlockBytes = 1U << 18U;

struct TableHeader {
  std::array<char, 8> magic{'R', 'u', 'b', 'i', 'k', 'T', 'b', 'l'};
  std::uint32_t id = 0;
  std::uint32_t version = 0;
  std::uint64_t bytes = 0;
  /// XXH3 of the bytes that follow.
  std::uint64_t checksum = 0;

  friend bool operator==(const TableHeader&, const TableHeader&) = default;
};

TableHeader header_for(TableLabel label, std::uint64_t bytes, std::uint64_t checksum) {
  return {.id = label.id, .version = label.version, .bytes = bytes, .checksum = checksum};
}

TableLabel label_of(solver::TableId id) {
  return {static_cast<std::uint32_t>(id), solver::info(id).version};
}

}  // namespace

std::filesystem::path table_path(const std::filesystem::path& folder, solver::TableId id) {
  const solver::TableInfo info = solver::info(id);
  return folder / fmt::format("{}-v{}{}", info.name, info.version, kTableExtension);
}

bool has_table_file(const std::filesystem::path& path, std::uint64_t bytes) {
  std::error_code missing;
  return std::filesystem::file_size(path, missing) == sizeof(TableHeader) + bytes;
}

bool has_table_file(const std::filesystem::path& folder, solver::TableId id) {
  return !folder.empty() && has_table_file(table_path(folder, id), solver::info(id).bytes);
}

bool read_table_file(const std::filesystem::path& path, TableLabel label,
                     std::span<std::byte> bytes, const solver::TableJob& job) {
  std::ifstream file{path, std::ios::binary};
  TableHeader header;
  file.read(reinterpret_cast<char*>(&header), sizeof header);
  if (!file || header != header_for(label, bytes.size(), header.checksum)) return false;

  XXH3_state_t hash{};
  XXH3_64bits_reset(&hash);
  for (std::size_t done = 0; done < bytes.size(); done += kTableBlockBytes) {
    if (job.on_progress) {
      job.on_progress(static_cast<double>(done) / static_cast<double>(bytes.size()));
    }
    const std::size_t count = std::min(kTableBlockBytes, bytes.size() - done);
    file.read(reinterpret_cast<char*>(&bytes[done]), static_cast<std::streamsize>(count));
    if (!file || job.stop.stop_requested()) return false;
    XXH3_64bits_update(&hash, &bytes[done], count);
  }
  return XXH3_64bits_digest(&hash) == header.checksum;
}

std::optional<solver::Table> read_table_file(const std::filesystem::path& folder,
                                             solver::TableId id, const solver::TableJob& job) {
  solver::Table table{id};
  if (!read_table_file(table_path(folder, id), label_of(id), table.bytes(), job)) return {};
  return table;
}

std::optional<FileError> write_table_file(const std::filesystem::path& path, TableLabel label,
                                          std::span<const std::byte> bytes) {
  const TableHeader header =
      header_for(label, bytes.size(), XXH3_64bits(bytes.data(), bytes.size()));
  const std::array parts{
      std::string_view{reinterpret_cast<const char*>(&header), sizeof header},
      std::string_view{reinterpret_cast<const char*>(bytes.data()), bytes.size()}};
  return write_atomically(path, parts);
}

std::optional<FileError> write_table_file(const std::filesystem::path& folder,
                                          const solver::Table& table) {
  return write_table_file(table_path(folder, table.id()), label_of(table.id()), table.bytes());
}

std::optional<FileError> remove_table_files(const std::filesystem::path& folder) {
  std::error_code error;
  if (!std::filesystem::is_directory(folder, error)) return std::nullopt;
  for (std::filesystem::directory_iterator entry{folder, error}, end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = utf8_of(entry->path().filename());
    if (!name.ends_with(kTableExtension) && !name.starts_with(kDraftPrefix)) continue;
    std::filesystem::remove(entry->path(), error);
    if (error) return file_error(FileAction::Remove, entry->path(), error);
  }
  if (error) return file_error(FileAction::Read, folder, error);
  return std::nullopt;
}

}  // namespace rubik::storage
