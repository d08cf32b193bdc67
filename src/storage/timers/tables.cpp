// The timers' CSV files. Columns are found by their headings, so a spreadsheet may move them.
#include <algorithm>
#include <array>
#include <map>

#include "i18n/tr.h"
#include "storage/results/saved_solve.h"
#include "storage/timers/cells.h"
#include "storage/timers/readers.h"

namespace rubik::storage {
namespace {

constexpr std::string_view kSeparators = ";,\t|";
/// A title may stand above the headings.
constexpr std::size_t kLinesSearchedForHeadings = 20;

enum class TableKind : std::uint8_t {
  Cstimer,
  TwistyBackup,
  /// Twisty Timer's export of one category. It has no headings.
  TwistyList,
  Own
};

struct TableLayout {
  TableKind kind = TableKind::Cstimer;
  /// In lower case.
  Cells headings;
  std::size_t first_line = 0;
  char separator = ';';

  std::size_t column(std::string_view heading) const {
    return std::ranges::find(headings, heading) - headings.begin();
  }
  bool has(std::string_view heading) const { return column(heading) < headings.size(); }
  std::string_view cell(const Cells& row, std::string_view heading) const {
    const std::size_t place = column(heading);
    return place < std::min(row.size(), headings.size()) ? row[place] : std::string_view{};
  }
  std::string_view time_heading() const {
    return kind == TableKind::TwistyBackup ? "time(millis)" : "time";
  }
  std::string_view date_heading() const {
    if (kind == TableKind::TwistyBackup) return "date(millis)";
    return kind == TableKind::Own ? "date_utc" : "date";
  }
};

std::vector<std::string_view> lines_in(std::string_view text, std::size_t most = SIZE_MAX) {
  std::vector<std::string_view> lines;
  for (std::size_t begin = 0, end = 0; begin < text.size() && lines.size() < most;
       begin = end + 1) {
    end = std::min(text.find('\n', begin), text.size());
    lines.push_back(text.substr(begin, end - begin));
  }
  return lines;
}

Cells as_headings(Cells cells) {
  for (std::string& cell : cells) {
    cell = in_lower_case(without_margins(cell));
    std::erase(cell, ' ');
  }
  return cells;
}

std::optional<TableLayout> layout_at(std::string_view line, char separator) {
  TableLayout layout{.headings = as_headings(cells_of(line, separator)), .separator = separator};
  // Twisty Timer's headings have commas between them, so a spreadsheet makes them one cell.
  if (layout.headings.front().starts_with("puzzle,")) {
    layout.headings = cells_of(layout.headings.front(), ',');
  }
  if (layout.has("time(millis)") && layout.has("puzzle")) {
    layout.kind = TableKind::TwistyBackup;
  } else if (layout.has("date_utc") && layout.has("time") && layout.has("penalty")) {
    layout.kind = TableKind::Own;
  } else if (layout.has("time") && layout.has("scramble")) {
    layout.kind = TableKind::Cstimer;
  } else if (layout.headings.size() >= 3 && time_in_cell(layout.headings[0]) &&
             layout.headings[2].find('t') == 10 && date_in_cell(layout.headings[2], {})) {
    layout.kind = TableKind::TwistyList;
    layout.headings = {"time", "scramble", "date", "penalty"};
  } else {
    return std::nullopt;
  }
  return layout;
}

std::optional<TableLayout> layout_of(std::span<const std::string_view> lines) {
  constexpr std::size_t kLongestHeadings = 4096;
  for (std::size_t line = 0; line < std::min(lines.size(), kLinesSearchedForHeadings); ++line) {
    for (const char separator : kSeparators) {
      std::optional<TableLayout> layout =
          layout_at(lines[line].substr(0, kLongestHeadings), separator);
      if (!layout) continue;
      layout->first_line = layout->kind == TableKind::TwistyList ? line : line + 1;
      return layout;
    }
  }
  return std::nullopt;
}

class TableReader {
 public:
  TableReader(TableLayout layout, std::string_view name, TimerFile& file)
      : layout_(std::move(layout)), name_(name), file_(file) {}

  void read(std::span<const std::string_view> lines, const std::stop_token& stop) {
    lines = lines.subspan(layout_.first_line);
    if (layout_.kind == TableKind::TwistyBackup) find_separator(lines);
    for_each_row(
        lines, layout_.separator, [&](const Cells& row) { return time_of(row).has_value(); },
        [&](const Cells& row, std::size_t line) {
          read_row(row, layout_.first_line + line + 1);
          return !stop.stop_requested();
        });
    read_dates();
    for (Group& group : groups_) hand_over(group);
  }

