#pragma once

#include <filesystem>
#include <vector>

namespace rubik::platform {

/// The folders, under `root`, of the cgroups that may limit this process's memory: its own, in
/// either version, and all that can be seen above it. They need not exist.
std::vector<std::filesystem::path> memory_groups(const std::filesystem::path& root);

}  // namespace rubik::platform
