#include "group/points.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bitset>
#include <numeric>

#include "i18n/tr.h"

namespace rubik::group {
namespace {

constexpr std::array kCentreOrder{Face::U, Face::L, Face::F, Face::R, Face::B, Face::D};

Point point_of_centre(Face face) {
  return static_cast<Point>(kFacetCount +
                            (std::ranges::find(kCentreOrder, face) - kCentreOrder.begin()));
}

Centres centres_of(Rotation rotation) {
  Centres centres{};
  for (const Face face : kFaces) centres[index(face)] = rotation(face);
  return centres;
}

}  // namespace

std::size_t sticker_of_point(Point point) {
  return is_centre(point) ? centre_sticker(kCentreOrder[point - kFacetCount])
                          : sticker_of_facet(point);
}

Point point_of_sticker(std::size_t sticker) {
  return facet_of_sticker(sticker).value_or(point_of_centre(sticker_face(sticker)));
}

Points points_of(const Element& element) {
  Points points{};
  std::ranges::copy(element.permutation.images(), points.begin());
  for (const Face face : kFaces) {
    points[point_of_centre(face)] = point_of_centre(element.centres[index(face)]);
  }
  return points;
}

Element element_of(const Points& points) {
  Permutation::Images images{};
  std::copy_n(points.begin(), kFacetCount, images.begin());
  Element element{Permutation::from_images(images).value()};
  for (const Face face : kFaces) {
    element.centres[index(face)] = kCentreOrder[points[point_of_centre(face)] - kFacetCount];
  }
  return element;
}

Element element_of(const Cube& cube) {
  return {.permutation = cube.facets().then(cube.frame().facets()),
          .centres = centres_of(cube.frame())};
}

std::optional<Cube> cube_of(const Element& element) {
  for (const Rotation frame : Rotation::all()) {
    if (centres_of(frame) == element.centres) {
      return Cube{element.permutation.then(frame.inverse().facets()), frame};
    }
  }
  return std::nullopt;
}

std::vector<Cycle> cycles_of(const Points& points) {
  std::vector<Cycle> cycles;
  std::bitset<kPointCount> seen;
  for (Point start = 0; start < kPointCount; ++start) {
    if (seen[start] || points[start] == start) continue;
    Cycle& cycle = cycles.emplace_back();
    for (Point point = start; !seen[point]; point = points[point]) {
      seen.set(point);
      cycle.push_back(point);
    }
  }
  return cycles;
}

std::uint32_t order_of(const Points& points) {
  std::size_t order = 1;
  for (const Cycle& cycle : cycles_of(points)) order = std::lcm(order, cycle.size());
  return static_cast<std::uint32_t>(order);
}

bool is_odd(const Points& points) {
  std::size_t swaps = 0;
  for (const Cycle& cycle : cycles_of(points)) swaps += cycle.size() - 1;
  return swaps % 2 != 0;
}

std::string cycle_text(std::span<const Cycle> cycles) {
  std::string text;
  for (const Cycle& cycle : cycles) text += fmt::format("({})", fmt::join(cycle, " "));
  return text.empty() ? "()" : text;
}

std::string cycle_text(const Element& element) { return cycle_text(cycles_of(points_of(element))); }

Moves turns_of(Rotation rotation) {
  std::vector<Moves> tried(1);
  for (std::size_t next = 0;; ++next) {
    if (Cube{}.after(tried[next]).frame() == rotation) return tried[next];
    // Two are always enough.
    if (tried[next].size() == 2) continue;
    for (const Layer layer : {Layer::X, Layer::Y, Layer::Z}) {
      for (const std::int8_t amount : std::array<std::int8_t, 3>{1, -1, 2}) {
        Moves longer = tried[next];
        longer.push_back({layer, amount});
        tried.push_back(std::move(longer));
      }
    }
  }
}

std::optional<std::string> why_unreachable(const Element& element) {
  const std::optional<Cube> cube = cube_of(element);
  if (!cube) return tr("the centres are fixed to one core, and no rotation moves them like this");
  // A reason that names facets must name those that the user sees move.
  return why_unreachable(effect_on_pieces(element.permutation) ? cube->facets()
                                                               : element.permutation);
}

}  // namespace rubik::group
