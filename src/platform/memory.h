// Large blocks straight from the system, and how much it has left.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>

namespace rubik::platform {

/// All zero, and in huge pages where they are offered, since a search reads all over a table.
/// Throws std::bad_alloc.
std::byte* allocate_pages(std::size_t size);
void release_pages(std::byte* memory, std::size_t size);

/// Bytes that can be used without swapping or being killed, on the machine and in each cgroup that
/// holds the process. Empty if the system will not say. Linux tells it in files under `root`.
std::optional<std::uint64_t> free_memory(const std::filesystem::path& root = "/");

}  // namespace rubik::platform
