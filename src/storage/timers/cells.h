// Rows, times and dates, as timers write them and as spreadsheets save them again.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rubik/play/timer.h"

namespace rubik::storage {

using Cells = std::vector<std::string>;

std::string_view without_margins(std::string_view text);
std::string in_lower_case(std::string_view text);

/// Neither timer escapes every quotation mark in a comment, so one that cannot be closing its cell
/// stands for itself.
Cells cells_of(std::string_view row, char separator);

/// Calls `take` with each row and the place of its first line, until that returns false. A quoted
/// cell may run over lines, but not into one that `starts_row`, so a stray mark costs no other row.
void for_each_row(std::span<const std::string_view> lines, char separator,
                  const std::function<bool(const Cells&)>& starts_row,
                  const std::function<bool(const Cells&, std::size_t)>& take);

std::optional<std::int64_t> whole_number_in(std::string_view cell);

struct CellTime {
  /// Without the penalty.
  play::Milliseconds time = 0;
  play::Penalty penalty = play::Penalty::None;
};

/// "12.34", "1:02.34", "14.34+" with the penalty in it, "DNF(12.34)" or "DNF".
std::optional<CellTime> time_in_cell(std::string_view cell);

/// Whether a date like 13/01/2025 shows that its day comes first, or one like 01/13/2025 that it
/// does not.
std::optional<bool> has_day_first(std::string_view cell);

struct DateForm {
  bool is_utc = false;
  /// Without it, a date like 01/02/2025 is not read.
  std::optional<bool> day_first;
};

/// In seconds since 1970 UTC. An offset such as "+09:00" or "Z" overrules the form.
std::optional<std::int64_t> date_in_cell(std::string_view cell, DateForm form);

}  // namespace rubik::storage
