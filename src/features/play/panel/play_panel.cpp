#include <algorithm>
#include <cmath>

#include "features/play/panel/editor_page.h"
#include "features/play/play_feature.h"
#include "i18n/words.h"
#include "widgets/panel.h"
#include "widgets/turn_keys.h"

namespace rubik::app {
namespace {

enum class PlayPage : std::uint8_t { Turn, Guest, Look };

class PlayPanel final : public Panel {
 public:
  PlayPanel(Context& context, PlayFeature& feature)
      : context_(context),
        kit_(context.kit),
        settings_(context.workspace.settings),
        box_(feature.algorithm),
        editor_(feature.editor),
        editor_page_(context, editor_),
        feature_(feature),
        guest_(*feature.pages().front()),
        guest_panel_(guest_.make_panel(context)) {}

  void draw() override {
    if (feature_.page() == &guest_ && page_ != PlayPage::Guest) {
      // Something has asked for it since the last frame.
      page_ = PlayPage::Guest;
      editor_.close();
    } else if (box_.is_in_sight || editor_.is_open()) {
      page_ = PlayPage::Turn;
    }
    feature_.set_page(page_ == PlayPage::Guest ? &guest_ : nullptr);
    if (editor_.is_open()) {
      editor_page_.draw();
      return;
    }
    kit_.choice({tr_in("page", "Turn"), guest_.title(), tr_in("page", "Look")}, page_);
    feature_.set_page(page_ == PlayPage::Guest ? &guest_ : nullptr);
    box_.is_in_sight = page_ == PlayPage::Turn;
    if (page_ == PlayPage::Turn) {
      draw_keys();
      draw_algorithm();
      draw_files();
    } else if (page_ == PlayPage::Look) {
      draw_look();
    } else {
      guest_panel_->draw();
    }
  }

  void draw_overlay(OverlayPainter& painter) override {
    guest_panel_->draw_overlay(painter);
    if (editor_.is_open()) editor_page_.draw_overlay(painter);
  }

  ViewportNeeds needs() const override {
    ViewportNeeds result = guest_panel_->needs();
    result.key_strip = result.key_strip && page_ != PlayPage::Turn;
    result.welcome = !editor_.is_open() && (page_ != PlayPage::Guest || guest_.page() == nullptr);
    result.wide_panel = result.wide_panel || editor_.is_open();
    return result;
  }

  bool perform(Action action) override {
    if (editor_.is_open()) return editor_page_.perform(action);
    return page_ == PlayPage::Guest && guest_panel_->perform(action);
  }

  bool go_back() override { return page_ == PlayPage::Guest && guest_panel_->go_back(); }

  bool works_while_typing(Action action, const KeyPress& press) const override {
    if (editor_.is_open()) return action == Action::NextLine && press.text.empty();
    return page_ == PlayPage::Guest && guest_panel_->works_while_typing(action, press);
  }

 private:
  void draw_keys() {
    constexpr std::array kExplanations{
        tr_later("A colour's letter turns its face clockwise; with Shift, anticlockwise."),
        tr_later("A capital turns that side clockwise; a small letter, anticlockwise."),
        tr_later("Each key turns by its place on the keyboard, as in csTimer.")};
    kit_.heading(tr("Keys"));
    kit_.choice({tr("Colour"), tr("Face"), tr("Speedcuber")}, settings_.key_mode);
    draw_turn_keys(context_);
    kit_.caption(tr(kExplanations[static_cast<std::size_t>(settings_.key_mode)]));
    kit_.buttons({{.label = tr("Scramble"), .icon = Icon::Shuffle, .action = Action::Scramble},
                  {.label = tr("Reset"), .icon = Icon::Anticlockwise, .action = Action::Reset}});
  }

  /// Returns whether Enter was pressed in it.
  bool draw_algorithm_text() {
    if (!box_.is_short()) {
      kit_.caption(
          tr("A text of {size} KiB, too long to edit here.", "size"_a = box_.text().size() / 1024));
      if (kit_.button({.label = tr("Clear the text")}, kit_.width())) box_.set_text({});
      return false;
    }
    const auto& reading = box_.reading();
    TextField field{.label = tr("Algorithm text"), .hint = "R U R' U'", .lines = 2};
    if (reading && !*reading && reading->error().line > 0) field.fault = reading->error().range;
    std::string text = box_.text();
    const Edit edit = kit_.text_field("##algorithm", text, field);
    if (edit.changed && editor_.take(text)) {
      compat::stop_typing();
    } else if (edit.changed) {
      box_.set_text(std::move(text));
    }
    return edit.submitted;
  }

