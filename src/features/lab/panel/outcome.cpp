// How answers, errors and a running statement look.
#include <algorithm>

#include "features/lab/panel/chips.h"
#include "features/lab/panel/lab_view.h"
#include "i18n/words.h"

namespace rubik::app {
namespace {

constexpr std::size_t kMostChips = 64;
constexpr std::size_t kMostAnswerBytes = 1200;
constexpr double kNoticeableSeconds = 0.25;

bool is_selected(const LabView& view, const group::Element& element) {
  const auto& selection = view.lab.selection();
  return selection && selection->element && selection->points == group::points_of(element);
}

Touch draw_answer_text(Kit& kit, const group::Answer& answer, bool selectable) {
  const Palette& palette = kit.colours();
  ImU32 colour = palette.text;
  if (answer.kind == group::Kind::Truth)
    colour = answer.text == "true" ? palette.good : palette.warning;
  Font font = answer.text.size() > 160 ? Font::MonoSmall : Font::Mono;
  if (answer.source.starts_with("help") || answer.source.starts_with("pieces")) font = Font::Body;
  std::string_view text =
      answer.source == "help" ? std::string_view{tr("See the Help page.")} : answer.text;
  const bool cut = text.size() > kMostAnswerBytes;
  if (cut)
    text = text.substr(0, text.find_last_of(" ,\n0123456789", kMostAnswerBytes))
               .substr(0, kMostAnswerBytes);
  const Touch touch = text_row(kit, text, font, colour, kit.width(), selectable);
  if (cut) kit.caption(tr("… Copy gives all of it."));
  return touch;
}

void draw_answer(LabView& view, const group::Answer& answer, bool is_latest) {
  Kit& kit = view.kit;
  const auto& selection = view.lab.selection();
  Touch touch;
  if (!answer.name.empty() || answer.kind == group::Kind::Nothing) {
    // Prints nothing.
  } else if (!answer.table.empty()) {
    draw_table_figure(view, answer);
    draw_element_chips(view, answer.members, true);
  } else if (!answer.distances.empty()) {
    draw_distances_figure(view, answer);
  } else if (answer.kind == group::Kind::Text && !answer.members.empty()) {
    kit.caption(tr_n("{count} element", "{count} elements", answer.members.size()));
    draw_element_chips(view, answer.members, false);
  } else if (answer.matrix) {
    touch = text_row(kit, tr("A 48 × 48 matrix"), Font::Body, kit.colours().text, kit.width());
    const bool shown = selection && *selection->matrix == *answer.matrix;
    if (is_latest && shown && !view.figures_on_picture) draw_matrix_figure(view);
    if (touch.clicked && !view.figures_on_picture) view.lab.page = LabPage::Inspect;
  } else if (answer.element && answer.element->label.empty() &&
             group::points_of(*answer.element) != group::kFixedPoints) {
    touch = cycles_row(kit, group::cycles_of(group::points_of(*answer.element)));
  } else {
    touch = draw_answer_text(kit, answer, answer.element || answer.subject);
  }
  if (touch.clicked) view.lab.show_on_cube(selection_of(answer));
  if (!answer.table.empty()) return;
  for (const std::string& note : answer.notes)
    kit.caption(tr("{sentence}.", "sentence"_a = capitalised(note)));
}

std::string progress_text(const solver::Progress& progress) {
  const int best = progress.best.length();
  const int length = progress.best.lower_bound;
  if (!progress.seconds_left) {
    return progress.table ? tr("Preparing the solver's table.")
                          : tr("Best so far: {best}. Trying length {length}.", "best"_a = best,
                               "length"_a = length);
  }
  const std::string time = time_in_words(*progress.seconds_left);
  return progress.table ? tr("Preparing the solver's table, about {time} left.", "time"_a = time)
                        : tr("Best so far: {best}. Trying length {length}, about {time} left.",
                             "best"_a = best, "length"_a = length, "time"_a = time);
}

std::string progress_text(const group::WorkProgress& work) {
  if (!work.best)
    return tr("Counting the elements at distance {length}.", "length"_a = work.length);
  return tr("Best so far: {best}. Trying length {length}.", "best"_a = *work.best,
            "length"_a = work.length);
}

}  // namespace

void draw_element_chips(LabView& view, std::span<const group::Element> elements, bool coloured) {
  ChipFlow flow{view.kit};
  for (std::size_t number = 0; number < std::min(elements.size(), kMostChips); ++number) {
    const group::Element& element = elements[number];
    const std::string label = element.label.empty() ? group::cycle_text(element) : element.label;
    const ImU32 swatch = coloured ? member_colour(number, elements.size()) : 0;
    if (flow.add(label, is_selected(view, element), swatch).clicked)
      view.lab.show_on_cube(selection_of(element, label));
  }
  if (elements.size() <= kMostChips) return;
  const std::size_t rest = elements.size() - kMostChips;
  view.kit.caption(tr_n("… and {number} more.", "… and {number} more.", rest, "number"_a = rest));
}

void draw_outcome(LabView& view, const LabConsole::Entry& entry) {
  Kit& kit = view.kit;
  if (entry.omitted > 0)
    kit.caption(tr_n("{count} earlier statement not shown.",
                     "{count} earlier statements not shown.", entry.omitted));
  const bool is_latest = &entry == &view.lab.console().transcript().back();
  const bool is_script = entry.input.find('\n') != std::string::npos || !entry.file.empty();
  for (const group::Answer& answer : entry.answers) {
    if (is_script) {
      const std::string statement =
          answer.name.empty() ? answer.source : answer.name + " := " + answer.source;
      kit.text(kit.fitted(statement, Font::MonoSmall, kit.width()), Font::MonoSmall,
               kit.colours().muted);
    }
    draw_answer(view, answer, is_latest && &answer == &entry.answers.back());
  }
  if (entry.error)
    kit.diagnostic(*entry.error, entry.input, entry.error->is_limit ? Tone::Warning : Tone::Error);
}

void draw_running(LabView& view) {
  Kit& kit = view.kit;
  LabConsole& console = view.lab.console();
  if (console.waiting().empty() || console.seconds_running() < kNoticeableSeconds) return;
  const LabSearch::Status status = console.search_status();
  kit.card([&] {
    kit.text(kit.fitted(console.waiting().front().input, Font::Mono, kit.width()), Font::Mono);
    const bool has_best = status.progress || (status.work && status.work->best);
    const Button stop{.label = has_best ? tr("Keep the best") : tr("Cancel"),
                      .action = Action::Stop};
    if (status.wanted_table) {
      kit.caption(
          tr("To go deeper the search needs a table of {size}. It is built once, in about {time}.",
             "size"_a = size_in_words(status.wanted_table->bytes),
             "time"_a = time_in_words(status.wanted_table->build_seconds)));
      if (kit.buttons({{.label = tr("Build it"), .look = Button::Look::Primary}, stop}) == 0U)
        console.allow_table();
    } else if (status.work && !status.progress) {
      kit.caption(status.is_preparing ? tr("Preparing the solver's table.")
                                      : progress_text(*status.work));
      kit.progress(static_cast<float>(status.work->fraction));
      kit.buttons({stop});
    } else {
      kit.caption(status.progress ? progress_text(*status.progress) : tr("Working…"));
      if (status.progress) kit.progress(static_cast<float>(status.progress->fraction));
      kit.buttons({stop});
    }
    const std::size_t queued = console.waiting().size() - 1;
    if (queued > 0) kit.caption(tr_n("{count} more waiting.", "{count} more waiting.", queued));
  });
}

}  // namespace rubik::app
