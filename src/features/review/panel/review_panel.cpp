#include <algorithm>

#include "features/review/panel/review_views.h"
#include "review/words.h"

namespace rubik::app {
namespace {

class ReviewPanel final : public Panel {
 public:
  ReviewPanel(Context& context, ReviewFeature& feature)
      : context_(context), feature_(feature), reviewer_(feature.reviewer) {}

  void draw() override {
    if (reviewer_.is_working()) {
      shows_more_ = false;
      had_error_ = false;
      open_step_.reset();
      kit_.caption(tr("Reviewing…"));
      kit_.buttons({{.label = tr("Cancel"), .icon = Icon::Stop, .action = Action::Stop}});
    } else if (reviewer_.review()) {
      draw_review(*reviewer_.review());
    } else {
      draw_sources();
    }
  }

  void draw_overlay(OverlayPainter& painter) override {
    if (reviewer_.review()) draw_time_bar(kit_, reviewer_, painter.area());
  }

  ViewportNeeds needs() const override {
    if (!reviewer_.review()) return {};
    // The turn keys take the room of a card, and only a new try needs them.
    return {.bottom = kTimeBarHeight - 20,
            .corner_net = false,
            .turn_count = reviewer_.retry().has_value(),
            .key_strip = reviewer_.retry().has_value()};
  }

 private:
  void draw_sources() {
    kit_.text(tr("See where a solve's time and turns went, and what would have been shorter."));
    kit_.heading(tr("Made on screen"));
    const std::optional<RecordedSolve> latest = feature_.recorder.latest();
    if (latest) {
      const auto turns = static_cast<std::uint64_t>(review::count_turns(latest->attempt().moves));
      const std::string label =
          tr_n("Review the last {count} turn", "Review the last {count} turns", turns);
      if (kit_.buttons({{.label = label}})) reviewer_.open(*latest);
    } else {
      kit_.caption(tr("Scramble and solve, then come back here."));
    }
    kit_.caption(tr("A timed or imported solve that has its turns opens here from its list."));

    kit_.heading(tr("A reconstruction"));
    kit_.caption(tr("A line of scramble, then the turns; or a link."));
    const auto& error = reviewer_.error();
    TextField field{.label = tr("Reconstruction"), .lines = 4, .enter_submits = false};
    if (error && error->line > 0 && reviewer_.text == reviewer_.source())
      field.fault = error->range;
    if (kit_.text_field("##reconstruction", reviewer_.text, field).changed) {
      reviewer_.dismiss_error();
    }
    const auto clicked = kit_.buttons({{.label = tr("Review the text"),
                                        .look = Button::Look::Primary,
                                        .enabled = !reviewer_.text.empty()},
                                       {.label = tr("Paste"), .action = Action::Paste}});
    if (error) kit_.diagnostic(*error, reviewer_.source());
    if (error && !had_error_) ImGui::SetScrollHereY(1);
    had_error_ = error.has_value();
    if (clicked == 0U) reviewer_.open_text(reviewer_.text);
  }

  void draw_review(const review::Review& review) {
    const bool is_retrying = reviewer_.retry().has_value();
    const auto closed = kit_.title_row(method_text(review, reviewer_.scheme()), Font::Strong,
                                       {{.label = tr("Close the review"),
                                         .icon = Icon::Close,
                                         .look = Button::Look::Quiet,
                                         .compact = true}});
    kit_.caption(totals_text(review, review.attempt.is_timed() ? "\n" : " · "));
    if (const std::string caveat = caveat_text(review); !caveat.empty()) {
      kit_.remark(caveat, review.is_solved ? Tone::Plain : Tone::Warning);
    }
    draw_diagnostics();
    // The button that starts a try may be far down the page.
    if (is_retrying && !was_retrying_) ImGui::SetScrollY(0);
    was_retrying_ = is_retrying;
    is_retrying ? draw_retry(review) : draw_replay_buttons();
    draw_findings(review);
    kit_.heading(review.attempt.is_timed() ? tr("Steps, with turns and seconds")
                                           : tr("Steps, with turns"));
    draw_step_list(context_, feature_, open_step_);
    if (closed) reviewer_.close();
  }

