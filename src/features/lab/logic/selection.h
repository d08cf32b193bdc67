#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "group/points.h"
#include "rubik/group/calculator.h"

namespace rubik::app {

/// The element or matrix that the Lab's pictures show.
struct LabSelection {
  /// As the user wrote it.
  std::string title;
  /// Empty for a matrix that is not the row form of an element.
  std::optional<group::Element> element;
  std::shared_ptr<const group::FacetMatrix> matrix;
  /// Where the element takes each facet and centre.
  group::Points points = group::kFixedPoints;
  std::vector<Cycle> cycles;
  /// It is an element that a cube can reach.
  bool is_playable = false;

  /// The cycle that moves `facet`.
  std::optional<std::size_t> cycle_of(Facet facet) const;
  /// Why no cube can reach the element; empty if one can.
  std::string obstacle() const;
};

LabSelection selection_of(const group::Element& element, std::string title);
/// Empty if the answer is about no element or matrix.
std::optional<LabSelection> selection_of(const group::Answer& answer);

/// "5 (U side of UFL)", or "48 (centre of U)".
std::string describe_facet(Facet facet);

}  // namespace rubik::app
