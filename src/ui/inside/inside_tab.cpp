#include "control/inside/inside.h"
#include "ui/inside/inside_marks.h"
#include "ui/inside/inside_pages.h"

namespace rubik::ui {
namespace {

class InsideTab final : public Tab {
 public:
  explicit InsideTab(Context& context)
      : context_(context), inside_(context.controller), explore_(context, inside_.explorer()) {}

  void draw_panel() override {
    using control::InsidePage;
    if (InsidePage page = inside_.page();
        context_.kit.choice({"Tour", "Parts", "Mirror", "Explore"}, page)) {
      inside_.show(page);
    }
    switch (inside_.page()) {
      case InsidePage::Tour: draw_tour_page(context_, inside_); break;
      case InsidePage::Parts: draw_parts_page(context_, inside_); break;
      case InsidePage::Mirror: draw_mirror_page(context_, inside_); break;
      case InsidePage::Explore: explore_.draw(); break;
    }
  }

  void draw_stage(StagePainter& painter) override {
    if (inside_.pointer() && ImGui::GetIO().WantCaptureMouse) inside_.forget_pointer();
    caption_room_ = caption_room(context_.kit, painter.area().width()) * 100 / context_.kit.px(100);
    draw_inside_marks(context_.kit, inside_, context_.workspace.session.scheme(), painter);
  }

  StageNeeds needs() const override {
    const bool is_exhibit = inside_.is_exhibit();
    const bool counts_own_turns =
        inside_.page() == control::InsidePage::Explore && inside_.explorer().has_run();
    return {.bottom = caption_room_ * inside_.caption_share(),
            .corner_net = !is_exhibit && !inside_.cutter().cutaway(),
            .turn_count = !is_exhibit && !counts_own_turns,
            .key_strip = !is_exhibit};
  }

 private:
  Context& context_;
  control::Inside inside_;
  ExplorePage explore_;
  /// In logical pixels, as of the last frame.
  float caption_room_ = 0;
};

}  // namespace

std::unique_ptr<Tab> make_inside_tab(Context& context) {
  return std::make_unique<InsideTab>(context);
}

}  // namespace rubik::ui
