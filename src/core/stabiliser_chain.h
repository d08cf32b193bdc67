// Groups of permutations of N points, by the deterministic Schreier-Sims method in Knuth's
// incremental form, so every answer is exact.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace rubik {

/// p[i] is the point to which p sends the point i.
template <std::size_t N>
using PointImages = std::array<std::uint8_t, N>;

template <std::size_t N>
constexpr PointImages<N> identity_images() {
  PointImages<N> images{};
  for (std::size_t point = 0; point < N; ++point) images[point] = static_cast<std::uint8_t>(point);
  return images;
}

/// `first` followed by `second`.
template <std::size_t N>
constexpr PointImages<N> composed(PointImages<N> first, const PointImages<N>& second) {
  for (std::uint8_t& image : first) image = second[image];
  return first;
}

template <std::size_t N>
constexpr PointImages<N> inverted(const PointImages<N>& images) {
  PointImages<N> inverse{};
  for (std::size_t point = 0; point < N; ++point) {
    inverse[images[point]] = static_cast<std::uint8_t>(point);
  }
  return inverse;
}

/// The order of the group is the product of its levels' numbers of cosets.
template <std::size_t N>
class StabiliserChain {
 public:
  using Images = PointImages<N>;

  struct Coset {
    /// Takes the level's base point to one point of its orbit.
    Images representative;
    Images inverse;
  };

  /// The subgroup that fixes the base points of all earlier levels.
  struct Level {
    static constexpr std::uint8_t kOutsideOrbit = 0xFF;
    static_assert(N <= kOutsideOrbit);

    explicit Level(std::uint8_t point) : base(point), cosets{{kIdentity, kIdentity}} {
      coset_of.fill(kOutsideOrbit);
      coset_of[base] = 0;
    }

    std::uint8_t base;
    /// They generate the whole of this subgroup, and none is a product of earlier ones.
    std::vector<Images> generators;
    /// One for each point of the base point's orbit. The first is the identity.
    std::vector<Coset> cosets;
    /// For each point, the index of the coset that takes the base point there.
    std::array<std::uint8_t, N> coset_of{};
  };

  static constexpr Images kIdentity = identity_images<N>();

  /// The trivial group.
  StabiliserChain() = default;
  /// The first levels have the points of `base_prefix`, which must all differ, in that order,
  /// even where nothing moves them.
  explicit StabiliserChain(std::span<const Images> generators,
                           std::span<const std::uint8_t> base_prefix = {}) {
    for (const std::uint8_t point : base_prefix) levels_.emplace_back(point);
    for (const Images& generator : generators) add(generator);
  }

  /// Enlarges the group to contain `element`; false if it did already.
  bool add(const Images& element) { return add_at(0, element); }

  /// Whether it is in the subgroup at `depth`, which may be one past the last level.
  bool contains(Images element, std::size_t depth = 0) const {
    for (const Level& level : levels().subspan(depth)) {
      const std::uint8_t coset = level.coset_of[element[level.base]];
      if (coset == Level::kOutsideOrbit) return false;
      if (coset != 0) element = composed(element, level.cosets[coset].inverse);
    }
    return element == kIdentity;
  }

  std::span<const Level> levels() const { return levels_; }
  /// Of the subgroup at `depth`; none past the last level.
  std::span<const Images> generators(std::size_t depth = 0) const {
    if (depth >= levels_.size()) return {};
    return levels_[depth].generators;
  }

 private:
  // Each product of a coset and a generator is recorded exactly once. All deeper levels are
  // complete whenever this returns, which lets contains() be trusted in the middle of the work.
  bool add_at(std::size_t depth, Images element) {
    if (contains(element, depth)) return false;
    if (depth == levels_.size()) {
      levels_.emplace_back(*std::ranges::mismatch(kIdentity, element).in1);
    }
    levels_[depth].generators.push_back(element);
    const std::size_t old_cosets = levels_[depth].cosets.size();
    // By index, since recording grows these vectors.
    for (std::size_t coset = 0; coset < levels_[depth].cosets.size(); ++coset) {
      const std::size_t count = levels_[depth].generators.size();
      for (std::size_t next = coset < old_cosets ? count - 1 : 0; next < count; ++next) {
        const Level& level = levels_[depth];
        extend_orbit(depth, composed(level.cosets[coset].representative, level.generators[next]));
      }
    }
    return true;
  }

  // The element either reaches a new point of the orbit or gives one of Schreier's generators of
  // the next level.
  void extend_orbit(std::size_t depth, const Images& element) {
    Level& level = levels_[depth];
    std::uint8_t& coset = level.coset_of[element[level.base]];
    if (coset == Level::kOutsideOrbit) {
      coset = static_cast<std::uint8_t>(level.cosets.size());
      level.cosets.push_back({element, inverted(element)});
    } else {
      add_at(depth + 1, composed(element, level.cosets[coset].inverse));
    }
  }

  std::vector<Level> levels_;
};

}  // namespace rubik
