#include "group/point_group.h"

#include <algorithm>
#include <bitset>

namespace rubik::group {

Integer PointGroup::order() const {
  Integer order{1};
  for (const Level& level : levels()) order = order * Integer{std::ssize(level.cosets)};
  return order;
}

bool PointGroup::contains(const PointGroup& other) const {
  return std::ranges::all_of(other.generators(),
                             [this](const Points& element) { return contains(element); });
}

bool PointGroup::is_abelian() const {
  for (const Points& a : generators()) {
    for (const Points& b : generators()) {
      if (composed(a, b) != composed(b, a)) return false;
    }
  }
  return true;
}

std::vector<std::vector<Point>> PointGroup::orbits() const {
  std::vector<std::vector<Point>> orbits;
  std::bitset<kPointCount> seen;
  for (Point start = 0; start < kPointCount; ++start) {
    if (seen[start]) continue;
    seen.set(start);
    std::vector<Point> orbit{start};
    for (std::size_t next = 0; next < orbit.size(); ++next) {
      for (const Points& generator : generators()) {
        const Point image = generator[orbit[next]];
        if (!seen[image]) orbit.push_back(image);
        seen.set(image);
      }
    }
    std::sort(orbit.begin(), orbit.end());
    if (orbit.size() > 1) orbits.push_back(std::move(orbit));
  }
  return orbits;
}

PointGroup PointGroup::stabiliser(std::span<const Point> points) const {
  std::vector<Point> base;
  for (const Point point : points) {
    if (std::ranges::find(base, point) == base.end()) base.push_back(point);
  }
  return PointGroup{PointGroup{generators(), base}.generators(base.size())};
}

PointGroup PointGroup::derived_subgroup() const {
  PointGroup derived;
  for (const Points& a : generators()) {
    for (const Points& b : generators()) {
      derived.add(composed(composed(a, b), inverted(composed(b, a))));
    }
  }
  // The generators' commutators generate it only together with their conjugates.
  for (std::size_t next = 0; next < derived.generators().size(); ++next) {
    for (const Points& by : generators()) {
      derived.add(composed(composed(inverted(by), derived.generators()[next]), by));
    }
  }
  return derived;
}

}  // namespace rubik::group
