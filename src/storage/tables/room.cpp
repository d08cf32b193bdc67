#include "storage/tables/room.h"

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#endif

#include <algorithm>
#include <fstream>
#include <string>
#include <string_view>

namespace rubik::storage {
namespace {

/// The number after the word `key`, or at the start of the file if `key` is empty.
std::optional<std::uint64_t> number_in(const std::filesystem::path& path,
                                       std::string_view key = {}) {
  std::ifstream file{path};
  for (std::string word; word != key && file >> word;) continue;
  std::uint64_t number = 0;
  if (file >> number) return number;
  return std::nullopt;
}

}  // namespace

std::optional<std::uint64_t> free_memory_told_under(const std::filesystem::path& root) {
  const std::optional<std::uint64_t> kibibytes = number_in(root / "proc/meminfo", "MemAvailable:");
  if (!kibibytes) return std::nullopt;
  const std::filesystem::path group = root / "sys/fs/cgroup";
  const std::uint64_t limit = number_in(group / "memory.max").value_or(UINT64_MAX);
  // Cached files count against the limit too, but give way.
  const std::uint64_t used = number_in(group / "memory.stat", "anon").value_or(0);
  return std::min(*kibibytes * 1024, limit - std::min(used, limit));
}

std::optional<std::uint64_t> free_memory() {
#ifdef _WIN32
  MEMORYSTATUSEX status{.dwLength = sizeof status};
  if (!GlobalMemoryStatusEx(&status)) return std::nullopt;
  return status.ullAvailPhys;
#else
  return free_memory_told_under("/");
#endif
}

std::optional<std::uint64_t> free_disk(std::filesystem::path folder) {
  std::error_code error;
  while (!std::filesystem::exists(folder, error) && folder.has_relative_path()) {
    folder = folder.parent_path();
  }
  const std::filesystem::space_info space = std::filesystem::space(folder, error);
  if (error) return std::nullopt;
  return space.available;
}

}  // namespace rubik::storage
