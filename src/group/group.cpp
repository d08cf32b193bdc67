#include "rubik/group/group.h"

#include <algorithm>
#include <bitset>

#include "core/stabiliser_chain.h"

namespace rubik::group {

struct Group::Chain : StabiliserChain<kFacetCount> {};

Group::Group(std::span<const Permutation> generators) {
  for (const Permutation& generator : generators) add(generator);
}

bool Group::add(const Permutation& element) {
  if (contains(element)) return false;
  auto larger = chain_ ? std::make_shared<Chain>(*chain_) : std::make_shared<Chain>();
  larger->add(element.images());
  chain_ = std::move(larger);
  generators_.push_back(element);
  return true;
}

Integer Group::order() const {
  Integer order{1};
  if (!chain_) return order;
  for (const auto& level : chain_->levels()) order = order * Integer{std::ssize(level.cosets)};
  return order;
}

bool Group::contains(const Permutation& element) const {
  return chain_ ? chain_->contains(element.images()) : element.is_identity();
}

bool Group::contains(const Group& other) const {
  return std::ranges::all_of(other.generators(),
                             [this](const Permutation& element) { return contains(element); });
}

bool Group::is_abelian() const {
  for (const Permutation& a : generators()) {
    for (const Permutation& b : generators()) {
      if (a.then(b) != b.then(a)) return false;
    }
  }
  return true;
}

std::vector<std::vector<Facet>> Group::orbits() const {
  std::vector<std::vector<Facet>> orbits;
  std::bitset<kFacetCount> seen;
  for (Facet start = 0; start < kFacetCount; ++start) {
    if (seen[start]) continue;
    seen.set(start);
    std::vector<Facet> orbit{start};
    for (std::size_t next = 0; next < orbit.size(); ++next) {
      for (const Permutation& generator : generators()) {
        const Facet image = generator[orbit[next]];
        if (!seen[image]) orbit.push_back(image);
        seen.set(image);
      }
    }
    std::sort(orbit.begin(), orbit.end());
    if (orbit.size() > 1) orbits.push_back(std::move(orbit));
  }
  return orbits;
}

Group Group::stabiliser(std::span<const Facet> facets) const {
  std::vector<Facet> base;
  for (const Facet facet : facets) {
    if (std::ranges::find(base, facet) == base.end()) base.push_back(facet);
  }
  StabiliserChain<kFacetCount> rebased{{}, base};
  for (const Permutation& generator : generators()) rebased.add(generator.images());
  Group fixing;
  for (const auto& images : rebased.generators(base.size())) {
    fixing.add(*Permutation::from_images(images));
  }
  return fixing;
}

Group Group::derived_subgroup() const {
  Group derived;
  for (const Permutation& a : generators()) {
    for (const Permutation& b : generators()) derived.add(a.then(b).then(b.then(a).inverse()));
  }
  // The generators' commutators generate it only together with their conjugates.
  for (std::size_t next = 0; next < derived.generators().size(); ++next) {
    for (const Permutation& by : generators()) {
      derived.add(by.inverse().then(derived.generators()[next]).then(by));
    }
  }
  return derived;
}

}  // namespace rubik::group
