#include "features/practice/panel/results_view.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>

#include "i18n/words.h"

namespace rubik::app {
namespace {

std::string average_text(const std::optional<play::Average>& average) {
  return average ? play::format_time(average->time) : "–";
}

/// Both ends, since csTimer stamps a solve with its start and other timers with its end.
std::string period_text(const play::Solve& solve) {
  const auto local = [](std::time_t date) {
    const std::tm* parts = date > 0 ? std::localtime(&date) : nullptr;
    return parts != nullptr ? std::optional{*parts} : std::nullopt;
  };
  const std::optional<std::tm> start = local(solve.date - solve.time / 1000);
  const std::optional<std::tm> end = local(solve.date);
  if (!start || !end) return {};
  return tr("Started {date}, ended {time}", "date"_a = fmt::format("{:%Y-%m-%d %H:%M:%S}", *start),
            "time"_a = fmt::format("{:%H:%M:%S}", *end));
}

std::string meaning_of(const play::AverageKind& kind) {
  if (kind.length == 1) return tr("The last solve");
  if (kind.dropped == 0)
    return tr("The mean of the last {number} solves", "number"_a = kind.length);
  return tr_n(
      "The average of the last {number} solves, without the best and the worst",
      "The average of the last {number} solves, without the best {count} and the worst {count}",
      kind.dropped, "number"_a = kind.length);
}

void draw_figures(Kit& kit, const play::Averages& averages) {
  constexpr std::size_t kColumns = 3;
  const Palette& colours = kit.colours();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, kit.px(4)});
  for (std::size_t kind = 0; kind < play::kAverageKinds.size(); ++kind) {
    const Rect tile = Kit::reserve({kit.next_cell(kind, kColumns, 4), kit.px(56)});
    kit.tip(meaning_of(play::kAverageKinds[kind]));
    kit.fill(tile, faded(colours.surface, 0.6F), 8);
    const auto line = [&](float height, std::string_view text, Font font, ImU32 colour) {
      kit.write(tile.low + glm::vec2{0.5, height} * tile.size(),
                kit.fitted(text, font, tile.width()), font, colour, {0.5, 0.5});
    };
    const std::string_view title =
        kind == play::kSingle ? tr_in("one solve", "single") : play::kAverageKinds[kind].name;
    const std::optional<play::Average> current = averages.current(kind);
    const std::string best = tr("best {time}", "time"_a = average_text(averages.best(kind)));
    const bool is_best = current && current->time && current == averages.best(kind);
    line(0.19F, title, Font::Small, colours.muted);
    line(0.49F, average_text(current), Font::Strong, is_best ? colours.good : colours.text);
    if (current) line(0.79F, best, Font::Small, colours.muted);
    kit.name(tr("{name}: {time}, {best}", "name"_a = title, "time"_a = average_text(current),
                "best"_a = best),
             tile);
  }
  ImGui::PopStyleVar();
  kit.gap(0);
}

/// Two lines at most, broken between turns.
void write_short_scramble(Kit& kit, const Rect& area, std::string_view scramble) {
  std::size_t split = scramble.size();
  if (const std::string first = kit.fitted(scramble, Font::Small, area.width());
      first != scramble) {
    split = std::min(first.rfind(' '), scramble.size());
  }
  const std::array lines{scramble.substr(0, split),
                         scramble.substr(std::min(split + 1, scramble.size()))};
  for (std::size_t line = 0; line < lines.size(); ++line) {
    kit.write(area.low + glm::vec2{0, static_cast<float>(line) * area.height() / 2},
              kit.fitted(lines[line], Font::Small, area.width()), Font::Small, kit.colours().muted);
  }
}

}  // namespace

std::string result_text(const play::Solve& solve) {
  return play::format_time(solve.result()) + (solve.penalty == play::Penalty::PlusTwo ? "+" : "");
}

std::string running_time(play::Milliseconds time) {
  const std::string text = play::format_time(time);
  return text.substr(0, text.size() - 1);
}

std::string pace_text(const play::Solve& solve) {
  // Translators: {rate} is in turns.
  return tr("{turns} · {rate:.2f} a second",
            "turns"_a = turns_in_words(solve.turn_count(), TurnMetric::Slice),
            "rate"_a = solve.turns_per_second());
}

bool is_under_way(const PracticeFeature& feature) {
  const Practice& practice = feature.practice;
  return practice.is_timing() || practice.is_preparing() || practice.replay() ||
         feature.real_cube.timer.phase() != RealCube::Phase::Idle ||
         feature.real_cube.importer.is_busy();
}

