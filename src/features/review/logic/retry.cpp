#include "features/review/logic/retry.h"

#include <algorithm>

#include "i18n/words.h"
#include "review/words.h"

namespace rubik::app {
namespace {

/// A step that did PLL's work too is tried to the end of the solve.
bool goes_to_end(const review::Review& review, const Retry& retry) {
  return review.is_solved && review.split.steps[retry.step].end == review.attempt.moves.size();
}

std::string turns_compared(int now, int before) {
  const auto difference = static_cast<std::uint64_t>(std::abs(now - before));
  if (now < before) return tr_n("{count} turn fewer", "{count} turns fewer", difference);
  if (now > before) return tr_n("{count} turn more", "{count} turns more", difference);
  return tr("As many turns");
}

}  // namespace

std::optional<Effort> effort_if_done(const review::Review& review, const Retry& retry,
                                     const RecordedSolve& made) {
  const review::Attempt attempt = made.attempt();
  const Permutation position = attempt.start.after(attempt.moves).facets();
  const review::Footing footing = review.split.footing;
  const bool is_done = goes_to_end(review, retry)
                           ? position.is_identity()
                           : is_reached(review.split.achieved_by(retry.step), footing,
                                        review.details[retry.step].is_misaligned
                                            ? review::with_cross_aligned(footing.base, position)
                                            : position);
  const int turns = review::count_turns(attempt.moves);
  if (!is_done || turns == 0) return std::nullopt;
  return Effort{turns, made.inspection, attempt.time_after(attempt.moves.size())};
}

Effort effort_in_solve(const review::Review& review, const Retry& retry) {
  const review::Attempt& attempt = review.attempt;
  const std::size_t end = review.split.steps[retry.step].end;
  const auto first = attempt.time_after(std::min(attempt.next_turn(retry.begin) + 1, end));
  return {review::count_turns(attempt.between(retry.begin, end)),
          first - attempt.time_after(retry.begin), attempt.time_after(end) - first};
}

Verdict verdict_on(const review::Review& review, const Retry& retry) {
  using review::in_seconds;
  const Effort before = effort_in_solve(review, retry);
  const bool was_finished = review.split.steps[retry.step].is_finished;
  const auto count = static_cast<std::uint64_t>(before.turns);
  if (!retry.result) {
    return {tr("Your turn"),
            sentences({goes_to_end(review, retry)
                           ? tr("Solve the cube from here.")
                           : tr("Turn the cube until you have done {step}.",
                                "step"_a = review::step_phrase(review, retry.step)),
                       was_finished ? tr_n("In the solve that took {count} turn.",
                                           "In the solve that took {count} turns.", count)
                                    : ""})};
  }
  const Effort& now = *retry.result;
  if (!was_finished) {
    return {tr("Done this time"),
            tr_n("It took {count} turn.", "It took {count} turns.",
                 static_cast<std::uint64_t>(now.turns)),
            Tone::Good};
  }
  Verdict verdict{turns_compared(now.turns, before.turns),
                  tr_n("It took {count} turn, against {before} in the solve.",
                       "It took {count} turns, against {before} in the solve.",
                       static_cast<std::uint64_t>(now.turns), "before"_a = before.turns),
                  now.turns < before.turns ? Tone::Good : Tone::Plain};
  if (!review.attempt.is_timed()) return verdict;
  // Inspection is not on the clock, so the first step has no look to compare.
  const bool is_first = retry.begin <= review.split.inspection();
  const play::Milliseconds gain =
      before.turning - now.turning + (is_first ? 0 : before.looking - now.looking);
  if (constexpr play::Milliseconds kLeastShown = 100; std::abs(gain) >= kLeastShown) {
    verdict.headline =
        tr(gain > 0 ? tr_later("{turns}, {time} quicker") : tr_later("{turns}, {time} slower"),
           "turns"_a = verdict.headline, "time"_a = in_seconds(std::abs(gain)));
    verdict.tone = gain > 0 ? Tone::Good : Tone::Plain;
  }
  const std::string times =
      is_first
          ? tr("You turned for {time}, against {before}.", "time"_a = in_seconds(now.turning),
               "before"_a = in_seconds(before.turning))
          : tr("You looked for {look} and turned for {time}, against {look_before} and {before}.",
               "look"_a = in_seconds(now.looking), "time"_a = in_seconds(now.turning),
               "look_before"_a = in_seconds(before.looking),
               "before"_a = in_seconds(before.turning));
  verdict.details = sentences({verdict.details, times});
  return verdict;
}

}  // namespace rubik::app
