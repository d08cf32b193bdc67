#include "review/shorter.h"

#include <algorithm>
#include <map>

#include "core/rotation_turns.h"
#include "review/holding.h"
#include "rubik/solver/find.h"
#include "tutor/methods/cfop/cross.h"

namespace rubik::review {
namespace {

using tutor::cfop::CaseSet;

/// Less is a matter of taste: an algorithm is often chosen for the fingers, not for its length.
constexpr int kLeastSavingOnPair = 2;
constexpr int kLeastSavingOnAlgorithm = 3;
/// A search's answer is harder to see than a known case, so it must be this much shorter.
constexpr int kSearchHandicap = 3;
constexpr int kLongestSearch = 8;
constexpr std::uint64_t kSearchMemory = 32'000'000;

Moves followed_by(Moves first, std::span<const Move> second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

int clumsiness(const Moves& moves) { return tutor::cfop::awkwardness(moves, {0, 0, 3, 2, 1, 6}); }

/// Nothing, and each turn of a face or a slice.
std::vector<Moves> single_turns() {
  std::vector<Moves> all{{}};
  for (const Reach slabs : {Reach::Outer, Reach::Middle}) {
    for (const Face face : std::span{kFaces}.first(slabs == Reach::Outer ? 6 : 3)) {
      for (const int amount : {1, 2, -1}) all.push_back({turn(face, amount, slabs)});
    }
  }
  return all;
}

class Critic {
 public:
  Critic(const Review& review, const tutor::cfop::Algorithms& algorithms, std::stop_token stop)
      : review_(review), algorithms_(algorithms), stop_(std::move(stop)) {}

  std::vector<Finding> of_step(std::size_t step) {
    std::vector<Finding> wastes = wastes_in(step);
    int wasted = 0;
    for (const Finding& waste : wastes) wasted += waste.turns_lost;
    // A shorter way saves the wasted turns too.
    const std::optional<Finding> shorter = checked(step, proposal(step, wasted));
    if (shorter && shorter->turns_lost > wasted) return {*shorter};
    return wastes;
  }

 private:
  const Split& split() const { return review_.split; }
  Face base() const { return split().footing.base; }
  const Cube& before(std::size_t step) const { return cubes_[split().steps[step].begin]; }
  const Cube& after(std::size_t step) const { return cubes_[split().steps[step].end]; }
  bool is_skipped(std::size_t step) const {
    return step < split().steps.size() && split().steps[step].is_skipped();
  }

  /// Runs of turns that come to one turn, or to none.
  std::vector<Finding> wastes_in(std::size_t step) const {
    static const std::vector<Moves> replacements = single_turns();
    const Step& whole = split().steps[step];
    std::map<Facelets, std::size_t> last_seen;
    for (std::size_t count = whole.begin + 1; count <= whole.end; ++count) {
      if (is_rotation(review_.attempt.moves[count - 1])) continue;
      last_seen[facelets_of(cubes_[count].facets())] = count;
    }
    std::vector<Finding> wastes;
    for (std::size_t begin = whole.begin; (begin = review_.attempt.next_turn(begin)) < whole.end;) {
      Finding best{.kind = Finding::Kind::Waste, .step = step, .begin = begin, .end = begin + 1};
      for (const Moves& instead : replacements) {
        const Cube reached = cubes_[begin].after(instead);
        const auto seen = last_seen.find(facelets_of(reached.facets()));
        if (seen == last_seen.end() || seen->second <= begin) continue;
        const auto made = review_.attempt.between(begin, seen->second);
        const int lost = count_turns(made) - count_turns(instead);
        // r' R is how fingers make a slice.
        if (cost(made, TurnMetric::Half) == cost(instead, TurnMetric::Half)) continue;
        // In R U U', the R is no part of the waste.
        if (!instead.empty() && made[0] == instead[0] && made.size() > 2 &&
            made[1].layer != made[0].layer) {
          continue;
        }
        // One turn is no saving if it costs a rotation.
        const bool rotates = reached.frame() != cubes_[seen->second].frame();
        if (lost <= best.turns_lost || (lost == 1 && rotates)) continue;
        best.end = seen->second;
        best.turns_lost = lost;
        best.better =
            followed_by(instead, rotations_between(reached.frame(), cubes_[best.end].frame()));
      }
      begin = best.end;
      if (best.turns_lost > 0) wastes.push_back(std::move(best));
    }
    return wastes;
  }

  /// `wasted` turns are explained already.
  std::optional<Finding> proposal(std::size_t step, int wasted) {
    if (!split().steps[step].is_finished) return std::nullopt;
    const int turns = review_.details[step].turns - wasted;
    const Stage stage = split().steps[step].target.stage;
    // These would flip the edges that ZZ keeps oriented.
    if (split().method == Method::Zz && (stage == Stage::Cross || stage == Stage::Pair)) {
      return std::nullopt;
    }
    switch (stage) {
      case Stage::Cross:
        if (split().achieved_by(step).pairs > 0) return searched(step, turns - kLeastSavingOnPair);
        return Finding{.better = tutor::cfop::shortest_cross(before(step), base())};
      case Stage::Pair: return for_pair(step, turns);
      case Stage::Oll:
      case Stage::Pll:
      case Stage::LastLayer: {
        std::optional<Finding> way = for_last_layer(step);
        if (!way || !review_.details[step].looks.empty()) return way;
        // A slice is slower than a face, so an algorithm is not better for having slices.
        const int fewer = std::max(count_turns(way->better), cost(way->better, TurnMetric::Half));
        return turns - fewer >= kLeastSavingOnAlgorithm ? way : std::nullopt;
      }
      default: return std::nullopt;
    }
  }

  std::optional<Finding> for_pair(std::size_t step, int turns) {
    // A last pair that left no OLL did more than a shorter one would.
    if (split().achieved_by(step).pairs == 4 &&
        is_reached({Stage::Oll}, split().footing, after(step).facets())) {
      return std::nullopt;
    }
    std::optional<Finding> known;
    if (const std::optional<Cell> slot = review_.details[step].slot) {
      known = by_algorithm(before(step), setting_down(before(step), base(), slot), CaseSet::F2l);
    }
    if (known && turns - count_turns(known->better) < kLeastSavingOnPair) known.reset();
    const int to_beat = known ? count_turns(known->better) : turns;
    const std::optional<Finding> found = searched(step, to_beat - kSearchHandicap);
    return found ? found : known;
  }

  std::optional<Finding> for_last_layer(std::size_t step) const {
    const Cube& cube = before(step);
    const Moves holding = setting_down(cube, base());
    const Stage stage = split().steps[step].target.stage;
    if (stage == Stage::Pll) return by_algorithm(cube, holding, CaseSet::Pll);
    std::optional<Finding> way = by_algorithm(cube, holding, CaseSet::Oll);
    if (!way) return way;
    if (stage == Stage::Oll && !is_skipped(step + 1)) return is_coll(step) ? std::nullopt : way;

    // The step did PLL's work too, and so must the way that it is compared with.
    way->ends_solve = true;
    if (const auto both = by_algorithm(cube, way->better, CaseSet::Pll)) way->better = both->better;
    for (const int auf : {1, 2, -1}) {
      if (cube.after(way->better).after(turn(Face::U, auf)).is_solved()) {
        way->better.push_back(turn(Face::U, auf));
      }
    }
    return way;
  }

  /// One algorithm oriented the corners and placed them too.
  bool is_coll(std::size_t step) const {
    const auto is_at = [&](const Cube& cube, CaseSet set) {
      return recognise(cube.after(setting_down(cube, base())), set).has_value();
    };
    return review_.details[step].looks.empty() && is_at(before(step), CaseSet::OllCorners) &&
           is_at(after(step), CaseSet::PllEdges);
  }

  std::optional<Finding> by_algorithm(const Cube& cube, const Moves& first, CaseSet set) const {
    const auto match = recognise(cube.after(first), set, algorithms_);
    if (!match) return std::nullopt;
    return Finding{.better = simplified(followed_by(first, match->moves())),
                   .is_algorithm = true,
                   .which = match->which};
  }

  /// The cross and the same pairs as the step ended with.
  std::optional<Finding> searched(std::size_t step, int longest) {
    const bool has_cross = split().steps[step].target.stage == Stage::Pair;
    if (longest < 1) return std::nullopt;
    const Moves holding = setting_down(before(step), base());
    solver::Question question{.cube = before(step).after(holding), .all = true};
    std::vector<Cell> pieces = cross_edges(Face::D);
    for (const Cell slot : solved_slots(base(), with_cross_aligned(base(), after(step).facets()))) {
      pieces.push_back(question.cube.frame()(slot));
      pieces.push_back(pieces.back() + normal(Face::D));
    }
    question.goal.patterns = {solver::Pattern{}.place(pieces)};
    if (has_cross) question.moves = {turn(Face::R), turn(Face::U), turn(Face::L), turn(Face::F)};

    std::optional<Moves> easiest;
    const auto keep_easiest = [&](const solver::Solution& solution) {
      if (!easiest || clumsiness(solution.moves) < clumsiness(*easiest)) easiest = solution.moves;
      return true;
    };
    finder_.find(question, {.max_length = std::min(longest - count_turns(holding), kLongestSearch),
                            .threads = 1,
                            .memory = kSearchMemory,
                            .stop = stop_,
                            .on_solution = keep_easiest});
    if (!easiest) return std::nullopt;
    return Finding{.better = followed_by(holding, *easiest), .which = review_.details[step].which};
  }

  /// Nothing is proposed that has not been played.
  std::optional<Finding> checked(std::size_t step, std::optional<Finding> way) const {
    if (!way) return way;
    const Target target = way->ends_solve ? Target{Stage::Whole} : split().achieved_by(step);
    if (!is_reached(target, split().footing, before(step).after(way->better).facets())) {
      return std::nullopt;
    }
    way->kind = Finding::Kind::Shorter;
    way->step = step;
    way->begin = split().steps[step].begin;
    way->end = split().steps[step].end;
    way->turns_lost = review_.details[step].turns - count_turns(way->better);
    return way;
  }

  const Review& review_;
  const tutor::cfop::Algorithms& algorithms_;
  std::stop_token stop_;
  std::vector<Cube> cubes_ = positions_of(review_.attempt);
  solver::NoTables no_tables_;
  solver::Finder finder_{no_tables_};
};

}  // namespace

std::vector<Finding> shorter_ways(const Review& review, const tutor::cfop::Algorithms& algorithms,
                                  const std::stop_token& stop) {
  Critic critic{review, algorithms, stop};
  std::vector<Finding> all;
  for (std::size_t step = 0; step < review.split.steps.size() && !stop.stop_requested(); ++step) {
    if (review.split.steps[step].is_skipped()) continue;
    std::ranges::move(critic.of_step(step), std::back_inserter(all));
  }
  return all;
}

}  // namespace rubik::review
