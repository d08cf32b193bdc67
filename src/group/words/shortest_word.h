#pragma once

#include <optional>

#include "group/words/ball.h"

namespace rubik::group {

struct WordSearch {
  /// A shortest word, if the search got so far.
  std::optional<Word> word;
  /// No word is shorter.
  int lower_bound = 0;
};

/// Meets in the middle, trying each length up to `longest` for `target`, which must be in the
/// group. It grows the ball as far as that can go, and reaches three times its radius.
WordSearch shortest_word(Ball& ball, const Alphabet& alphabet, const Points& target, int longest,
                         const Watcher& watcher);

}  // namespace rubik::group