 private:
  struct Group {
    play::NamedSolves session;
    bool is_other_puzzle = false;
  };
  /// Dates are read last, since one of them may show how the others are meant.
  struct WrittenDate {
    std::string text;
    std::size_t line;
    std::size_t group;
    std::size_t solve;
  };

  /// The rows need not have the separator of their headings.
  void find_separator(std::span<const std::string_view> lines) {
    for (const std::string_view line :
         lines.first(std::min(lines.size(), kLinesSearchedForHeadings))) {
      for (const char separator : kSeparators) {
        layout_.separator = separator;
        if (time_of(cells_of(line, separator))) return;
      }
    }
    layout_.separator = ';';
  }

  std::optional<CellTime> time_of(const Cells& row) const {
    const std::string_view cell = layout_.cell(row, layout_.time_heading());
    std::optional<CellTime> time;
    if (layout_.kind != TableKind::TwistyBackup) {
      time = time_in_cell(cell);
    } else if (const std::optional<std::int64_t> count = whole_number_in(cell)) {
      time = CellTime{*count};
    }
    return time && time->time < kBeyondAnySolve ? time : std::nullopt;
  }

  std::optional<play::Penalty> penalty_of(const Cells& row, play::Penalty in_time) const {
    const std::string cell = in_lower_case(without_margins(layout_.cell(row, "penalty")));
    const std::optional<std::int64_t> number = whole_number_in(cell);
    const bool is_twisty = layout_.kind == TableKind::TwistyBackup;
    if (cell.empty() || number == 0) return in_time;
    if (cell == "+2" || number == (is_twisty ? 1 : 2)) return play::Penalty::PlusTwo;
    if (cell == "dnf" || (is_twisty && number == 2)) return play::Penalty::DidNotFinish;
    return std::nullopt;
  }

  void report(std::size_t line, std::string_view cause, const std::string& problem) {
    file_.report(cause, tr("line {number}: {problem}", "number"_a = line, "problem"_a = problem));
  }

  /// Blank, or the headings again, as where files have been joined.
  bool holds_no_solve(const Cells& row) const {
    const Cells words = as_headings(row);
    return std::ranges::all_of(words, &std::string::empty) ||
           layout_.cell(words, layout_.time_heading()) == layout_.time_heading() ||
           words.front().starts_with("puzzle,");
  }

  void read_row(const Cells& row, std::size_t line) {
    const std::optional<CellTime> time = time_of(row);
    if (!time && holds_no_solve(row)) return;
    // A row that stops before the date may have lost the end of its time.
    const std::string_view last_needed =
        layout_.has(layout_.date_heading()) ? layout_.date_heading() : layout_.time_heading();
    if (row.size() <= layout_.column(last_needed))
      return report(line, "cells", tr("the row has too few cells"));
    if (!time) {
      return report(line, "time",
                    tr("\"{text}\" is not a time",
                       "text"_a = excerpt_of(layout_.cell(row, layout_.time_heading()))));
    }
    const std::optional<play::Penalty> penalty = penalty_of(row, time->penalty);
    if (!penalty) {
      return report(
          line, "penalty",
          tr("\"{text}\" is not a penalty", "text"_a = excerpt_of(layout_.cell(row, "penalty"))));
    }
    play::Solve solve{.mirror_blocks = layout_.cell(row, "puzzle") == "mirror",
                      .time = time->time,
                      .penalty = *penalty,
                      .comment = std::string{text_of(row, "comment")}};
    if (layout_.kind == TableKind::TwistyBackup && *penalty == play::Penalty::PlusTwo) {
      // Twisty Timer has added the penalty to the time.
      solve.time = std::max<play::Milliseconds>(solve.time - 2000, 0);
    }
    const std::size_t group = group_of(row, solve);
    if (groups_[group].is_other_puzzle) return;
    set_scramble(solve, text_of(row, "scramble"));
    if (layout_.kind == TableKind::Cstimer) read_splits(row, solve);
    std::vector<play::Solve>& solves = groups_[group].session.solves;
    const std::string_view date = without_margins(layout_.cell(row, layout_.date_heading()));
    if (!date.empty() && date != "N/A")
      dates_.push_back({std::string{date}, line, group, solves.size()});
    solves.push_back(std::move(solve));
  }

