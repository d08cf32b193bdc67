#include "group/words/short_word.h"

#include <algorithm>

#include "group/words/shortest_word.h"
#include "group/words/word_table.h"

namespace rubik::group {
namespace {

constexpr std::size_t kEnoughSteps = 100;
constexpr std::size_t kSmallBallBytes = std::size_t{2} << 20U;
/// Of the watcher, by the search that is tried first.
constexpr int kMostLooks = 60;
constexpr std::size_t kMostShortWords = 20'000;

/// The steps, and then the ball's other elements from the nearest.
std::vector<Spelling> short_words_of(const Ball& ball, const Alphabet& alphabet) {
  std::vector<Spelling> words;
  for (const Step& step : ball.steps()) words.push_back({step.points, {step.factor}});
  while (words.size() + 1 < std::min(ball.size(), kMostShortWords)) {
    Word word = ball.word_of(words.size() + 1);
    words.push_back({alphabet.value_of(word), std::move(word)});
  }
  return words;
}

/// The table's words vary much in length, so every short start is tried.
Word best_of_table(const WordTable& table, std::span<const Spelling> starts,
                   const Alphabet& alphabet, const Points& target) {
  Word best = table.word_for(target);
  for (const Spelling& start : starts) {
    if (start.word.size() >= best.size()) continue;
    const Points rest = composed(inverted(start.points), target);
    // Some factors may yet cancel.
    const std::size_t enough = best.size() - start.word.size() + best.size() / 8;
    if (table.length_for(rest, enough) >= enough) continue;
    Word word = start.word;
    alphabet.append(word, table.word_for(rest));
    if (word.size() < best.size()) best = std::move(word);
  }
  return best;
}

/// Replaces each stretch for which the ball knows a shorter word.
void cut_corners(Word& word, const Ball& ball, const Alphabet& alphabet) {
  constexpr std::size_t kLongestStretch = 40;
  for (std::size_t begin = 0; begin < word.size(); ++begin) {
    Points stretch = kFixedPoints;
    for (std::size_t end = begin; end < std::min(word.size(), begin + kLongestStretch); ++end) {
      stretch = composed(stretch, alphabet.value_of(word[end]));
      const std::optional<std::size_t> known = ball.find(ball.key_of(stretch));
      if (!known || static_cast<std::size_t>(ball.distance_of(*known)) > end - begin) continue;
      Word shorter{word.begin(), word.begin() + static_cast<std::ptrdiff_t>(begin)};
      alphabet.append(shorter, ball.word_of(*known));
      for (const Factor factor : std::span{word}.subspan(end + 1)) alphabet.append(shorter, factor);
      word = std::move(shorter);
      break;
    }
  }
}

}  // namespace

std::optional<Word> short_word(const PointGroup& group, const Alphabet& alphabet,
                               const Points& target, const std::stop_token& stop) {
  Ball ball{group, alphabet, alphabet.steps(WordMetric::AnyPower, kEnoughSteps), kSmallBallBytes};
  int looks = 0;
  WordSearch near = shortest_word(ball, alphabet, target, INT32_MAX - 1, [&](int length, double) {
    return ++looks < kMostLooks + length && length <= 2 * ball.radius() + 1;
  });
  if (near.word) return std::move(near.word);

  const std::vector<Spelling> short_words = short_words_of(ball, alphabet);
  WordTable table{alphabet, short_words};
  if (!table.fill(stop)) return std::nullopt;
  Word word = best_of_table(table, short_words, alphabet, target);
  cut_corners(word, ball, alphabet);
  return word;
}

}  // namespace rubik::group
