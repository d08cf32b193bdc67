#include "group/calculator/listing.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "group/calculator/arithmetic.h"

namespace rubik::group {
namespace {

using MemberIndex = std::map<Points, std::size_t>;

/// A member is an earlier member times a power of one generator.
struct Derivation {
  std::size_t generator = SIZE_MAX;
  std::size_t exponent = 0;
  std::size_t rest = 0;
};

std::string factor_text(const std::string& label, std::size_t exponent) {
  const bool one_name = std::ranges::all_of(label, [](unsigned char c) {
    return notation::is_digit(c) || notation::is_letter(c) || c == '_';
  });
  if (exponent > 1)
    return fmt::format(fmt::runtime(one_name ? "{}^{}" : "({})^{}"), label, exponent);
  return label.find_first_of(" +-") == std::string::npos ? label : fmt::format("({})", label);
}

/// Breadth first from the identity.
std::vector<Element> all_members(std::span<const Element> given, MemberIndex& index) {
  std::vector<Element> generators;
  PointGroup so_far;
  for (const Element& generator : given) {
    if (so_far.add(points_of(generator))) generators.push_back(generator);
  }
  const bool labelled =
      std::ranges::none_of(generators, [](const Element& g) { return g.label.empty(); });
  std::vector<Element> members{{{}, "E", Moves{}}};
  std::vector<Derivation> derivations(1);
  index[kFixedPoints] = 0;
  for (std::size_t next = 0; next < members.size(); ++next) {
    for (std::size_t g = 0; g < generators.size(); ++g) {
      Element member = compose(members[next], generators[g]);
      if (!index.emplace(points_of(member), members.size()).second) continue;
      Derivation derivation = derivations[next];
      if (derivation.generator != g) derivation = {g, 0, next};
      ++derivation.exponent;
      if (labelled) {
        if (derivation.rest != 0) member.label = members[derivation.rest].label + ' ';
        member.label += factor_text(generators[g].label, derivation.exponent);
      }
      // A long word says less than the cycles do.
      if (member.label.empty() || member.label.size() > 200) {
        member.label = cycle_text(member);
      }
      derivations.push_back(derivation);
      members.push_back(std::move(member));
    }
  }
  return members;
}

}  // namespace

Listing list_elements(std::span<const Element> generators) {
  MemberIndex index;
  Listing listing{.members = all_members(generators, index)};
  for (const Element& member : listing.members) {
    listing.text += listing.text.empty() ? member.label : ", " + member.label;
  }
  return listing;
}

bool has_short_labels(const Listing& listing) {
  return std::ranges::all_of(listing.members,
                             [](const Element& member) { return member.label.size() <= 12; });
}

Listing multiplication_table(std::span<const Element> generators) {
  MemberIndex index;
  Listing listing{.members = all_members(generators, index)};
  const bool by_label = has_short_labels(listing);
  std::vector<std::string> entries;
  std::size_t width = 0;
  for (const Element& member : listing.members) {
    entries.push_back(by_label ? member.label : std::to_string(entries.size() + 1));
    width = std::max(width, entries.back().size());
  }
  for (const Element& left : listing.members) {
    std::vector<std::size_t>& row = listing.table.emplace_back();
    for (const Element& right : listing.members) {
      row.push_back(index.at(composed(points_of(right), points_of(left))));
      listing.text += fmt::format("{:{}}", entries[row.back()], width + 2);
    }
    listing.text.erase(listing.text.find_last_not_of(' ') + 1);
    listing.text += '\n';
  }
  listing.text.pop_back();
  return listing;
}

}  // namespace rubik::group
