// The three things that the Cases page can show, and the parts that they share.
#pragma once

#include "features/drills/drills_feature.h"
#include "widgets/panel.h"
#include "widgets/turn_chips.h"

namespace rubik::app {

class CaseBrowser {
 public:
  CaseBrowser(Context& context, DrillsFeature& feature) : context_(context), feature_(feature) {}

  void draw();
  /// Drills what its main button offers.
  void start_drill();

 private:
  void draw_family(const CaseFamily& family);
  void draw_tile(const tutor::cfop::Case& which, const CaseStanding& standing, glm::vec2 size);
  void draw_chosen();
  void draw_drill_controls();
  CaseList cases_to_drill() const;

  Context& context_;
  Kit& kit_ = context_.kit;
  DrillsFeature& feature_;
  Notebook& notebook_ = feature_.notebook;
  /// As it was last drawn, so that the list can leave room for it.
  float controls_height_ = 0;
  bool asks_to_clear_ = false;
};

class CaseDetail {
 public:
  CaseDetail(Context& context, DrillsFeature& feature) : context_(context), feature_(feature) {}

  /// A case must be open.
  void draw();

 private:
  void draw_title(const tutor::cfop::Case& which);
  void draw_transport(const CaseCard& card);
  void draw_own_algorithm(const CaseCard& card);
  void draw_times(const tutor::cfop::Case& which);

  Context& context_;
  Kit& kit_ = context_.kit;
  DrillsFeature& feature_;
  /// The case that the text was typed for.
  const tutor::cfop::Case* edited_ = nullptr;
  std::string text_;
  std::optional<notation::Diagnostic> fault_;
};

inline constexpr float kDrillReadoutHeight = 80;

// A drill must be on.
void draw_drill(Context& context, DrillsFeature& feature);
void draw_drill_overlay(Context& context, const Drill& drill, OverlayPainter& painter);

void paint_case(Context& context, const CaseCard& card, const Rect& area);
void beside_case(Context& context, const CaseCard& card, float size,
                 const std::function<void()>& body);
/// A row for each case with its times, those most in need of practice first. If they `can_open`,
/// it returns the one that was clicked.
const tutor::cfop::Case* draw_times_table(Context& context, const DrillsFeature& feature,
                                          const CaseList& cases, bool can_open);
/// Of a case's time: red after a miss, and amber if it is slow.
ImU32 colour_of_standing(const Kit& kit, const CaseStanding& standing);

}  // namespace rubik::app
