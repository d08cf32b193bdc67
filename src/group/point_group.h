#pragma once

#include <span>
#include <vector>

#include "group/points.h"
#include "rubik/group/integer.h"

namespace rubik::group {

/// Any group of permutations of the facets and centres. Group, which knows only of facets, is made
/// from it, and describes its members.
class PointGroup : public StabiliserChain<kPointCount> {
 public:
  using StabiliserChain::contains;
  using StabiliserChain::StabiliserChain;

  Integer order() const;
  bool contains(const PointGroup& other) const;
  bool is_abelian() const;
  std::vector<std::vector<Point>> orbits() const;
  PointGroup stabiliser(std::span<const Point> points) const;
  PointGroup derived_subgroup() const;
};

}  // namespace rubik::group
