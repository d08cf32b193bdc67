#include "platform/posix/cgroups.h"

#include <fstream>
#include <sstream>
#include <string>

namespace rubik::platform {
namespace {

struct CgroupMount {
  bool is_version_2;
  /// The group that is seen at `folder`.
  std::filesystem::path top;
  std::filesystem::path folder;
};

bool lists_memory(const std::string& names) {
  return ("," + names + ",").find(",memory,") != std::string::npos;
}

/// The list of mounts writes a space as \040.
std::string without_escapes(std::string text) {
  for (std::size_t at = text.find('\\'); at != std::string::npos && at + 3 < text.size();
       at = text.find('\\', at + 1)) {
    const int code = 64 * (text[at + 1] - '0') + 8 * (text[at + 2] - '0') + (text[at + 3] - '0');
    text.replace(at, 4, 1, static_cast<char>(code));
  }
  return text;
}

std::vector<CgroupMount> cgroup_mounts(const std::filesystem::path& root) {
  std::vector<CgroupMount> mounts;
  std::ifstream file{root / "proc/self/mountinfo"};
  for (std::string line; std::getline(file, line);) {
    std::istringstream words{line};
    std::string skipped;
    std::string top;
    std::string folder;
    words >> skipped >> skipped >> skipped >> top >> folder;
    while (words >> skipped && skipped != "-") continue;
    std::string type;
    std::string options;
    words >> type >> skipped >> options;
    if (type == "cgroup2" || (type == "cgroup" && lists_memory(options))) {
      mounts.push_back({type == "cgroup2", without_escapes(top), without_escapes(folder)});
    }
  }
  if (!mounts.empty()) return mounts;
  return {{true, "/", "/sys/fs/cgroup"}, {false, "/", "/sys/fs/cgroup/memory"}};
}

std::filesystem::path own_cgroup(const std::filesystem::path& root, bool is_version_2) {
  std::ifstream file{root / "proc/self/cgroup"};
  std::string number;
  std::string controllers;
  std::string group;
  while (std::getline(file, number, ':') && std::getline(file, controllers, ':') &&
         std::getline(file, group)) {
    if (is_version_2 ? controllers.empty() : lists_memory(controllers)) return group;
  }
  return "/";
}

}  // namespace

std::vector<std::filesystem::path> memory_groups(const std::filesystem::path& root) {
  std::vector<std::filesystem::path> groups;
  for (const CgroupMount& mount : cgroup_mounts(root)) {
    const std::filesystem::path below =
        own_cgroup(root, mount.is_version_2).lexically_relative(mount.top);
    if (below.empty() || *below.begin() == "..") continue;
    groups.push_back(root / mount.folder.relative_path());
    for (const std::filesystem::path& name : below) {
      if (name != ".") groups.push_back(groups.back() / name);
    }
  }
  return groups;
}

}  // namespace rubik::platform
