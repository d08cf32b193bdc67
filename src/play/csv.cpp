#include <fmt/format.h>

#include <array>
#include <chrono>

#include "play/sessions.h"

namespace rubik::play {
namespace {

constexpr std::string_view kCsvHeadings =
    "number,date_utc,puzzle,result,time,penalty,turns,turns_per_second,average_of_5,"
    "average_of_12,scramble,solution";

/// A spreadsheet would take "1:02.50" for a time of day.
std::string in_seconds(std::optional<Milliseconds> time) {
  return time ? fmt::format("{}.{:02}", *time / 1000, *time / 10 % 100) : "DNF";
}

std::string average_cell(std::span<const Solve> solves, std::size_t count) {
  const std::optional<Average> average = average_of(solves, count);
  return average ? in_seconds(average->time) : "";
}

/// Also text that looks guarded already, so that taking the guard off gives it back.
bool needs_formula_guard(std::string_view text) {
  const std::size_t first = text.find_first_not_of("' \t\r\n");
  return first != std::string_view::npos &&
         std::string_view{"=+-@"}.find(text[first]) != std::string_view::npos;
}

std::string text_cell(std::string_view text) {
  std::string cell = needs_formula_guard(text) ? "'" : "";
  for (const char character : text) cell.append(character == '"' ? 2 : 1, character);
  return cell.find_first_of("\",;\t\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

/// `so_far` ends with the solve's result.
std::string solve_cells(std::size_t number, const Solve& solve, std::span<const Solve> so_far) {
  // A spreadsheet would take "+2" for a formula.
  constexpr std::array kPenalties{"", "2", "DNF"};
  Moves solution;
  for (const TimedTurn& turn : solve.turns) solution.push_back(turn.move);
  return fmt::format("{},{},{},{},{},{},{},{:.2f},{},{},{},{}", number,
                     solve.date != 0 ? format_date(solve.date) : "",
                     solve.mirror_blocks ? "mirror" : "cube", in_seconds(solve.result()),
                     in_seconds(solve.time), kPenalties[static_cast<std::size_t>(solve.penalty)],
                     solve.turn_count(), solve.turns_per_second(), average_cell(so_far, 5),
                     average_cell(so_far, 12), text_cell(scramble_text(solve)),
                     to_string(solution));
}

}  // namespace

std::string format_date(std::int64_t seconds_since_1970) {
  const std::chrono::sys_seconds moment{std::chrono::seconds{seconds_since_1970}};
  const auto midnight = std::chrono::floor<std::chrono::days>(moment);
  const std::chrono::year_month_day date{midnight};
  const std::chrono::hh_mm_ss time{moment - midnight};
  return fmt::format("{:04}-{:02}-{:02} {:02}:{:02}:{:02}", int{date.year()},
                     unsigned{date.month()}, unsigned{date.day()}, time.hours().count(),
                     time.minutes().count(), time.seconds().count());
}

std::string to_csv(std::span<const Solve> solves) {
  std::string csv = fmt::format("{}\r\n", kCsvHeadings);
  std::array<std::vector<Solve>, 2> by_puzzle;
  std::size_t number = 0;
  for (const Solve& solve : solves) {
    std::vector<Solve>& so_far = by_puzzle[solve.mirror_blocks ? 1 : 0];
    so_far.push_back({.time = solve.time, .penalty = solve.penalty});
    csv += solve_cells(++number, solve, so_far) + "\r\n";
  }
  return csv;
}

std::string sessions_to_csv(std::span<const NamedSolves> sessions) {
  std::string csv = fmt::format("{},session,comment\r\n", kCsvHeadings);
  std::size_t number = 0;
  for (const NamedSolves& session : sessions) {
    for (std::size_t count = 1; count <= session.solves.size(); ++count) {
      const Solve& solve = session.solves[count - 1];
      csv += fmt::format("{},{},{}\r\n",
                         solve_cells(++number, solve, std::span{session.solves}.first(count)),
                         text_cell(session.name), text_cell(solve.comment));
    }
  }
  return csv;
}

std::string_view without_formula_guard(std::string_view cell) {
  return cell.starts_with('\'') && needs_formula_guard(cell.substr(1)) ? cell.substr(1) : cell;
}

}  // namespace rubik::play
