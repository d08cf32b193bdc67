#include <fmt/core.h>

#include "rubik/geometry/diagram_colours.h"
#include "ui/tab.h"

namespace rubik::ui {
namespace {

class InsideTab final : public Tab {
 public:
  explicit InsideTab(Context& context) : kit_(context.kit), view_(context.workspace.view) {}

  void draw_panel() override {
    kit_.buttons({{.label = view_.explosion_wanted() > 0 ? "Close the cube" : "Open the cube",
                   .icon = Icon::Explode,
                   .action = Action::ToggleMechanism,
                   .look = Button::Look::Primary}});
    float explosion = view_.explosion();
    if (kit_.slider("How far", explosion, 0, 1, fmt::format("{:.0f}%", 100 * explosion))) {
      view_.set_explosion(explosion);
    }
    kit_.heading("Parts");
    constexpr std::array<std::string_view, geometry::kPartKindCount> kNames{
        "Core", "Shafts", "Centre caps", "Edges", "Corners", "Screws", "Springs"};
    for (std::size_t kind = 0; kind < kNames.size(); ++kind) {
      bool shown = !view_.hidden_kinds[kind];
      kit_.toggle(kNames[kind], shown,
                  packed(diagram_colour(static_cast<geometry::PartKind>(kind))));
      view_.hidden_kinds[kind] = !shown;
    }
    kit_.toggle("Diagram colours", view_.diagram_colours);
  }

 private:
  Kit& kit_;
  control::View& view_;
};

}  // namespace

std::unique_ptr<Tab> make_inside_tab(Context& context) {
  return std::make_unique<InsideTab>(context);
}

}  // namespace rubik::ui
