#pragma once

#include "diagram/diagram.h"
#include "tutor/methods/method.h"

namespace rubik::app {

/// A cube held base down, of which only what counts in one stage is coloured.
struct StageDiagram {
  Cube cube;
  Face base = Face::U;
  diagram::Mask mask;
  diagram::View view = diagram::View::Cube;

  static diagram::Mask mask_of(const tutor::Method& method, std::size_t stage, Face base);
  /// The stage when it is finished.
  static StageDiagram of_goal(const tutor::Method& method, std::size_t stage, Face base);
  /// A position that one run of the sequence solves.
  static StageDiagram of_case(const tutor::Method& method, const tutor::Sequence& sequence,
                              Face base);
  /// A position on the way through a step.
  static StageDiagram of_step(const tutor::Method& method, const tutor::Method::Step& step,
                              const Cube& cube);

  diagram::Diagram with(const diagram::Marks& marks) const {
    return {view, stickers_of(cube, marks, mask)};
  }
};

}  // namespace rubik::app
