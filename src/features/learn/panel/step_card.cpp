#include <algorithm>

#include "features/learn/logic/remarks.h"
#include "features/learn/panel/diagrams.h"
#include "features/learn/panel/lesson_views.h"
#include "widgets/turn_chips.h"

namespace rubik::app {
namespace {

enum class Progress : std::uint8_t { Done, InHand, ToCome };

void draw_bullet(Kit& kit, std::size_t number, Progress progress) {
  const Palette& colours = kit.colours();
  const glm::vec2 centre =
      static_cast<glm::vec2>(ImGui::GetCursorScreenPos()) + glm::vec2{kit.px(9), kit.px(8)};
  if (progress == Progress::Done) {
    draw_icon(Icon::Check, centre, kit.px(14), colours.good);
    return;
  }
  const bool lit = progress == Progress::InHand;
  draw_list().AddCircleFilled(centre, kit.px(9), lit ? colours.accent : colours.surface_hovered);
  kit.write(centre, std::to_string(number), Font::Small, lit ? colours.on_accent : colours.text,
            {0.5, 0.5});
}

void draw_help_choice(Kit& kit, Teacher& teacher) {
  kit.gap(2);
  kit.caption(tr("Show me at the start of every step:"));
  Help usual = teacher.usual_help();
  if (kit.choice({tr("Nothing"), tr("Piece"), tr("Sequence"), tr("Turns")}, usual))
    teacher.set_usual_help(usual);
  kit.buttons({{.label = tr("Start the step again"),
                .icon = Icon::Undo,
                .action = Action::Replay,
                .enabled = teacher.can_go_back() && !teacher.lesson().is_broken()}});
}

}  // namespace

void StepCard::draw_instructions(Context& context, const Teacher& teacher,
                                 const tutor::Explanation& words) {
  Kit& kit = context.kit;
  const tutor::Method::Step& step = *teacher.lesson().step();
  auto next = static_cast<std::ptrdiff_t>(teacher.lesson().turns_made());
  Cube before = step.start;
  for (std::size_t number = 0; number < step.parts.size(); ++number) {
    const tutor::Method::Step::Part& part = step.parts[number];
    Progress progress = next < 0 ? Progress::ToCome : Progress::InHand;
    if (next >= std::ssize(part.moves)) progress = Progress::Done;
    const bool is_sequence = step.sequence_part == number;
    const auto instruct = [&] {
      kit.text(words.instructions[number], Font::Body,
               progress == Progress::InHand ? 0 : kit.colours().muted);
    };

    draw_bullet(kit, number + 1, progress);
    ImGui::Indent(kit.px(26));
    if (is_sequence && teacher.method().stage(step.stage).is_on_top()) {
      beside_diagram(context, StageDiagram::of_step(teacher.method(), step, before), 60, [&] {
        instruct();
        kit.caption(tr("Start with the top like this, the front towards you."));
      });
    } else {
      instruct();
    }
    if (!part.moves.empty() && (is_sequence || teacher.help() == Help::NextTurn)) {
      draw_turn_chips(kit, part.moves, next < 0 ? std::nullopt : std::optional<std::size_t>{next});
    }
    ImGui::Unindent(kit.px(26));

    if (progress == Progress::InHand && std::exchange(part_in_sight_, number) != number) {
      const float overhang = ImGui::GetCursorPosY() - ImGui::GetWindowHeight();
      if (overhang > ImGui::GetScrollY()) ImGui::SetScrollY(overhang);
    }
    next -= std::ssize(part.moves);
    before.apply(part.moves);
  }
}

void StepCard::draw_introduction(Kit& kit, const Teacher& teacher) {
  if (teacher.drill() || teacher.can_go_back() || teacher.lesson().stage() > 0) return;
  if (std::ranges::count(introduced_, teacher.method_number()) > 0) return;
  if (kit.title_row(tr("Before you begin"), Font::Strong, {{.label = tr("Got it")}}))
    introduced_.push_back(teacher.method_number());
  for (const std::string& paragraph : teacher.method().introduction(teacher.wording()))
    kit.text(paragraph, Font::Small);
  kit.gap(2);
}

void StepCard::draw(Context& context, Teacher& teacher, float real_height) {
  Kit& kit = context.kit;
  const tutor::Method::Step step = *teacher.lesson().step();
  const tutor::Explanation words = teacher.method().explain(step, teacher.wording());
  kit.list("step", real_height, [&] {
    const bool is_new = std::exchange(step_start_, step.start) != step.start;
    if (is_new) {
      ImGui::SetScrollY(0);
      // The title comes first, until a turn or a hint asks for more.
      part_in_sight_.reset();
    }
    ImGui::Indent(kit.px(4));
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + kit.px(4));
    draw_introduction(kit, teacher);
    if (teacher.help() == Help::None) {
      kit.text(tr("Find the next step yourself"), Font::Strong);
      kit.caption(tr("Any route that keeps your finished work will do."));
    } else {
      kit.text(words.title, Font::Strong);
      kit.text(situation_now(teacher, words), Font::Small);
    }
    if (teacher.help() >= Help::Sequence) {
      draw_instructions(context, teacher, words);
      if (is_new && teacher.lesson().turns_made() == 0) ImGui::SetScrollY(0);
      kit.text(tr("Why it works"), Font::Small, kit.colours().accent);
      kit.caption(words.why);
    }
    if (teacher.mode() == LessonMode::Try) draw_help_choice(kit, teacher);
    if (teacher.help() == Help::NextTurn) {
      Button print = print_lesson_button();
      print.look = Button::Look::Quiet;
      const Button film{.label = tr("Export this step"),
                        .icon = Icon::Camera,
                        .action = Action::Export,
                        .look = Button::Look::Quiet};
      if (kit.buttons({film, print}) == 1U) print_lesson(context, teacher);
    }
    ImGui::Unindent(kit.px(4));
  });
}

}  // namespace rubik::app
