// A table on disk: a header with its version, size and checksum, then its bytes.
#pragma once

#include <filesystem>
#include <optional>

#include "rubik/solver/table.h"
#include "rubik/storage/files.h"

namespace rubik::storage {

inline constexpr std::string_view kTableExtension = ".table";

/// What a file's header must say of its table.
struct TableLabel {
  std::uint32_t id = 0;
  std::uint32_t version = 0;
};

/// For any table. The same for those that have a TableId follow.
bool has_table_file(const std::filesystem::path& path, std::uint64_t bytes);
bool read_table_file(const std::filesystem::path& path, TableLabel label,
                     std::span<std::byte> bytes, const solver::TableJob& job);
std::optional<FileError> write_table_file(const std::filesystem::path& path, TableLabel label,
                                          std::span<const std::byte> bytes);

/// The version is in the name too, so that two releases can share a folder.
std::filesystem::path table_path(const std::filesystem::path& folder, solver::TableId id);

/// Whether a file of the right size is there. Only reading it shows that it is sound.
bool has_table_file(const std::filesystem::path& folder, solver::TableId id);

/// Empty if the file is missing or damaged, or the job is stopped. Throws std::bad_alloc.
std::optional<solver::Table> read_table_file(const std::filesystem::path& folder,
                                             solver::TableId id, const solver::TableJob& job);

std::optional<FileError> write_table_file(const std::filesystem::path& folder,
                                          const solver::Table& table);

/// Removes tables of every version, and what a killed program left of one.
std::optional<FileError> remove_table_files(const std::filesystem::path& folder);

}  // namespace rubik::storage
