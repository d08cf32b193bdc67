#pragma once

#include "features/drills/logic/case_viewer.h"
#include "features/drills/logic/drill.h"

namespace rubik::app {

/// CFOP's cases: to look up, to give one's own algorithms, to drill and to print.
struct DrillsFeature final : Feature {
  /// It loads, edits and saves `algorithms`.
  DrillsFeature(Feature& host, tutor::cfop::Algorithms& algorithms)
      : Feature(host, tr_later("Cases")), notebook(*this, algorithms) {}
  std::unique_ptr<Panel> make_panel(Context& context) override;

  /// Adds it to the chosen cases, and tells the user.
  void add(const tutor::cfop::Case& which);
  bool has(const tutor::cfop::Case& which) const { return notebook.has(which); }

  Notebook notebook;
  Drill drill{*this, notebook};
  CaseViewer viewer{*this, notebook, drill};
};

}  // namespace rubik::app
