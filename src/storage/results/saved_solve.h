// The records in the results' files.
#pragma once

#include "rubik/storage/results.h"

namespace rubik::storage {

/// The start of the year 10000; as milliseconds, eight years. Sums of such numbers cannot overflow.
inline constexpr std::int64_t kBeyondAnyTime = 253'402'300'800;

/// Empty if the text is not turns, or if repeats make more of them than it has characters.
std::optional<Moves> written_out_moves(std::string_view text);

/// For the journal.
std::string lines_of(const ResultChanges& changes);

// Each is empty if the record is damaged.
std::optional<ResultChanges> change_in(std::string_view line);
std::optional<play::Solve> solve_of_json(const Json& json);

}  // namespace rubik::storage