Button back_button(const PracticeFeature& feature) {
  return {.label = tr("Back"),
          .icon = Icon::Back,
          .look = Button::Look::Quiet,
          .key = is_under_way(feature) ? "" : "Esc"};
}

void draw_penalty_choice(Kit& kit, ResultLog& log, const play::Solve& solve) {
  play::Penalty penalty = solve.penalty;
  if (kit.choice({tr_in("no penalty", "OK"), "+2", tr("DNF")}, penalty)) {
    log.edit({.id = solve.id, .penalty = penalty});
  }
}

void draw_export_buttons(Context& context, const ResultLog& log) {
  if (log.is_empty()) return;
  const auto clicked = context.kit.buttons({{.label = tr("Export JSON"),
                                             .icon = Icon::Save,
                                             .tip = tr("Every session, as csTimer imports it")},
                                            {.label = tr("Export CSV"),
                                             .icon = Icon::Save,
                                             .tip = tr("Every session, for a spreadsheet")}});
  if (!clicked) return;
  const auto print = clicked == 0U ? storage::to_cstimer_json : play::sessions_to_csv;
  // csTimer's dialog for importing lists only text files.
  context.picker.ask_to_save(
      tr("Export the results"), clicked == 0U ? "results.txt" : "results.csv",
      [&context, &log, print](const auto& path) {
        context.workspace.exports.write(
            path, [print, sessions = log.for_export()] { return print(sessions); });
      });
}

void ResultsView::open(const play::Solve& solve) {
  open_id_ = solve.id;
  comment_ = solve.comment;
}

bool ResultsView::is_any_clock_running() const {
  return feature_.practice.is_timing() || feature_.real_cube.timer.phase() != RealCube::Phase::Idle;
}

void ResultsView::draw_comment(const play::Solve& solve) {
  const Edit edit = kit_.text_field("##comment", comment_,
                                    {.label = tr("Comment"), .lines = 3, .font = Font::Body});
  if (edit.changed) log_.type_comment(solve.id, comment_, feature_.controller().workspace().now);
  if (!edit.caret && !edit.changed) comment_ = solve.comment;
  if (edit.submitted) open_id_.reset();
}

bool ResultsView::draw_open_solve(const SessionResults& session) {
  const std::optional<std::size_t> place = open_id_ ? session.find(*open_id_) : std::nullopt;
  if (!place) {
    open_id_.reset();
    return false;
  }
  const play::Solve solve = session.solves[*place];
  const std::string title =
      tr("Solve {number}: {time}", "number"_a = *place + 1, "time"_a = result_text(solve));
  if (kit_.title_row(title, Font::Strong, {back_button(feature_)})) {
    open_id_.reset();
  }
  if (const std::string period = period_text(solve); !period.empty()) kit_.caption(period);
  if (!solve.turns.empty()) kit_.caption(pace_text(solve));
  const std::string scramble = play::scramble_text(solve);
  if (!scramble.empty()) kit_.text(scramble, Font::Mono);
  draw_penalty_choice(kit_, log_, solve);
  ImGui::PushID(static_cast<int>(solve.id));
  draw_comment(solve);
  ImGui::PopID();

  if (!solve.turns.empty()) {
    const bool is_free = !is_any_clock_running();
    const auto clicked = kit_.buttons(
        {{.label = tr_in("verb", "Replay"), .icon = Icon::Play, .enabled = is_free},
         {.label = tr_in("verb", "Review"), .enabled = is_free && feature_.review != nullptr}});
    if (clicked == 0U) feature_.practice.start_replay(solve);
    if (clicked == 1U) feature_.review(solve);
  }
  const auto clicked = kit_.buttons(
      {{.label = tr("Copy the scramble"), .icon = Icon::Copy, .enabled = !scramble.empty()},
       {.label = tr("Delete"), .icon = Icon::Close}});
  if (clicked == 0U) kit_.copy(scramble, tr("Copied the scramble"));
  if (clicked == 1U) log_.remove(solve.id);
  return true;
}

