#pragma once

#include <optional>
#include <stop_token>

#include "group/words/word.h"

namespace rubik::group {

/// A word of few factors for `target`, which must be in the group that the alphabet generates. It
/// follows from the arguments alone. Empty if it was stopped, or no word of a sane length was
/// found.
std::optional<Word> short_word(const PointGroup& group, const Alphabet& alphabet,
                               const Points& target, const std::stop_token& stop);

}  // namespace rubik::group
