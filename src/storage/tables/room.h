// Whether a table will fit, asked before the work of building or loading it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace rubik::storage {

/// Bytes that can be used without swapping or being killed. Empty if the system will not say.
std::optional<std::uint64_t> free_memory();

/// The same from Linux's files under `root`, for the machine and for the process's container.
std::optional<std::uint64_t> free_memory_told_under(const std::filesystem::path& root);

/// On the disk that holds `folder`, or will hold it.
std::optional<std::uint64_t> free_disk(std::filesystem::path folder);

}  // namespace rubik::storage
