#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "group/words/word.h"

namespace rubik::group {

/// The count takes three bits for each.
inline constexpr std::int64_t kMaxCountedElements = 500'000'000;

/// How many elements need no step, one step, two steps and so on. The steps must generate the
/// group. Empty if the watcher stopped it; the fraction that it is told is of the whole group.
std::optional<std::vector<std::uint64_t>> count_distances(const PointGroup& group,
                                                          std::span<const Step> steps,
                                                          const Watcher& watcher);

}  // namespace rubik::group