bool ResultsView::draw_row(const SessionResults& session, std::size_t place, float height) {
  const Palette& colours = kit_.colours();
  const play::Solve& solve = session.solves[place];
  constexpr auto kQuiet = Button::Look::Quiet;
  const bool is_free = !is_any_clock_running();
  const Button review{.label = tr_in("verb", "Review"),
                      .look = kQuiet,
                      .enabled = is_free && feature_.review != nullptr};
  const Button play{.label = tr_in("verb", "Replay"),
                    .icon = Icon::Play,
                    .look = kQuiet,
                    .enabled = is_free,
                    .tip = tr("Replay at its real pace"),
                    .compact = true};
  const Button remove{.label = tr("Delete"),
                      .icon = Icon::Close,
                      .look = kQuiet,
                      .compact = true,
                      .confirms = true};
  const bool has_turns = !solve.turns.empty();
  const Rect row = Rect::sized(ImGui::GetCursorScreenPos(), {kit_.width(), height});
  const float buttons = kit_.natural_width(remove) +
                        (has_turns ? kit_.natural_width(review) + kit_.natural_width(play) : 0);

  const std::string result = result_text(solve);
  const Touch touch =
      kit_.touch(tr("Solve {number}: {time}", "number"_a = place + 1, "time"_a = result),
                 {row.width() - buttons, height});
  kit_.tip(tr("Change its penalty or its comment"));
  if (touch.clicked) open(solve);
  if (touch.hovered) kit_.fill(row, faded(colours.surface_hovered, 0.5F), 6);
  if (place > 0)
    draw_list().AddLine({row.low.x, row.high.y - 1}, row.high - glm::vec2{0, 1}, colours.line);

  glm::vec2 pen = row.low + glm::vec2{kit_.px(4), kit_.px(17)};
  const auto write = [&](std::string_view text, Font font, ImU32 colour) {
    if (pen.x + kit_.px(16) > touch.rect.high.x) return;
    kit_.write(pen, kit_.fitted(text, font, touch.rect.high.x - pen.x), font, colour, {0, 0.5});
    pen.x += kit_.measure(text.substr(0, 100), font).x + kit_.px(10);
  };
  const bool is_best = solve.result() && solve.result() == session.averages.best_single();
  write(std::to_string(place + 1), Font::Small, colours.muted);
  write(result, Font::Strong, is_best ? colours.good : colours.text);
  if (!solve.comment.empty()) write(solve.comment, Font::Small, colours.text);
  write_short_scramble(kit_, {row.low + glm::vec2{kit_.px(4), kit_.px(32)}, row.high - kit_.px(4)},
                       play::scramble_text(solve));

  ImGui::SameLine();
  if (has_turns) {
    if (kit_.button(review)) feature_.review(solve);
    ImGui::SameLine();
    if (kit_.button(play)) feature_.practice.start_replay(solve);
    ImGui::SameLine();
  }
  return kit_.button(remove);
}

void ResultsView::draw_list_of(const SessionResults& session, float height) {
  std::optional<std::uint64_t> unwanted;
  kit_.list("solves", height, [&] {
    if (std::exchange(newest_id_, session.solves.back().id) != session.solves.back().id)
      ImGui::SetScrollY(0);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(session.solves.size()), kit_.px(70));
    while (clipper.Step()) {
      for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
        const std::size_t place = session.solves.size() - 1 - static_cast<std::size_t>(row);
        ImGui::PushID(static_cast<int>(session.solves[place].id));
        if (draw_row(session, place, kit_.px(70))) unwanted = session.solves[place].id;
        ImGui::PopID();
      }
    }
    ImGui::PopStyleVar();
  });
  if (unwanted) log_.remove(*unwanted);
}

void ResultsView::draw_restore_button(const SessionResults& session) {
  if (log_.can_restore(session.record.id) &&
      kit_.buttons({{.label = tr("Bring back the deleted solve"), .icon = Icon::Undo}})) {
    log_.restore(session.record.id);
  }
}

void ResultsView::draw(const SessionResults& session, float kept) {
  if (!log_.error().empty()) {
    kit_.card([&] { kit_.text(capitalised(log_.error()), Font::Small); }, Tone::Warning);
  }
  if (session.solves.empty()) {
    kit_.caption(
        log_.is_loaded()
            ? tr("Your times, averages and progress will show here, and are kept between runs.")
            : tr("Reading your results…"));
    return draw_restore_button(session);
  }
  draw_figures(kit_, session.averages);
  constexpr std::size_t kFewestSolvesPlotted = 3;
  const float plot_and_list = kit_.px(360);
  bool shows_plot = session.solves.size() >= kFewestSolvesPlotted;
  bool shows_list = true;
  if (shows_plot && kit_.height_left() - kept < plot_and_list) {
    kit_.choice({tr_n("{count} solve", "{count} solves", session.solves.size()), tr("Progress")},
                prefers_plot_);
    shows_plot = prefers_plot_;
    shows_list = !prefers_plot_;
  }
  if (shows_plot) {
    if (const auto place = draw_progress_plot(kit_, session)) open(session.solves[*place]);
  }
  if (shows_list) {
    const float below = kept + (log_.can_restore(session.record.id) ? kit_.px(42) : 0);
    draw_list_of(session, std::max(kit_.height_left() - below, kit_.px(82)));
  }
  draw_restore_button(session);
}

}  // namespace rubik::app
