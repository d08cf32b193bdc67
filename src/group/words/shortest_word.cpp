#include "group/words/shortest_word.h"

#include <algorithm>

namespace rubik::group {
namespace {

/// Looks for `first`, `middle` and `rest` in the ball such that first, then middle, then the
/// target's inverse make rest. The target is then the inverse of rest, then first, then middle.
/// Steps come with their inverses, so that one ball serves both ends.
class Meeting {
 public:
  Meeting(Ball& ball, const Alphabet& alphabet, const Points& target, const Watcher& watcher)
      : ball_(ball), alphabet_(alphabet), undo_(inverted(target)), watcher_(watcher) {}

  /// False if it was stopped, or the length is out of reach. No shorter word may exist.
  bool try_length(int length) {
    length_ = length;
    grown_ = 0;
    if (!go_on(0)) return false;
    if (2 * ball_.radius() < length &&
        ball_.grow([this](double done) { return go_on(kGrowingShare * done); })) {
      grown_ = kGrowingShare;
    }
    if (stopped_ || length > 3 * ball_.radius()) return false;

    const int outer = std::clamp(length - ball_.radius(), 0, ball_.radius());
    const int inner = std::max(length - 2 * ball_.radius(), 0);
    const std::size_t start = ball_.start_of(inner);
    const std::size_t count = ball_.start_of(inner + 1) - start;
    for (std::size_t done = 0; done < count && !word && !stopped_; ++done) {
      try_middle(ball_.word_of(start + done), outer, done, count);
    }
    return !stopped_;
  }

  std::optional<Word> word;

 private:
  /// Of the work for a length, where the ball grows for it.
  static constexpr double kGrowingShare = 0.9;

  bool go_on(double fraction) {
    stopped_ = stopped_ || !watcher_(length_, grown_ + (1 - grown_) * fraction);
    return !stopped_;
  }

  void try_middle(const Word& middle, int distance, std::size_t done, std::size_t count) {
    constexpr std::size_t kProductsALook = 16384;
    const Points ending = composed(alphabet_.value_of(middle), undo_);
    const std::size_t start = ball_.start_of(distance);
    const std::size_t end = ball_.start_of(distance + 1);
    for (std::size_t first = start; first < end; ++first) {
      if (++products_ % kProductsALook == 0) {
        const double part = static_cast<double>(first - start) / static_cast<double>(end - start);
        if (!go_on((static_cast<double>(done) + part) / static_cast<double>(count))) return;
      }
      if (const auto rest = ball_.find(ball_.key_after(first, ending))) {
        alphabet_.append_inverse(word.emplace(), ball_.word_of(*rest));
        alphabet_.append(*word, ball_.word_of(first));
        alphabet_.append(*word, middle);
        return;
      }
    }
  }

  Ball& ball_;
  const Alphabet& alphabet_;
  Points undo_;
  const Watcher& watcher_;
  int length_ = 0;
  double grown_ = 0;
  std::size_t products_ = 0;
  bool stopped_ = false;
};

}  // namespace

WordSearch shortest_word(Ball& ball, const Alphabet& alphabet, const Points& target, int longest,
                         const Watcher& watcher) {
  Meeting meeting{ball, alphabet, target, watcher};
  int length = 0;
  while (length <= longest && meeting.try_length(length) && !meeting.word) ++length;
  return {std::move(meeting.word), length};
}

}  // namespace rubik::group
