#pragma once

#include <string>

#include "group/calculator/evaluator.h"
#include "group/words/word.h"

namespace rubik::group {

/// A product that can be typed back, with each generator as the user wrote it. One that was never
/// written, or whose name now means something else, goes by any name that it has, or else by its
/// turns or its cycles.
std::string word_text(const Word& word, const Subgroup& subgroup, const Evaluator& evaluator);

}  // namespace rubik::group
