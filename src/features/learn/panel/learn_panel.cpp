#include "features/learn/learn_feature.h"
#include "features/learn/panel/diagrams.h"
#include "features/learn/panel/lesson_views.h"
#include "session/film.h"

namespace rubik::app {
namespace {

class LearnPanel final : public Panel {
 public:
  LearnPanel(Context& context, LearnFeature& feature)
      : context_(context), kit_(context.kit), feature_(feature) {}

  void draw() override {
    if (std::exchange(was_teaching_, teacher_.is_teaching()) != teacher_.is_teaching()) {
      shows_sheet_ = false;
      ImGui::SetScrollY(0);
    }
    teacher_.is_teaching() && feature_.page() == nullptr ? draw_mode_row() : draw_page_row();
    if (feature_.page() != nullptr) {
      guest_panel_->draw();
    } else if (shows_sheet_) {
      draw_sequence_sheet(context_, teacher_);
    } else if (!teacher_.is_teaching()) {
      draw_lesson_menu(context_, teacher_, feature_.real_cube_tab);
    } else if (teacher_.is_finished()) {
      draw_finish();
    } else {
      draw_lesson();
    }
  }

  void draw_overlay(OverlayPainter& painter) override {
    if (feature_.page() != nullptr) return guest_panel_->draw_overlay(painter);
    if (!teacher_.is_teaching()) return;
    draw_lesson_marks(context_, teacher_, painter);
    draw_coach(context_, teacher_, painter);
  }

  void draw_export(OverlayPainter& painter, const Shot& shot) override {
    if (feature_.page() != nullptr) return guest_panel_->draw_export(painter, shot);
    if (teacher_.is_teaching() && shot.options.has_marks)
      draw_lesson_marks(context_, teacher_, painter, shot.is_still);
  }

  bool perform(Action action) override {
    return feature_.page() != nullptr && guest_panel_->perform(action);
  }

  bool works_while_typing(Action action, const KeyPress& press) const override {
    return feature_.page() != nullptr && guest_panel_->works_while_typing(action, press);
  }

  ViewportNeeds needs() const override {
    if (feature_.page() != nullptr) return guest_panel_->needs();
    if (!teacher_.is_teaching()) return {};
    return {.top = 30,
            .bottom = kCoachBarHeight,
            .corner_net = false,
            .key_strip = false,
            .part_names = false};
  }

 private:
  void draw_page_row() {
    enum class LearnPage : std::uint8_t { Lesson, Sheet, Guest };
    LearnPage page = shows_sheet_ ? LearnPage::Sheet : LearnPage::Lesson;
    if (feature_.page() != nullptr) page = LearnPage::Guest;
    if (!kit_.choice({tr("Lesson"), tr("Sequences"), guest_.title()}, page)) return;
    shows_sheet_ = page == LearnPage::Sheet;
    feature_.set_page(page == LearnPage::Guest ? &guest_ : nullptr);
  }

  void draw_mode_row() {
    constexpr std::size_t kReference = 2;
    if (kit_.button({.label = tr("Leave the lesson"), .icon = Icon::Close, .compact = true}))
      teacher_.end();
    ImGui::SameLine();
    const bool has_sheet = shows_sheet_ || !teacher_.method().description().sequences.empty();
    std::size_t page = shows_sheet_ ? kReference : static_cast<std::size_t>(teacher_.mode());
    const char* reference = has_sheet ? tr("Sequences") : guest_.title();
    if (!kit_.choice({tr_in("verb", "Watch"), tr_in("verb", "Try"), reference}, page)) return;
    shows_sheet_ = page == kReference && has_sheet;
    if (page != kReference) {
      teacher_.set_mode(static_cast<LessonMode>(page));
    } else if (!has_sheet) {
      feature_.set_page(&guest_);
    }
  }

  /// A segment for each stage.
  void draw_progress() {
    const tutor::Follower& lesson = teacher_.lesson();
    const std::size_t count = teacher_.method().stage_count();
    const Rect bar = Kit::reserve({kit_.width(), kit_.px(5)});
    const float pitch = (bar.width() + kit_.px(4)) / static_cast<float>(count);
    for (std::size_t stage = 0; stage < count; ++stage) {
      const glm::vec2 corner =
          glm::round(bar.low + glm::vec2{pitch * static_cast<float>(stage), 0});
      ImU32 colour =
          stage < lesson.stage() ? kit_.colours().good : faded(kit_.colours().muted, 0.25F);
      if (stage == lesson.stage() && !teacher_.is_finished()) colour = kit_.colours().accent;
      kit_.fill(Rect::sized(corner, {pitch - kit_.px(4), bar.height()}), colour, 3);
    }
  }

