#include <algorithm>
#include <numeric>

#include "features/drills/panel/case_views.h"
#include "session/marks.h"
#include "widgets/drawings.h"

namespace rubik::app {

void paint_case(Context& context, const CaseCard& card, const Rect& area) {
  if (!ImGui::IsRectVisible(area.low, area.high)) return;
  diagram::Marks marks = marks_in_play(context.workspace, false);
  const bool has_colours = context.workspace.view.puzzle_spec().has_colours();
  if (!has_colours || !context.workspace.settings.light_theme) marks.masked = diagram::kDarkMask;
  // The thinnest layer's shade is too near the mask's.
  if (!has_colours && card.which->set < tutor::cfop::CaseSet::PllCorners) {
    marks.fills[index(card.position.centre_on(Face::U))] =
        marks.fills[index(card.position.centre_on(Face::D))];
  }
  paint_drawing_within(context.kit, card.drawing(marks), area);
}

void beside_case(Context& context, const CaseCard& card, float size,
                 const std::function<void()>& body) {
  paint_case(context, card, Kit::reserve(glm::vec2{context.kit.px(size)}));
  ImGui::SameLine(0, context.kit.px(10));
  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, glm::vec2{context.kit.px(4)});
  body();
  ImGui::PopStyleVar();
  ImGui::EndGroup();
}

ImU32 colour_of_standing(const Kit& kit, const CaseStanding& standing) {
  if (standing.was_missed_last) return kit.colours().error;
  return standing.is_slow() ? kit.colours().warning : kit.colours().muted;
}

const tutor::cfop::Case* draw_times_table(Context& context, const DrillsFeature& feature,
                                          const CaseList& cases, bool can_open) {
  Kit& kit = context.kit;
  const CaseNotes& notes = feature.notebook.notes();
  const CaseRecords& records = notes.records_on(feature.drill.cube);
  const std::vector<CaseStanding> standings = standings_of(cases, records);
  std::vector<std::size_t> order(cases.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t each) {
    return record_of(records, *cases[each]).tries.empty() ? 0 : standings[each].weight;
  });

  const float column = kit.px(50);
  const auto write_columns = [&](const Rect& row, const std::array<std::string, 3>& cells,
                                 ImU32 colour) {
    for (std::size_t each = 0; each < cells.size(); ++each) {
      const float right = row.high.x - kit.px(4) - column * static_cast<float>(2 - each);
      kit.write({right, row.centre().y}, kit.fitted(cells[each], Font::Small, column), Font::Small,
                colour, {1, 0.5});
    }
  };
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, kit.px(2)});
  write_columns(Kit::reserve({kit.width(), kit.px(18)}),
                // Translators: narrow columns, for recognition, execution and misses.
                {tr_in("column", "Look"), tr_in("column", "Turn"), tr_in("column", "Missed")},
                kit.colours().muted);
  const tutor::cfop::Case* clicked = nullptr;
  for (const std::size_t each : order) {
    const tutor::cfop::Case& which = *cases[each];
    const CaseRecord& record = record_of(records, which);
    const auto times = record.times();
    ImGui::PushID(which.id.data(), which.id.data() + which.id.size());
    const Touch row = kit.touch(which.name(), {kit.width(), kit.px(36)}, can_open);
    ImGui::PopID();
    if (row.clicked) clicked = &which;
    if (!ImGui::IsRectVisible(row.rect.low, row.rect.high)) continue;
    if (row.hovered) kit.fill(row.rect, kit.colours().surface, 6);
    paint_case(context, {which, notes.algorithms, feature.notebook.base()},
               Rect::sized(row.rect.low + kit.px(2), glm::vec2{kit.px(32)}));
    const float room = row.rect.width() - kit.px(30) - 3 * column;
    const float height = kit.paragraph_size(which.name(), Font::Small, room).y;
    kit.paragraph({row.rect.low.x + kit.px(40), std::round(row.rect.centre().y - height / 2)},
                  which.name(), Font::Small, kit.colours().text, room);
    write_columns(
        row.rect,
        {times ? play::format_time(times->recognition) : "–",
         times ? play::format_time(times->execution) : "–",
         record.tries.empty() ? "–" : fmt::format("{}/{}", record.misses(), record.tries.size())},
        colour_of_standing(kit, standings[each]));
  }
  ImGui::PopStyleVar();
  return clicked;
}

}  // namespace rubik::app
