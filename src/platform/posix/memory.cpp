#include "platform/memory.h"

#include <sys/mman.h>

#include <algorithm>
#include <fstream>
#include <new>

#include "platform/posix/cgroups.h"

namespace rubik::platform {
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

/// What is left under the least limit of one cgroup, of either version.
std::optional<std::uint64_t> room_in(const std::filesystem::path& group) {
  // Over memory.high a process is not killed, but all but stopped. "max" is no number.
  constexpr std::uint64_t kNoLimit = UINT64_MAX;
  const std::filesystem::path statistics = group / "memory.stat";
  // Version 1 also tells of the limits above a container's own group, which cannot be seen.
  std::uint64_t limit = number_in(statistics, "hierarchical_memory_limit").value_or(kNoLimit);
  for (const char* const name : {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
    limit = std::min(limit, number_in(group / name).value_or(kNoLimit));
  }
  if (limit == kNoLimit) return std::nullopt;
  // Cached files count against the limit too, but give way. Those of a tmpfs do not.
  const auto in_use = [&](std::string_view in_version_1, std::string_view in_version_2) {
    return number_in(statistics, in_version_1)
        .value_or(number_in(statistics, in_version_2).value_or(0));
  };
  const std::uint64_t used = in_use("total_rss", "anon") + in_use("total_shmem", "shmem");
  return limit - std::min(used, limit);
}

}  // namespace

std::byte* allocate_pages(std::size_t size) {
  void* const memory =
      mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc{};
#ifdef MADV_HUGEPAGE
  madvise(memory, size, MADV_HUGEPAGE);
#endif
  return static_cast<std::byte*>(memory);
}

void release_pages(std::byte* memory, std::size_t size) { munmap(memory, size); }

std::optional<std::uint64_t> free_memory(const std::filesystem::path& root) {
  std::optional<std::uint64_t> free = number_in(root / "proc/meminfo", "MemAvailable:");
  if (free) *free *= 1024;
  for (const std::filesystem::path& group : memory_groups(root)) {
    if (const auto room = room_in(group)) free = std::min(free.value_or(*room), *room);
  }
  return free;
}

}  // namespace rubik::platform
