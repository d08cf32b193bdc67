#include "review/review.h"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "review/holding.h"
#include "review/shorter.h"

namespace rubik::review {
namespace {

using tutor::cfop::CaseSet;

/// A gap between two turns is a pause if it is this long, and this many times the usual one.
constexpr Milliseconds kShortestPause = 400;
constexpr Milliseconds kPauseInUsualGaps = 3;
/// Fewer turns that take the first two layers apart and mend them are no algorithm.
constexpr int kShortestLook = 5;

const Case* case_at(const Cube& cube, Face base, CaseSet set, std::optional<Cell> slot = {}) {
  const auto match = recognise(cube.after(setting_down(cube, base, slot)), set);
  return match ? match->which : nullptr;
}

/// An algorithm ends when all that was done before the step is whole again.
std::vector<Look> looks_in(const Review& review, const Step& step, std::span<const Cube> cubes) {
  const Footing footing = review.split.footing;
  const Stage kept = step.target.stage == Stage::Pll ? Stage::Oll : Stage::FirstTwoLayers;
  std::vector<Look> looks;
  std::size_t begin = step.begin;
  std::size_t whole_until = step.begin;
  for (std::size_t count = step.begin + 1; count <= step.end; ++count) {
    if (!is_reached({kept}, footing, cubes[count].facets())) continue;
    const std::size_t broken_from = std::exchange(whole_until, count);
    if (count_turns(review.attempt.between(broken_from, count)) < kShortestLook) continue;
    const auto meets = [&](std::size_t at, CaseSet set) {
      return case_at(cubes[at], footing.base, set);
    };
    // A first look that did just its part is a case of the two-look set.
    const Case* which = nullptr;
    if (meets(count, CaseSet::OllCorners) != nullptr) which = meets(begin, CaseSet::OllEdges);
    if (meets(count, CaseSet::PllEdges) != nullptr) which = meets(begin, CaseSet::PllCorners);
    if (which == nullptr) which = meets(begin, CaseSet::Oll);
    if (which == nullptr) which = meets(begin, CaseSet::Pll);
    looks.push_back({std::exchange(begin, count), which});
  }
  if (looks.size() < 2) looks.clear();
  return looks;
}

std::optional<Cell> slot_filled(Face base, const Cube& before, const Cube& after) {
  std::vector<Cell> slots = solved_slots(base, with_cross_aligned(base, after.facets()));
  for (const Cell old : solved_slots(base, with_cross_aligned(base, before.facets()))) {
    std::erase(slots, old);
  }
  return slots.size() == 1 ? std::optional{slots.front()} : std::nullopt;
}

StepDetails details_of(const Review& review, const Step& step, std::span<const Cube> cubes) {
  if (step.is_skipped()) return {};
  const Attempt& attempt = review.attempt;
  const Face base = review.split.footing.base;
  const Cube& before = cubes[step.begin];
  // The clock runs from the start, whenever the rotations of inspection were made.
  const Milliseconds start =
      step.begin == review.split.inspection() ? 0 : attempt.time_after(step.begin);
  StepDetails details{
      .turns = count_turns(attempt.between(step.begin, step.end)),
      .time = attempt.time_after(step.end) - start,
      .recognition =
          attempt.time_after(std::min(attempt.next_turn(step.begin) + 1, step.end)) - start,
      .is_misaligned = review.split.method == Method::Cfop && step.is_finished &&
                       cross_offset(base, cubes[step.end].facets()).value_or(0) != 0};
  const Stage stage = step.target.stage;
  if (stage == Stage::Pair && step.is_finished) {
    details.slot = slot_filled(base, before, cubes[step.end]);
    if (details.slot) details.which = case_at(before, base, CaseSet::F2l, details.slot);
  } else if (stage == Stage::Oll || stage == Stage::Pll) {
    details.which = case_at(before, base, stage == Stage::Oll ? CaseSet::Oll : CaseSet::Pll);
    details.looks = looks_in(review, step, cubes);
  }
  return details;
}

/// As with turns, `y y` is one.
int count_rotations(std::span<const Move> moves) {
  int count = 0;
  for (std::size_t move = 0; move < moves.size(); ++move) {
    if (is_rotation(moves[move]) && (move == 0 || moves[move - 1] != moves[move])) ++count;
  }
  return count;
}

void stop_clock_at_last_turn(Attempt& attempt) {
  std::size_t end = attempt.times.size();
  while (end > 0 && is_rotation(attempt.moves[end - 1])) --end;
  const Milliseconds time = attempt.time_after(end);
  for (Milliseconds& each : attempt.times) each = std::min(each, time);
  if (time == 0) attempt.times.clear();
}

/// Before each turn, since the turn before it or the start of the clock.
std::vector<Pause> gaps_in(const Attempt& attempt) {
  std::vector<Pause> gaps;
  Milliseconds from = 0;
  for (std::size_t move = 0; move < attempt.times.size(); ++move) {
    if (is_rotation(attempt.moves[move])) continue;
    gaps.push_back({move, std::exchange(from, attempt.times[move]), attempt.times[move]});
  }
  return gaps;
}

/// Finds the pauses, and returns what a turn takes when there is none.
Milliseconds find_pauses(Review& review) {
  const std::vector<Pause> gaps = gaps_in(review.attempt);
  std::vector<Milliseconds> lengths;
  for (const Pause& gap : gaps) {
    if (gap.to > gap.from) lengths.push_back(gap.to - gap.from);
  }
  if (lengths.empty()) return 0;
  std::ranges::sort(lengths);
  const Milliseconds median = lengths[(lengths.size() - 1) / 2];
  const Milliseconds shortest = std::max(kShortestPause, kPauseInUsualGaps * median);
  std::ranges::copy_if(gaps, std::back_inserter(review.pauses),
                       [&](const Pause& gap) { return gap.to - gap.from >= shortest; });
  std::erase_if(lengths, [&](Milliseconds length) { return length >= shortest; });
  // The first turn, and those that ended pauses, have no time of their own.
  const auto paced = std::max<Milliseconds>(1, review.turns - 1 - std::ssize(review.pauses));
  return std::accumulate(lengths.begin(), lengths.end(), Milliseconds{0}) / paced;
}

Finding finding_of(const Review& review, const Pause& pause, Milliseconds pace) {
  Finding finding{.step = review.split.step_at(pause.move),
                  .begin = pause.move,
                  .end = pause.move + 1,
                  .time_lost = std::max<Milliseconds>(0, pause.to - pause.from - pace)};
  while (finding.begin > review.split.steps[finding.step].begin &&
         is_rotation(review.attempt.moves[finding.begin - 1])) {
    --finding.begin;
  }
  const StepDetails& details = review.details[finding.step];
  finding.which = details.which;
  for (const Look& look : details.looks) {
    if (look.begin <= finding.begin) finding.which = look.which;
  }
  return finding;
}

}  // namespace

Review review_of(Attempt attempt, const tutor::cfop::Algorithms& algorithms,
                 const std::stop_token& stop) {
  stop_clock_at_last_turn(attempt);
  Review review{.attempt = std::move(attempt)};
  review.split = split(review.attempt);
  const std::vector<Cube> cubes = positions_of(review.attempt);
  review.is_solved = cubes.back().is_solved();
  for (const Step& step : review.split.steps) {
    review.turns += review.details.emplace_back(details_of(review, step, cubes)).turns;
    review.rotations += count_rotations(review.attempt.between(step.begin, step.end));
  }

  const Milliseconds pace = find_pauses(review);
  review.findings = shorter_ways(review, algorithms, stop);
  for (Finding& finding : review.findings) finding.time_lost = finding.turns_lost * pace;
  for (const Pause& pause : review.pauses) {
    review.findings.push_back(finding_of(review, pause, pace));
  }
  std::ranges::sort(review.findings, {}, [](const Finding& finding) {
    return std::tuple{-finding.time_lost, -finding.turns_lost, finding.begin, finding.kind};
  });
  return review;
}

}  // namespace rubik::review
