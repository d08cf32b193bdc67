#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "rubik/core/permutation.h"
#include "rubik/group/integer.h"

namespace rubik::group {

/// Any group of permutations of the 48 facets, held as a stabiliser chain. The chain is built by
/// the deterministic Schreier-Sims method in Knuth's incremental form, so every answer is exact.
class Group {
 public:
  /// The trivial group.
  Group() = default;
  explicit Group(std::span<const Permutation> generators);

  /// Enlarges the group to contain `element`; false if it did already.
  bool add(const Permutation& element);

  Integer order() const;
  bool contains(const Permutation& element) const;
  bool contains(const Group& other) const;
  /// Those given, less each one that is a product of earlier ones.
  std::span<const Permutation> generators() const { return generators_; }

  bool is_abelian() const;
  /// Without fixed facets. Each orbit is sorted, and they are sorted by their least facet.
  std::vector<std::vector<Facet>> orbits() const;
  /// The elements that leave each of `facets` in its place.
  Group stabiliser(std::span<const Facet> facets) const;
  /// The subgroup that all commutators generate.
  Group derived_subgroup() const;

 private:
  struct Chain;

  explicit Group(Chain whole);
  const Chain& chain() const;

  std::vector<Permutation> generators_;
  /// Copies share it, so it never changes once it is made. Null stands for the trivial group.
  std::shared_ptr<const Chain> chain_;
};

}  // namespace rubik::group