  void draw_lesson() {
    const tutor::Method& method = teacher_.method();
    const std::size_t stage = teacher_.lesson().stage();
    const Face base = teacher_.lesson().base();
    draw_progress();
    const std::string title = tr(teacher_.drill() == stage ? tr_later("Drill {number}: {stage}")
                                                           : tr_later("Stage {number}: {stage}"),
                                 "number"_a = stage + 1, "stage"_a = tr(method.stage(stage).name));
    const std::string goal = method.goal(stage, base, teacher_.wording());
    // In a low window the step needs the room.
    if (constexpr float kRoomForGoal = 480; kit_.height_left() < kit_.px(kRoomForGoal)) {
      kit_.text(title, Font::Strong);
      kit_.tip(goal);
    } else {
      beside_diagram(context_, StageDiagram::of_goal(method, stage, base), 60, [&] {
        kit_.text(title, Font::Strong);
        kit_.caption(goal);
      });
    }
    const bool watching = teacher_.mode() == LessonMode::Watch;
    const TurnPad pad = turn_pad_for(context_, teacher_);
    card_.draw(context_, teacher_, kit_.height_left() - kit_.px(watching ? 84 : pad.height() + 8));
    watching ? draw_transport() : pad.draw(context_);
  }

  void draw_transport() {
    const bool playing = teacher_.is_playing();
    kit_.buttons(
        {{.label = tr("Turn back"),
          .icon = Icon::Back,
          .action = Action::Back,
          .enabled = teacher_.can_go_back(),
          .compact = true},
         {.label = playing ? tr("Pause") : tr_in("playback", "Play"),
          .icon = playing ? Icon::Pause : Icon::Play,
          .action = Action::PlayPause,
          .look = Button::Look::Primary},
         {.label = tr("Next turn"), .icon = Icon::Next, .action = Action::Next, .compact = true}});
    kit_.button({.label = tr("Back to the start of the step"),
                 .icon = Icon::Undo,
                 .action = Action::Replay,
                 .enabled = teacher_.can_go_back(),
                 .compact = true});
    ImGui::SameLine(0, kit_.px(14));
    ImGui::BeginGroup();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + kit_.px(5));
    kit_.toggle(tr("Pause after each step"), teacher_.pauses_after_step);
    ImGui::EndGroup();
  }

  void draw_finish() {
    const tutor::Method& method = teacher_.method();
    const std::optional<std::size_t> drill = teacher_.drill();
    const bool watched = teacher_.mode() == LessonMode::Watch;
    const bool solved = teacher_.lesson().cube().is_solved();
    draw_progress();
    const StageDiagram goal = StageDiagram::of_goal(
        method, drill.value_or(method.stage_count() - 1), teacher_.lesson().base());
    const auto praise = [&] {
      kit_.text(
          drill ? tr("{stage}: done", "stage"_a = tr(method.stage(*drill).name)) : tr("Solved!"),
          Font::Title, kit_.colours().good);
      kit_.text(watched ? tr("Now make the turns yourself. Hints are there when you need them.")
                        : tr("Go again with fewer hints, until you need none."),
                Font::Small);
    };
    kit_.card([&] { beside_diagram(context_, goal, 68, praise); }, Tone::Good);
    kit_.buttons({{.label = drill ? tr("Another position") : tr("Another cube"),
                   .icon = Icon::Shuffle,
                   .action = Action::PlayPause,
                   .look = Button::Look::Primary}});
    if (watched && kit_.buttons({{.label = tr("Try one myself"), .icon = Icon::Edit}})) {
      teacher_.set_mode(LessonMode::Try);
      kit_.perform(Action::PlayPause);
    }
    if (!solved && kit_.buttons({{.label = tr("Go on to the next stage"), .icon = Icon::Next}}))
      teacher_.leave_drill();
    if (kit_.buttons({{.label = tr("Choose a stage to drill")}})) teacher_.end();
    kit_.caption(tr(method.description().next));
  }

  Context& context_;
  Kit& kit_;
  LearnFeature& feature_;
  Teacher& teacher_ = feature_.teacher;
  /// The feature that has the last page.
  Feature& guest_ = *feature_.pages().front();
  std::unique_ptr<Panel> guest_panel_ = guest_.make_panel(context_);
  StepCard card_;
  bool shows_sheet_ = false;
  bool was_teaching_ = false;
};

}  // namespace

std::unique_ptr<Panel> LearnFeature::make_panel(Context& context) {
  return std::make_unique<LearnPanel>(context, *this);
}

}  // namespace rubik::app
