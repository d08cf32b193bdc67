#include "features/drills/panel/case_views.h"

namespace rubik::app {
namespace {

class DrillsPanel final : public Panel {
 public:
  DrillsPanel(Context& context, DrillsFeature& feature) : context_(context), feature_(feature) {}

  void draw() override {
    if (drill_.cube == DrillCube::Real) context_.workspace.solvers.warm_up();
    if (std::exchange(last_view_, view()) != view()) ImGui::SetScrollY(0);
    switch (view()) {
      case PageView::List: browser_.draw(); break;
      case PageView::Case: detail_.draw(); break;
      case PageView::Drill: draw_drill(context_, feature_); break;
    }
  }

  void draw_overlay(OverlayPainter& painter) override {
    if (view() == PageView::Drill) draw_drill_overlay(context_, drill_, painter);
    if (view() != PageView::Case || context_.workspace.session.turns_pending() > 0) return;
    const Moves moves = feature_.viewer.card().moves;
    const std::size_t made = feature_.viewer.turns_made().value_or(moves.size());
    if (made < moves.size()) painter.turn_arrow(moves[made]);
  }

  ViewportNeeds needs() const override {
    if (view() != PageView::Drill) return {.key_strip = view() == PageView::Case};
    if (drill_.cube == DrillCube::OnScreen)
      return {.top = kDrillReadoutHeight, .turn_count = false, .key_strip = false};
    return {.corner_net = false,
            .turn_count = false,
            .toolbar = false,
            .key_strip = false,
            .part_names = false,
            .history = false};
  }

  bool perform(Action action) override {
    if (action == Action::PlayPause && view() == PageView::List) {
      browser_.start_drill();
      return true;
    }
    if (action != Action::Copy || view() != PageView::Case) return false;
    context_.kit.copy(to_string(feature_.viewer.card().moves), tr("Copied the algorithm"));
    return true;
  }

 private:
  enum class PageView : std::uint8_t { List, Case, Drill };

  PageView view() const {
    if (drill_.is_on()) return PageView::Drill;
    return feature_.viewer.opened() != nullptr ? PageView::Case : PageView::List;
  }

  Context& context_;
  DrillsFeature& feature_;
  const Drill& drill_ = feature_.drill;
  CaseBrowser browser_{context_, feature_};
  CaseDetail detail_{context_, feature_};
  PageView last_view_ = PageView::List;
};

}  // namespace

std::unique_ptr<Panel> DrillsFeature::make_panel(Context& context) {
  return std::make_unique<DrillsPanel>(context, *this);
}

}  // namespace rubik::app
