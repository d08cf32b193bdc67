// A permutation of the 48 movable facets, which are numbered
//
//               0  1  2
//               3  U  4
//               5  6  7
//    8  9 10   16 17 18   24 25 26   32 33 34
//   11  L 12   19  F 20   27  R 28   35  B 36
//   13 14 15   21 22 23   29 30 31   37 38 39
//              40 41 42
//              43  D 44
//              45 46 47
//
// p[i] is the place to which p sends the facet at place i.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "rubik/core/face.h"

namespace rubik {

using Facet = std::uint8_t;
using Cycle = std::vector<Facet>;

inline constexpr std::size_t kFacetCount = 48;

class Permutation {
 public:
  using Images = std::array<Facet, kFacetCount>;

  /// The identity.
  constexpr Permutation() {
    for (Facet facet = 0; facet < kFacetCount; ++facet) images_[facet] = facet;
  }

  /// Empty unless every facet appears exactly once.
  static std::optional<Permutation> from_images(const Images& images);
  /// Empty unless the cycles are disjoint and in range. (a b c) sends the facet at a to b.
  static std::optional<Permutation> from_cycles(std::span<const Cycle> cycles);

  constexpr Facet operator[](std::size_t place) const { return images_[place]; }
  constexpr const Images& images() const { return images_; }

  /// This permutation followed by `next`.
  [[nodiscard]] constexpr Permutation then(const Permutation& next) const {
    Permutation product = *this;
    for (Facet& image : product.images_) image = next.images_[image];
    return product;
  }
  [[nodiscard]] Permutation inverse() const;
  [[nodiscard]] Permutation power(std::int64_t exponent) const;

  bool is_identity() const { return *this == Permutation{}; }
  /// Without fixed points; each cycle starts at its least facet, and they are sorted by it.
  std::vector<Cycle> cycles() const;
  std::uint64_t order() const;

  friend constexpr bool operator==(const Permutation&, const Permutation&) = default;

 private:
  Images images_{};
};

/// A face turned clockwise, as seen from outside it, by any number of quarter turns.
const Permutation& face_turn(Face face, int quarter_turns = 1);

}  // namespace rubik
