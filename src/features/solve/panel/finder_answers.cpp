#include <algorithm>

#include "features/solve/panel/finder_views.h"

namespace rubik::app {
namespace {

/// In characters: a line may end this much short, as before "^(Rw2)".
constexpr std::size_t kWidestAnswerWord = 6;

struct AnswerRows {
  /// In real pixels. Every row is as high as the longest answer needs, so that only those in sight
  /// are laid out.
  float height = 0;
  float room_for_turns = 0;
  Font font = Font::Mono;
};

AnswerRows rows_for(Kit& kit, const FinderSearch& search) {
  const std::string longest =
      length_in(search.answers().back().length, search.query().question.metric);
  // Less the padding of the list and of a row, and the scroll bar.
  const float room = kit.width() - kit.measure(longest, Font::Small).x - kit.px(36) -
                     ImGui::GetStyle().ScrollbarSize;
  const auto columns_in = [&](Font font) {
    return static_cast<std::size_t>(std::max(room / kit.measure("R", font).x, 12.0F));
  };
  const std::size_t widest = search.widest_answer();
  const Font font = widest <= columns_in(Font::Mono) ? Font::Mono : Font::MonoSmall;
  const std::size_t columns = columns_in(font);
  const std::size_t more_lines = widest <= columns ? 0 : (widest + kWidestAnswerWord) / columns;
  const float text = kit.paragraph_size(std::string(more_lines, '\n') + 'R', font, room).y;
  return {std::ceil(text) + kit.px(10), room, font};
}

/// Returns whether it was clicked.
bool draw_answer_row(Kit& kit, const FinderActivity& finder, std::size_t number,
                     const AnswerRows& rows) {
  const solver::Solution& answer = finder.search().answers()[number];
  const std::string turns = to_string(answer);
  ImGui::PushID(static_cast<int>(number));
  const Touch touch = kit.touch(turns, {kit.width(), rows.height});
  ImGui::PopID();
  const Palette& colours = kit.colours();
  if (number == finder.chosen()) {
    kit.fill(touch.rect,
             mixed(colours.surface, colours.accent, finder.playback() != nullptr ? 0.22F : 0.08F),
             6);
  }
  if (touch.hovered) kit.fill(touch.rect, faded(colours.muted, 0.12F), 6);
  const float height = kit.paragraph_size(turns, rows.font, rows.room_for_turns).y;
  kit.paragraph({touch.rect.low.x + kit.px(8), touch.rect.centre().y - height / 2}, turns,
                rows.font, colours.text, rows.room_for_turns);
  const std::string length = length_in(answer.length, finder.search().query().question.metric);
  const glm::vec2 end{touch.rect.high.x - kit.px(8), touch.rect.centre().y};
  kit.write(end, length, Font::Small, colours.muted, {1, 0.5});
  kit.name(length, {end - kit.measure(length, Font::Small) * glm::vec2{1, 0.5F}, end});
  return touch.clicked;
}

void draw_answer_list(Kit& kit, FinderActivity& finder, FinderWidgets& widgets) {
  const AnswerRows rows = rows_for(kit, finder.search());
  const float whole =
      static_cast<float>(finder.search().answers().size()) * rows.height + kit.px(12);
  const float height = std::min(std::max(kit.height_left() - kit.px(42), kit.px(64)), whole);
  std::optional<std::size_t> clicked;
  kit.list("answers", height, [&] {
    if (std::exchange(widgets.followed, finder.chosen()) != finder.chosen()) {
      const float top = static_cast<float>(finder.chosen()) * rows.height;
      const float least = top + rows.height + kit.px(12) - height;
      ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), least), top));
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(finder.search().answers().size()), rows.height);
    while (clipper.Step()) {
      for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
        if (draw_answer_row(kit, finder, row, rows)) clicked = row;
      }
    }
    ImGui::PopStyleVar();
  });
  if (clicked) finder.watch(*clicked);
}

/// Empty while the search is for what is on screen.
std::string_view what_has_changed(const FinderActivity& finder) {
  if (finder.has_cube_changed()) return tr("The cube has changed since this search began.");
  return finder.has_question_changed() ? tr("The question has changed since this search began.")
                                       : "";
}

void draw_search_state(Kit& kit, const FinderActivity& finder) {
  const FinderSearch& search = finder.search();
  const Instruction words = words_for(search);
  const auto& [headline, detail, tone] = words;
  const std::string_view change = what_has_changed(finder);
  constexpr auto kQuiet = Button::Look::Quiet;
  if (search.is_running()) {
    kit.title_row(headline, Font::Strong,
                  {{.label = tr("Cancel"),
                    .action = Action::Stop,
                    .look = kQuiet,
                    .tip = tr("Keeps what has been found")}});
    kit.progress(static_cast<float>(search.progress().fraction));
    kit.caption(detail);
    if (const auto& unproved = search.progress().unproved; unproved && search.answers().empty()) {
      kit.caption(tr("Cancel to take an answer of {length}, which may not be the shortest.",
                     "length"_a = length_in(unproved->length, search.query().question.metric)));
    }
  } else if (!search.answers().empty()) {
    if (kit.title_row(headline, Font::Strong,
                      {{.label = tr("Copy all"), .icon = Icon::Copy, .look = kQuiet}})) {
      kit.copy(finder.all_answers(),
               tr_n("Copied {count} answer", "Copied {count} answers", search.answers().size()));
    }
    if (change.empty()) kit.remark(detail, tone);
  } else {
    kit.card(
        [&] {
          kit.text(words.headline, Font::Strong, kit.colours().of(words.tone));
          if (!words.detail.empty()) kit.text(words.detail);
        },
        tone);
  }
  if (!change.empty()) kit.remark(change, Tone::Warning);
}

}  // namespace

void draw_answers(Kit& kit, FinderActivity& finder, FinderWidgets& widgets) {
  const FinderSearch& search = finder.search();
  const bool has_list = search.is_running() || !search.answers().empty();
  if (search.phase() == FinderSearch::Phase::Idle ||
      (!has_list && !what_has_changed(finder).empty())) {
    kit.caption(
        tr("Finds the shortest ways from the cube on screen to the goal, with the moves that are "
           "lit. Click an answer to watch it, or go through them with ↑ and ↓."));
    return;
  }
  draw_search_state(kit, finder);
  if (search.answers().empty()) return;
  draw_answer_list(kit, finder, widgets);
  kit.buttons({{.label = tr("Copy"), .action = Action::Copy},
               {.label = tr("Save macro"),
                .action = Action::Save,
                .tip = tr("A file that the Macro tab plays")}});
}

}  // namespace rubik::app
