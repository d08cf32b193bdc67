#include "features/practice/panel/pages.h"
#include "features/practice/panel/results_view.h"
#include "features/practice/panel/sessions_view.h"

namespace rubik::app {
namespace {

class RealCubePage final : public Panel {
 public:
  RealCubePage(Context& context, RealCubeFeature& feature)
      : context_(context),
        feature_(feature),
        results_(context, feature.host),
        sessions_(context, feature) {}

  void draw() override {
    context_.workspace.solvers.warm_up();
    if (feature_.importer.is_busy()) sessions_.close();
    if (sessions_.is_open()) return sessions_.draw();
    const SessionResults& session = feature_.timer.session();
    draw_import();
    if (results_.draw_open_solve(session)) return;
    if (kit_.title_row(session.name(), Font::Strong,
                       {{.label = tr("Sessions"),
                         .icon = Icon::Folder,
                         .enabled = !feature_.importer.is_busy(),
                         .tip = tr("Choose, make, import and export sessions")}})) {
      sessions_.open();
    }
    results_.draw(session);
    if (session.solves.empty()) {
      kit_.buttons({{.label = tr("Import"), .action = Action::Open}});
      kit_.caption(tr(
          "Bring your times from csTimer or Twisty Timer, or drop their export on this window."));
    }
  }

  void draw_overlay(OverlayPainter& painter) override {
    if (practice_.replay()) return draw_replay(kit_, practice_, painter);
    draw_clock_face(context_, feature_, painter.area());
  }

  ViewportNeeds needs() const override {
    // Notices go above a replay's buttons, and as far as they can below the clock's.
    return {.top = 80,
            .bottom = practice_.replay() ? 44.0F : -10.0F,
            .corner_net = false,
            .turn_count = false,
            .toolbar = false,
            .key_strip = false,
            .part_names = false,
            .timeline = false};
  }

  bool go_back() override {
    return !is_under_way(feature_.host) && (sessions_.go_back() || results_.close_solve());
  }

  bool perform(Action action) override {
    if (action == Action::Stop) return sessions_.cancel_naming();
    if (action == Action::Open) {
      context_.picker.ask_to_open(tr("Import solves from csTimer or Twisty Timer"),
                                  [this](const auto& path) { feature_.importer.open(path); });
    } else if (action == Action::Copy) {
      if (const auto& scramble = feature_.timer.scramble())
        kit_.copy(to_string(*scramble), tr("Copied the scramble"));
    } else {
      return false;
    }
    return true;
  }

 private:
  void draw_import() {
    TimerImport& importer = feature_.importer;
    for (const TimerImport::Report& report : importer.reports) {
      kit_.card(
          [&] {
            for (const std::string& line : report.lines) kit_.text(line, Font::Small);
          },
          report.tone);
    }
    if (importer.is_busy()) {
      kit_.caption(tr("Reading {file}…", "file"_a = importer.file_name()));
      kit_.buttons({{.label = tr("Cancel"), .action = Action::Stop}});
    } else if (!importer.reports.empty() && kit_.buttons({{.label = tr("Dismiss")}})) {
      importer.reports.clear();
    }
  }

  Context& context_;
  Kit& kit_ = context_.kit;
  RealCubeFeature& feature_;
  const Practice& practice_ = feature_.host.practice;
  ResultsView results_;
  SessionsView sessions_;
};

}  // namespace

std::unique_ptr<Panel> RealCubeFeature::make_panel(Context& context) {
  return std::make_unique<RealCubePage>(context, *this);
}

}  // namespace rubik::app