  std::string_view text_of(const Cells& row, std::string_view heading) const {
    const std::string_view cell = layout_.cell(row, heading);
    return layout_.kind == TableKind::Own ? play::without_formula_guard(cell) : cell;
  }

  /// P.1, P.2 and so on are the lengths of the phases.
  void read_splits(const Cells& row, play::Solve& solve) const {
    play::Milliseconds sum = 0;
    while (const auto phase =
               time_in_cell(layout_.cell(row, fmt::format("p.{}", solve.splits.size() + 1)))) {
      sum = std::min(sum + phase->time, solve.time);
      solve.splits.push_back(sum);
    }
    if (!solve.splits.empty()) solve.splits.pop_back();
  }

  std::size_t group_of(const Cells& row, const play::Solve& solve) {
    std::string name{name_};
    bool is_other_puzzle = false;
    if (layout_.kind == TableKind::TwistyBackup) {
      const std::string_view puzzle = without_margins(layout_.cell(row, "puzzle"));
      name = fmt::format("{}-{}", puzzle, without_margins(layout_.cell(row, "category")));
      is_other_puzzle = !puzzle.starts_with("333") || puzzle == "333mbld";
    } else if (layout_.has("session")) {
      name = text_of(row, "session");
    } else if (layout_.kind == TableKind::Own) {
      name = play::usual_session_name(play::session_of(solve));
    }
    const auto [place, is_new] = group_named_.try_emplace(name, groups_.size());
    if (is_new) groups_.push_back({{play::tidy_session_name(name)}, is_other_puzzle});
    return place->second;
  }

  void read_dates() {
    DateForm form{.is_utc = layout_.kind == TableKind::Own};
    for (auto date = dates_.begin(); date != dates_.end() && !form.day_first; ++date) {
      form.day_first = has_day_first(date->text);
    }
    for (const WrittenDate& written : dates_) {
      play::Solve& solve = groups_[written.group].session.solves[written.solve];
      std::optional<std::int64_t> date;
      if (layout_.kind != TableKind::TwistyBackup) {
        date = date_in_cell(written.text, form);
      } else if (const auto count = whole_number_in(written.text);
                 count && *count / 1000 < kBeyondAnyTime) {
        date = *count / 1000;
      }
      // csTimer gives the start of a solve, and the others its end.
      if (date) solve.date = *date + (layout_.kind == TableKind::Cstimer ? solve.time / 1000 : 0);
      if (date) continue;
      const std::string text = excerpt_of(written.text);
      const bool is_ambiguous = date_in_cell(written.text, {.day_first = true}).has_value();
      report(written.line, is_ambiguous ? "ambiguity" : "date",
             is_ambiguous ? tr("\"{text}\" may have its day or its month first, so the solve "
                               "is kept without a date",
                               "text"_a = text)
                          : tr("\"{text}\" is not a date, so the solve is kept without one",
                               "text"_a = text));
    }
  }

  void hand_over(Group& group) {
    std::vector<play::Solve>& solves = group.session.solves;
    // Twisty Timer averages by date, whatever order it exports in.
    const bool is_twisty =
        layout_.kind == TableKind::TwistyBackup || layout_.kind == TableKind::TwistyList;
    if (is_twisty && std::ranges::count(solves, 0, &play::Solve::date) == 0) {
      std::ranges::stable_sort(solves, {}, &play::Solve::date);
    }
    if (group.is_other_puzzle) {
      file_.left_out.push_back(std::move(group.session.name));
    } else if (layout_.has("puzzle")) {
      file_.sessions.push_back(std::move(group.session));
    } else {
      add_judged_by_scrambles(std::move(group.session), file_);
    }
  }

  TableLayout layout_;
  std::string_view name_;
  TimerFile& file_;
  std::vector<Group> groups_;
  std::map<std::string, std::size_t> group_named_;
  std::vector<WrittenDate> dates_;
};

}  // namespace

bool is_timer_table(std::string_view text) {
  return layout_of(lines_in(text, kLinesSearchedForHeadings)).has_value();
}

void read_timer_table(std::string_view text, std::string_view name, TimerFile& file,
                      const std::stop_token& stop) {
  std::optional<TableLayout> layout = layout_of(lines_in(text, kLinesSearchedForHeadings));
  if (layout) TableReader{*std::move(layout), name, file}.read(lines_in(text), stop);
}

}  // namespace rubik::storage
