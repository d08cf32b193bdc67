#include "review/reconstruction.h"

#include <algorithm>

#include "fuzz/readers.h"
#include "review/words.h"
#include "rubik/notation/text.h"

namespace rubik::fuzz {

void read_reconstruction(std::string_view bytes) {
  // Longer solves would starve the search.
  constexpr std::size_t kMostMovesReviewed = 200;
  const std::string text = notation::decode_text(bytes);
  const auto reading = review::read_reconstruction(text);
  if (!reading) return require_showable(reading.error(), text);
  for (const auto& warning : reading->warnings) require_showable(warning, text);
  const review::Attempt& attempt = reading->attempt;
  require(attempt.moves.size() <= review::kMostMoves, "the limit on moves holds");
  require(!attempt.is_timed() || attempt.times.size() == attempt.moves.size(),
          "each move is timed");
  require(std::ranges::is_sorted(attempt.times), "the clock never runs back");
  if (attempt.moves.size() > kMostMovesReviewed) return;

  const review::Review review = review::review_of(attempt);
  std::size_t next = review.split.inspection();
  play::Milliseconds time = 0;
  for (std::size_t step = 0; step < review.split.steps.size(); ++step) {
    require(review.split.steps[step].begin == next, "steps follow each other");
    next = review.split.steps[step].end;
    time += review.details[step].time;
    require(!(step_title(review, step) + step_note(review, step)).empty(), "a step has a name");
  }
  require(next == attempt.moves.size() && time == review.time(), "steps share out the solve");
  for (const review::Finding& finding : review.findings) {
    require(!finding_text(review, finding).empty(), "a finding has words");
    require(finding.kind == review::Finding::Kind::Pause ||
                review::count_turns(finding.better) <
                    review::count_turns(attempt.between(finding.begin, finding.end)),
            "a better way is shorter");
  }
}

}  // namespace rubik::fuzz
