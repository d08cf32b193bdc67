#include "features/drills/drills_feature.h"

#include "session/controller.h"

namespace rubik::app {

void DrillsFeature::add(const tutor::cfop::Case& which) {
  notebook.choose({&which}, true);
  viewer.group = CaseGroup::Chosen;
  controller().workspace().notices.show(
      tr("{name} is among your chosen cases. Drill them in the Learn tab, under Cases.",
         "name"_a = which.name()),
      Tone::Good);
}

}  // namespace rubik::app