  void draw_algorithm() {
    const auto& reading = box_.reading();
    kit_.heading(tr("Algorithm"));
    const bool submitted = draw_algorithm_text();

    const auto clicked = kit_.buttons(
        {{.label = tr("Apply"),
          .look = Button::Look::Primary,
          .enabled = box_.can_apply(),
          .key = "Enter"},
         {.label = tr("Inverse"), .enabled = box_.can_apply(), .tip = tr("Apply it backwards")},
         {.label = tr("Editor"),
          .enabled = box_.is_short(),
          .tip = tr("Step through it, change it and share it")}});
    if (clicked == 2U) {
      editor_.open();
      editor_page_.focus();
    } else if (clicked || submitted) {
      box_.apply(clicked == 1U);
    }
    if (box_.can_apply())
      kit_.caption(turns_in_words((*reading)->moves.size(), TurnMetric::Execution));

    if (reading && !*reading) {
      kit_.diagnostic(reading->error(), box_.text());
    } else if (reading && !(*reading)->warnings.empty()) {
      kit_.diagnostic((*reading)->warnings.front(), box_.text(), Tone::Warning);
    }
  }

  void draw_files() {
    const bool has_turns = !context_.workspace.session.history().turns_since_jump().empty();
    const auto clicked = kit_.buttons({{.label = tr("Save game"), .action = Action::Save},
                                       {.label = tr("Export macro"),
                                        .enabled = has_turns,
                                        .tip = tr("Write the turns as a macro file")}});
    if (clicked != 1U) return;
    context_.picker.ask_to_save(
        tr("Export the turns as a macro"), "turns.txt",
        [this](const auto& path) { context_.controller.files().export_macro(path); });
  }

  void draw_look() {
    kit_.heading(tr("Cube"));
    draw_speed();
    draw_scheme();
    kit_.toggle(tr("Floating stickers"), settings_.floating_stickers);
    kit_.toggle(tr("Letters on the stickers"), settings_.sticker_letters);
    kit_.toggle(tr("Face letters"), settings_.face_letters);
    kit_.toggle(tr("Axis arrows"), settings_.axis_arrows);
    kit_.heading(tr("Far side"));
    kit_.toggle(tr("Unfolded net"), settings_.show_net);
    if (kit_.toggle(tr("Facet numbers on the net"), settings_.facet_numbers))
      settings_.show_net = true;
  }

  void draw_speed() {
    // Squared, so that the quick speeds that most people want get most of the track.
    float speed = 1 - std::sqrt(settings_.turn_seconds / kSlowestTurnSeconds);
    const std::string reading =
        settings_.seconds_per_turn() == 0
            ? tr("Instant")
            : tr("{seconds:.2f} s a turn", "seconds"_a = settings_.turn_seconds);
    if (!kit_.slider(tr("Speed"), speed, 0, 1, reading)) return;
    settings_.turn_seconds =
        std::round(100 * (1 - speed) * (1 - speed) * kSlowestTurnSeconds) / 100;
  }

  void draw_scheme() {
    constexpr std::array kSchemes{kClassicScheme, kWesternScheme};
    const auto* known = std::ranges::find_if(
        kSchemes, [&](const Scheme& scheme) { return same_cube(scheme, settings_.scheme); });
    auto chosen = static_cast<std::size_t>(known - kSchemes.begin());
    if (kit_.choice({tr("Classic colours"), tr("Western colours")}, chosen)) {
      settings_.scheme = with_top(kSchemes[chosen], settings_.scheme.colour_of(Face::U));
    }
    if (context_.workspace.session.history().scheme()) kit_.caption(tr(kOwnColoursRemark));
  }

  Context& context_;
  Kit& kit_;
  Settings& settings_;
  AlgorithmBox& box_;
  AlgorithmEditor& editor_;
  EditorPage editor_page_;
  Feature& feature_;
  /// The feature that has the middle page.
  Feature& guest_;
  std::unique_ptr<Panel> guest_panel_;
  PlayPage page_ = PlayPage::Turn;
};

}  // namespace

std::unique_ptr<Panel> PlayFeature::make_panel(Context& context) {
  return std::make_unique<PlayPanel>(context, *this);
}

}  // namespace rubik::app
