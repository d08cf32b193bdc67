// A timed solve as JSON.
#pragma once

#include <optional>

#include "rubik/play/timer.h"
#include "rubik/storage/document.h"

namespace rubik::storage {

Json json_of_solve(const play::Solve& solve);
/// Empty if the record is damaged.
std::optional<play::Solve> solve_of_json(const Json& json);

}  // namespace rubik::storage
