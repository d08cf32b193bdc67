#pragma once

#include "every_feature.h"  // written by the build: each folder's NAME_feature.h
#include "session/controller.h"
#include "tutor/methods/cfop/cases.h"

namespace rubik::app {

/// Makes and owns every feature, in the order of the tabs.
struct Features {
  Controller& controller;
  /// The Cases page edits and saves them; lessons and reviews use them.
  tutor::cfop::Algorithms cfop_algorithms;

  PlayFeature play{controller};
  PracticeFeature practice{play};
  MacroFeature macro{controller};
  SolveFeature solve{controller};
  LearnFeature learn{controller, solve, cfop_algorithms};
  DrillsFeature drills{learn, cfop_algorithms};
  ReviewFeature review{
      practice,
      practice.review,
      cfop_algorithms,
      {.add = [this](const tutor::cfop::Case& which) { drills.add(which); },
       .has = [this](const tutor::cfop::Case& which) { return drills.has(which); }}};
  InsideFeature inside{controller};
  LabFeature lab{controller};
};

}  // namespace rubik::app
