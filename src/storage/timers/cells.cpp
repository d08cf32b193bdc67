#include "storage/timers/cells.h"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <ctime>

namespace rubik::storage {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::size_t kMostLinesInRow = 100;

/// `rest` starts at the opening mark, and is left at what follows the cell. Empty if none closes
/// it.
std::optional<std::string> take_quoted_cell(std::string_view& rest, char separator) {
  std::string cell;
  for (std::size_t at = 1; at < rest.size(); ++at) {
    if (rest.substr(at, 2) == "\"\"") {
      ++at;
    } else if (rest[at] == '"') {
      const std::size_t next = std::min(rest.find_first_not_of(' ', at + 1), rest.size());
      if (next == rest.size() || rest[next] == separator) {
        rest.remove_prefix(next);
        return cell;
      }
    }
    cell += rest[at];
  }
  return std::nullopt;
}

/// `is_open` is whether a quotation mark opened a cell that none closed.
Cells split_cells(std::string_view row, char separator, bool& is_open) {
  Cells cells;
  is_open = false;
  for (;; row.remove_prefix(1)) {
    const std::size_t start = std::min(row.find_first_not_of(' '), row.size());
    std::optional<std::string> cell;
    if (std::string_view rest = row.substr(start); !is_open && rest.starts_with('"')) {
      cell = take_quoted_cell(rest, separator);
      is_open = !cell;
      if (is_open && rest.size() > 1 && rest.ends_with('"')) {
        cell = rest.substr(1, rest.size() - 2);
        rest = {};
      }
      if (cell) row = rest;
    }
    if (!cell) {
      cell = row.substr(0, row.find(separator));
      row.remove_prefix(cell->size());
    }
    cells.push_back(*std::move(cell));
    if (row.empty()) return cells;
  }
}

/// "12,345" or "12.345" without its marks, and anything else as it is.
std::string without_thousands(std::string_view text) {
  const std::size_t first = text.find_first_not_of(kDigits);
  if (first == 0 || first > 3 || (text.size() - first) % 4 != 0 ||
      std::string_view{",. '"}.find(text[first]) == std::string_view::npos) {
    return std::string{text};
  }
  std::string digits{text.substr(0, first)};
  for (std::size_t mark = first; mark < text.size(); mark += 4) {
    if (text[mark] != text[first]) return std::string{text};
    digits += text.substr(mark + 1, 3);
  }
  return digits;
}

/// The runs of digits.
std::vector<int> numbers_in(std::string_view text) {
  std::vector<int> numbers;
  for (std::size_t begin = text.find_first_of(kDigits); begin != std::string_view::npos;) {
    const char* end =
        std::from_chars(text.data() + begin, text.data() + text.size(), numbers.emplace_back(-1))
            .ptr;
    begin = text.find_first_of(kDigits, end - text.data());
  }
  return numbers;
}

/// "1:02:03.45", with a point or a comma.
std::optional<play::Milliseconds> duration_in(std::string_view text) {
  const std::size_t point = std::min(text.find_first_of(".,"), text.size());
  std::string fraction{text.substr(std::min(point + 1, text.size()))};
  if (fraction.find_first_not_of(kDigits) != std::string::npos) return std::nullopt;
  if (point == 0 && fraction.empty()) return std::nullopt;
  fraction.resize(3, '0');

  std::int64_t seconds = 0;
  for (std::size_t begin = 0, parts = 0; point > 0 && begin <= point; ++parts) {
    // Twisty Timer writes "1h 02:03.45".
    const std::size_t end = std::min(text.find_first_of(":h", begin), point);
    const std::optional<std::int64_t> part = whole_number_in(text.substr(begin, end - begin));
    if (!part || parts == 3 || *part >= (parts == 0 ? 10'000'000 : 60)) return std::nullopt;
    seconds = 60 * seconds + *part;
    begin = end + 1;
  }
  return 1000 * seconds + whole_number_in(fraction).value_or(0);
}

/// Takes "Z" or "+09:00" off the end of a time of day. In seconds.
std::optional<int> take_utc_offset(std::string& clock) {
  const std::size_t start = clock.find_first_of("+-z");
  if (start == std::string::npos) return std::nullopt;
  std::vector<int> parts = numbers_in(clock.substr(start));
  parts.resize(2);
  if (parts[0] >= 100) parts = {parts[0] / 100, parts[0] % 100};
  const int seconds = (clock[start] == '-' ? -60 : 60) * (parts[0] % 24 * 60 + parts[1] % 60);
  clock.erase(start);
  return seconds;
}

}  // namespace

