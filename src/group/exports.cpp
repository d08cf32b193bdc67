#include "rubik/group/exports.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "group/points.h"

namespace rubik::group {

std::string to_csv(const FacetMatrix& matrix) {
  std::string text;
  for (const auto& row : matrix) text += fmt::format("{}\n", fmt::join(row, ","));
  return text;
}

std::string to_gap(std::span<const Element> generators) {
  // Not translated: code for GAP.
  std::string text =
      "# Facet i is the point i + 1. GAP multiplies from left to right: its U*R is Rubik's R U.\n";
  if (std::ranges::any_of(generators, moves_centres)) {
    // Not translated: code for GAP.
    text += "# The points 49 to 54 are the centres of U, L, F, R, B and D.\n";
  }
  text += "G := Group(\n";
  if (generators.empty()) text += "  ()\n";
  for (const Element& generator : generators) {
    const Points points = points_of(generator);
    text += points == kFixedPoints ? "  ()" : "  ";
    for (Cycle& cycle : cycles_of(points)) {
      for (Facet& point : cycle) ++point;
      text += fmt::format("({})", fmt::join(cycle, ","));
    }
    if (&generator != &generators.back()) text += ',';
    // Labels stay in comments: E, X and Z are read-only names in GAP.
    std::string comment = generator.label;
    for (const char unsafe : {'\n', '\r', '\\'}) std::ranges::replace(comment, unsafe, ' ');
    text += comment.empty() ? "\n" : fmt::format("  # {}\n", comment);
  }
  return text + ");\n";
}

}  // namespace rubik::group
