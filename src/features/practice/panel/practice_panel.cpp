#include <algorithm>

#include "features/practice/panel/pages.h"

namespace rubik::app {
namespace {

/// Chooses between timing on screen and the feature's other pages.
class PracticePanel final : public Panel {
 public:
  PracticePanel(Context& context, PracticeFeature& feature) : kit_(context.kit), feature_(feature) {
    panels_.push_back(make_screen_page(context, feature));
    for (Feature* page : feature.pages()) panels_.push_back(page->make_panel(context));
  }

  void draw() override {
    std::vector<std::string_view> titles{tr("On screen")};
    for (const Feature* page : feature_.pages()) titles.emplace_back(page->title());
    std::size_t chosen = shown_number();
    if (kit_.choice(titles, chosen)) {
      feature_.set_page(chosen == 0 ? nullptr : feature_.pages()[chosen - 1]);
    }
    shown().draw();
  }

  void draw_overlay(OverlayPainter& painter) override { shown().draw_overlay(painter); }
  ViewportNeeds needs() const override { return shown().needs(); }
  bool perform(Action action) override { return shown().perform(action); }
  bool go_back() override { return shown().go_back(); }
  bool works_while_typing(Action action, const KeyPress& press) const override {
    return shown().works_while_typing(action, press);
  }

 private:
  /// 0, for timing on screen, also while the host shows something else: its clock stays in sight.
  std::size_t shown_number() const {
    const auto pages = feature_.pages();
    const auto page = std::ranges::find_if(pages, &Feature::is_shown);
    return page == pages.end() ? 0 : static_cast<std::size_t>(page - pages.begin()) + 1;
  }
  Panel& shown() const { return *panels_[shown_number()]; }

  Kit& kit_;
  Feature& feature_;
  std::vector<std::unique_ptr<Panel>> panels_;
};

}  // namespace

std::unique_ptr<Panel> PracticeFeature::make_panel(Context& context) {
  return std::make_unique<PracticePanel>(context, *this);
}

}  // namespace rubik::app