  void draw_diagnostics() {
    constexpr std::size_t kMostWarnings = 2;
    if (reviewer_.error()) {
      kit_.diagnostic(*reviewer_.error(), reviewer_.source());
      if (kit_.buttons({{.label = tr("Dismiss")}})) reviewer_.dismiss_error();
    }
    const auto warnings = std::span{reviewer_.warnings()};
    for (const auto& warning : warnings.first(std::min(warnings.size(), kMostWarnings))) {
      kit_.diagnostic(warning, reviewer_.source(), Tone::Warning);
    }
  }

  void draw_replay_buttons() {
    const auto& replay = reviewer_.replay();
    const bool is_playing = replay && replay->is_playing();
    const std::array<Button, 4> row{{{.label = tr("Back to the start of the solve"),
                                      .icon = Icon::First,
                                      .action = Action::Replay,
                                      .compact = true},
                                     {.label = tr("Back a turn"),
                                      .action = Action::Back,
                                      .enabled = replay && replay->made() > 0,
                                      .compact = true},
                                     {.label = is_playing ? tr("Pause") : tr("Play"),
                                      .icon = is_playing ? Icon::Pause : Icon::Play,
                                      .action = Action::PlayPause,
                                      .look = Button::Look::Primary,
                                      .compact = true},
                                     {.label = tr("One turn"),
                                      .action = Action::Next,
                                      .enabled = !replay || !replay->is_at_end(),
                                      .compact = true}}};
    kit_.buttons(row);
  }

  void draw_retry(const review::Review& review) {
    const Verdict verdict = verdict_on(review, *reviewer_.retry());
    kit_.card(
        [&] {
          kit_.text(verdict.headline, Font::Strong);
          kit_.text(verdict.details);
          // The card that offered it is now further down.
          for (const review::Finding& finding : review.findings) {
            if (finding.begin != reviewer_.retry()->begin || finding.better.empty()) continue;
            kit_.text(to_string(finding.better), Font::Mono, kit_.colours().accent);
          }
          kit_.buttons({{.label = tr("Start again"), .action = Action::Replay},
                        {.label = tr_in("review", "Replay"), .action = Action::PlayPause},
                        {.label = tr("End the try"), .action = Action::Stop}});
        },
        verdict.tone);
  }

  void draw_findings(const review::Review& review) {
    // A long solve by a beginner has hundreds, of which the last cost next to nothing.
    constexpr std::size_t kMostListed = 30;
    kit_.heading(tr("What cost most"));
    if (review.findings.empty()) kit_.text(nothing_found_text(review));
    const std::size_t all = std::min(review.findings.size(), kMostListed);
    const std::size_t listed = shows_more_ ? all : std::min(all, review::kMainFindings);
    for (std::size_t number = 0; number < listed; ++number) draw_finding(kit_, feature_, number);
    if (all <= review::kMainFindings) return;
    const std::string label =
        shows_more_ ? tr("Show only the main ones")
                    : tr_n("Show {count} smaller one", "Show {count} smaller ones", all - listed);
    if (kit_.buttons({{.label = label, .look = Button::Look::Quiet}})) shows_more_ = !shows_more_;
  }

  Context& context_;
  Kit& kit_ = context_.kit;
  ReviewFeature& feature_;
  Reviewer& reviewer_;
  std::optional<std::size_t> open_step_;
  bool shows_more_ = false;
  bool was_retrying_ = false;
  bool had_error_ = false;
};

}  // namespace

std::unique_ptr<Panel> ReviewFeature::make_panel(Context& context) {
  return std::make_unique<ReviewPanel>(context, *this);
}

}  // namespace rubik::app