std::string_view without_margins(std::string_view text) {
  for (std::size_t size = 0; size != text.size();) {
    size = text.size();
    for (const std::string_view space : {" ", "\t", "\u00A0"}) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::string in_lower_case(std::string_view text) {
  std::string lower{text};
  for (char& each : lower)
    each = each >= 'A' && each <= 'Z' ? static_cast<char>(each - 'A' + 'a') : each;
  return lower;
}

Cells cells_of(std::string_view row, char separator) {
  bool is_open = false;
  return split_cells(row, separator, is_open);
}

void for_each_row(std::span<const std::string_view> lines, char separator,
                  const std::function<bool(const Cells&)>& starts_row,
                  const std::function<bool(const Cells&, std::size_t)>& take) {
  // Lines that have been searched in vain for a closing mark are not searched again.
  std::size_t searched = 0;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    const std::size_t first = line;
    bool is_open = false;
    Cells cells = split_cells(lines[first], separator, is_open);
    if (is_open && first >= searched) {
      std::string row{lines[first]};
      const std::size_t end = std::min(lines.size(), first + kMostLinesInRow);
      for (searched = first + 1; is_open && searched < end; ++searched) {
        if (starts_row(cells_of(lines[searched], separator))) break;
        (row += '\n') += lines[searched];
        if (lines[searched].find('"') == std::string_view::npos) continue;
        Cells longer = split_cells(row, separator, is_open);
        if (is_open) continue;
        cells = std::move(longer);
        line = searched;
      }
    }
    if (!take(cells, first)) return;
  }
}

std::optional<std::int64_t> whole_number_in(std::string_view cell) {
  const std::string digits = without_thousands(without_margins(cell));
  cell = digits;
  std::int64_t number = 0;
  const char* last = cell.data() + cell.size();
  const auto [end, error] = std::from_chars(cell.data(), last, number);
  // A spreadsheet may give a whole column decimal places.
  const std::string_view rest{end, last};
  const bool is_whole = rest.empty() || rest == ".0" || rest == ".00";
  return error == std::errc{} && is_whole && number >= 0 ? std::optional{number} : std::nullopt;
}

std::optional<CellTime> time_in_cell(std::string_view cell) {
  const std::string lower = in_lower_case(without_margins(cell));
  std::string_view text = lower;
  if (text == "dnf") return CellTime{0, play::Penalty::DidNotFinish};
  play::Penalty penalty = play::Penalty::None;
  if (text.starts_with("dnf(") && text.ends_with(')')) {
    penalty = play::Penalty::DidNotFinish;
    text = text.substr(4, text.size() - 5);
  } else if (text.ends_with('+')) {
    penalty = play::Penalty::PlusTwo;
    text.remove_suffix(1);
  }
  const std::optional<play::Milliseconds> time = duration_in(text);
  const play::Milliseconds added = penalty == play::Penalty::PlusTwo ? 2000 : 0;
  if (!time || *time < added) return std::nullopt;
  return CellTime{*time - added, penalty};
}

std::optional<bool> has_day_first(std::string_view cell) {
  const std::vector<int> parts = numbers_in(cell.substr(0, 12));
  if (parts.size() < 3 || parts[0] > 31 || (parts[0] > 12) == (parts[1] > 12)) return std::nullopt;
  return parts[0] > 12;
}

std::optional<std::int64_t> date_in_cell(std::string_view cell, DateForm form) {
  const std::string text = in_lower_case(without_margins(cell));
  const std::size_t middle = std::min(text.find_first_of(" t"), text.size());
  std::vector<int> day = numbers_in(text.substr(0, middle));
  if (day.size() != 3) return std::nullopt;
  if (day[0] <= 31) {
    // Nobody writes the month first with points.
    if (text.find('.') < middle || day[0] == day[1]) form.day_first = true;
    if (!form.day_first) return std::nullopt;
    const int year = day[2] < 100 ? 2000 + day[2] : day[2];
    day = *form.day_first ? std::vector{year, day[1], day[0]} : std::vector{year, day[0], day[1]};
  }
  std::string clock = text.substr(middle);
  const std::optional<int> offset = take_utc_offset(clock);
  std::vector<int> time = numbers_in(clock);
  time.resize(3);
  if (clock.ends_with("am") || clock.ends_with("pm")) {
    time[0] = time[0] % 12 + (clock.ends_with("pm") ? 12 : 0);
  }
  const auto is_within = [](int value, int least, int most) {
    return value >= least && value <= most;
  };
  const std::chrono::year_month_day date{std::chrono::year{day[0]},
                                         std::chrono::month{static_cast<unsigned>(day[1])},
                                         std::chrono::day{static_cast<unsigned>(day[2])}};
  if (!is_within(day[0], 1970, 2999) || !is_within(day[1], 1, 12) || !is_within(day[2], 1, 31) ||
      !date.ok() || !is_within(time[0], 0, 23) || !is_within(time[1], 0, 59) ||
      !is_within(time[2], 0, 60)) {
    return std::nullopt;
  }
  std::int64_t seconds = 0;
  if (offset || form.is_utc) {
    const std::chrono::seconds midnight = std::chrono::sys_days{date}.time_since_epoch();
    seconds = midnight.count() + (3600 * time[0] + 60 * time[1] + time[2] - offset.value_or(0));
  } else {
    std::tm local{.tm_sec = time[2],
                  .tm_min = time[1],
                  .tm_hour = time[0],
                  .tm_mday = day[2],
                  .tm_mon = day[1] - 1,
                  .tm_year = day[0] - 1900,
                  .tm_isdst = -1};
    seconds = std::mktime(&local);
  }
  return seconds >= 0 ? std::optional{seconds} : std::nullopt;
}

}  // namespace rubik::storage
