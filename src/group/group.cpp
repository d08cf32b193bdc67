#include "rubik/group/group.h"

#include "group/point_group.h"

namespace rubik::group {

struct Group::Chain : PointGroup {};

Group::Group(std::span<const Permutation> generators) {
  for (const Permutation& generator : generators) add(generator);
}

Group::Group(Chain whole) : chain_(std::make_shared<const Chain>(std::move(whole))) {
  for (const Points& generator : chain_->generators()) {
    generators_.push_back(element_of(generator).permutation);
  }
}

const Group::Chain& Group::chain() const {
  static const Chain trivial;
  return chain_ ? *chain_ : trivial;
}

bool Group::add(const Permutation& element) {
  if (contains(element)) return false;
  Chain larger = chain();
  larger.add(points_of({element}));
  *this = Group{std::move(larger)};
  return true;
}

Integer Group::order() const { return chain().order(); }

bool Group::contains(const Permutation& element) const {
  return chain().contains(points_of({element}));
}

bool Group::contains(const Group& other) const { return chain().contains(other.chain()); }

bool Group::is_abelian() const { return chain().is_abelian(); }

std::vector<std::vector<Facet>> Group::orbits() const { return chain().orbits(); }

Group Group::stabiliser(std::span<const Facet> facets) const {
  return Group{Chain{chain().stabiliser(facets)}};
}

Group Group::derived_subgroup() const { return Group{Chain{chain().derived_subgroup()}}; }

}  // namespace rubik::group
