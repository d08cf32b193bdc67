// A review in words.
#pragma once

#include <string>
#include <string_view>

#include "review/review.h"
#include "rubik/core/scheme.h"

namespace rubik::review {

/// "1.4 s".
std::string in_seconds(Milliseconds time);

/// "CFOP on white".
std::string method_text(const Review& review, const Scheme& scheme);
/// "57 turns in 12.34 · 4.6 a second", `divider`, and "4.1 s in pauses · 3 rotations".
std::string totals_text(const Review& review, std::string_view divider = " · ");
/// Whole sentences about a solve that is unfinished, or has no steps; otherwise empty.
std::string caveat_text(const Review& review);

/// "X-cross", "Pair 3" or "OLL".
std::string step_title(const Review& review, std::size_t step);
/// "the third pair".
std::string step_phrase(const Review& review, std::size_t step);
/// "7 turns · 0.6 s looking · 1.2 s turning".
std::string step_summary(const Review& review, std::size_t step);
/// Its case, or how it went: "F2L 12", "skipped". It may be empty.
std::string step_note(const Review& review, std::size_t step);

/// A sentence. One that ends in a colon is followed by Finding::better.
std::string finding_text(const Review& review, const Finding& finding);
/// "about 0.8 s", or without times "3 turns".
std::string cost_text(const Review& review, const Finding& finding);
/// For a review without findings.
const char* nothing_found_text(const Review& review);

}  // namespace rubik::review
