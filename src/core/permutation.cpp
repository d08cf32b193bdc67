#include "rubik/core/permutation.h"

#include <bitset>
#include <numeric>

namespace rubik {

std::optional<Permutation> Permutation::from_images(const Images& images) {
  std::bitset<kFacetCount> seen;
  for (const Facet image : images) {
    if (image >= kFacetCount || seen[image]) return std::nullopt;
    seen.set(image);
  }
  Permutation permutation;
  permutation.images_ = images;
  return permutation;
}

std::optional<Permutation> Permutation::from_cycles(std::span<const Cycle> cycles) {
  Permutation permutation;
  std::bitset<kFacetCount> seen;
  for (const Cycle& cycle : cycles) {
    for (std::size_t i = 0; i < cycle.size(); ++i) {
      if (cycle[i] >= kFacetCount || seen[cycle[i]]) return std::nullopt;
      seen.set(cycle[i]);
      permutation.images_[cycle[i]] = cycle[(i + 1) % cycle.size()];
    }
  }
  return permutation;
}

Permutation Permutation::inverse() const {
  Permutation result;
  for (Facet facet = 0; facet < kFacetCount; ++facet) result.images_[images_[facet]] = facet;
  return result;
}

Permutation Permutation::power(std::int64_t exponent) const {
  Permutation result;
  for (const Cycle& cycle : cycles()) {
    const auto length = static_cast<std::int64_t>(cycle.size());
    const auto shift = static_cast<std::size_t>(exponent % length + length);
    for (std::size_t i = 0; i < cycle.size(); ++i) {
      result.images_[cycle[i]] = cycle[(i + shift) % cycle.size()];
    }
  }
  return result;
}

std::vector<Cycle> Permutation::cycles() const {
  std::vector<Cycle> result;
  std::bitset<kFacetCount> seen;
  for (Facet start = 0; start < kFacetCount; ++start) {
    if (seen[start] || images_[start] == start) continue;
    Cycle& cycle = result.emplace_back();
    for (Facet facet = start; !seen[facet]; facet = images_[facet]) {
      seen.set(facet);
      cycle.push_back(facet);
    }
  }
  return result;
}

std::uint64_t Permutation::order() const {
  std::uint64_t result = 1;
  for (const Cycle& cycle : cycles()) result = std::lcm(result, std::uint64_t{cycle.size()});
  return result;
}

}  // namespace rubik
