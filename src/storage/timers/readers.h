// What the readers of timers' files share. Their text is UTF-8, with plain line ends.
#pragma once

#include "rubik/storage/document.h"
#include "storage/timers/timer_file.h"

namespace rubik::storage {

/// In milliseconds: four months, which the results' file holds with room to spare.
inline constexpr std::int64_t kBeyondAnySolve = 10'000'000'000;

void read_cstimer_json(const Json& root, TimerFile& file, const std::stop_token& stop);
void read_timer_table(std::string_view text, std::string_view name, TimerFile& file,
                      const std::stop_token& stop);
bool is_timer_table(std::string_view text);

void set_scramble(play::Solve& solve, std::string_view text);
/// Gives the session to `file`, or only its name if the scrambles are mostly of another puzzle.
void add_judged_by_scrambles(play::NamedSolves session, TimerFile& file);
/// A short piece of the file, to be quoted in a message.
std::string excerpt_of(std::string_view text);

}  // namespace rubik::storage
