#include "tutor/methods/cfop/cfop.h"

#include <algorithm>
#include <limits>

#include "tutor/methods/cfop/cross.h"
#include "tutor/methods/cfop/steps.h"
#include "tutor/places.h"

namespace rubik::tutor::cfop {
namespace {

/// In the order of StageNumber.
std::vector<Method::Stage> cfop_stages() {
  using enum Method::Stage::Task;
  const Cell slot = kFront + kRight;
  const std::vector<Method::Unit> top = round_the_cube({kUp + slot, kUp + kFront});
  return {
      {tr_later("stage", "Cross"), Place, round_the_cube({kDown + kFront}),
       tr_later("Make the {colour} cross underneath in one go, planned before the first turn."),
       tr_later(
           "Make the cross round the {size} centre in one go, planned before the first turn.")},
      {tr_later("stage", "F2L"), Build, round_the_cube({kDown + slot, slot}),
       tr_later("First two layers: put each {colour} corner into its slot together with its edge."),
       tr_later("First two layers: put each corner that has a {size} tile into its slot together "
                "with its edge.")},
      {tr_later("stage", "OLL"), Orient, top,
       tr_later("Orient the last layer: make the whole top {colour}. The sides can wait."),
       tr_later("Orient the last layer: make the whole top flat. The sides can wait."), true},
      {tr_later("stage", "PLL"), Place, top,
       tr_later("Permute the last layer: move its pieces home, and the cube is solved."),
       tr_later("Permute the last layer: move its pieces home, and it is a cube again.")}};
}

Method::Description cfop_description(Looks looks) {
  if (looks == Looks::Two) {
    return {"cfop-two-look", tr_later("method", "2-look CFOP"),
            tr_later("The speedcubers' method, with the last layer in four small steps."),
            tr_later("Drill the algorithms under Cases. Once you know them, go on to full CFOP."),
            cfop_stages()};
  }
  return {"cfop", tr_later("method", "Full CFOP"),
          tr_later("The speedcubers' method, with the last layer in two algorithms."),
          tr_later("Drill the algorithms under Cases. Time yourself under Practice in the Play "
                   "tab, and review the solve there."),
          cfop_stages()};
}

class Cfop final : public Method {
 public:
  Cfop(Looks looks, Algorithms algorithms)
      : Method(cfop_description(looks)), looks_(looks), algorithms_(std::move(algorithms)) {}

  std::vector<Step> possible_steps(const Cube& cube, Face base) const override {
    Step step{.stage = stage_of(cube, base), .base = base, .start = cube};
    if (step.stage == stage_count()) return {};
    if (cube.side_of(base) != Face::D) {
      step.kind = Step::Kind::Hold;
      step.pieces = {normal(base)};
      step.parts = {{{holding_turn(cube, base)}}};
      return {step};
    }
    if (step.stage == kF2lStage) {
      std::vector<Step> steps;
      for (const Step& blank : unsolved_pairs(cube, base)) steps.push_back(step_for_pair(blank));
      return steps;
    }
    for (const Unit& unit : units_of(step.stage, base)) {
      step.pieces.insert(step.pieces.end(), unit.begin(), unit.end());
    }
    if (step.stage == kCrossStage) return {cross_step(step, best_cross(cube, base))};
    return {last_layer_step(step, sets_of(step.stage), algorithms_)};
  }

  std::optional<Step> next_step(const Cube& cube, Face base,
                                std::optional<Cell> piece) const override {
    if (stage_of(cube, base) != kF2lStage || cube.side_of(base) != Face::D) {
      const std::vector<Step> steps = possible_steps(cube, base);
      return steps.empty() ? std::nullopt : std::optional{steps.front()};
    }
    for (const Step& blank : unsolved_pairs(cube, base)) {
      if (blank.pieces.front() == piece) return step_for_pair(blank);
    }
    const std::vector<Step> steps = sensible_pairs(cube, base);
    std::vector<std::size_t> lengths;
    lengths.reserve(steps.size());
    for (const Step& step : steps) lengths.push_back(turns_from(step));
    return steps[std::ranges::min_element(lengths) - lengths.begin()];
  }

  Explanation explain(const Step& step, const Wording& wording) const override {
    if (step.kind == Step::Kind::Hold) return explain_holding(step.start, step.base, wording);
    return explanation_of(step, wording);
  }

  std::vector<std::string> introduction(const Wording& wording) const override {
    std::vector<std::string> paragraphs{
        tr("CFOP stands for its four stages: Cross, F2L, OLL and PLL. It is for someone who "
           "can already solve the cube a layer at a time."),
        tr("It has new kinds of turn. Rw is a wide turn: R together with the layer beside it. M is "
           "the middle layer alone, turned as L is; E follows D, and S follows F."),
        tr("Headlights are two corners that show one colour on a side. A block is a corner and the "
           "edge beside it in one colour, and a bar is all three.")};
    if (wording.by_size) {
      paragraphs.emplace_back(
          tr("The cases are described by colours. On mirror blocks, tiles of one size stand for "
             "stickers of one colour."));
    }
    return paragraphs;
  }

  std::string to_memorise(std::size_t stage) const override {
    std::size_t count = 0;
    for (const CaseSet set : sets_of(stage)) count += cases_of(set).size();
    return count == 0 ? "" : tr_n("{count} case", "{count} cases", count);
  }

 private:
  std::vector<CaseSet> sets_of(std::size_t stage) const {
    using enum CaseSet;
    if (stage == kCrossStage) return {};
    if (stage == kF2lStage) return {F2l};
    if (looks_ == Looks::One) return {stage == kOllStage ? Oll : Pll};
    return stage == kOllStage ? std::vector{OllEdges, OllCorners}
                              : std::vector{PllCorners, PllEdges};
  }

  /// A step without turns for each.
  std::vector<Step> unsolved_pairs(const Cube& cube, Face base) const {
    std::vector<Step> steps;
    for (Unit& pair : unfinished_units(cube, kF2lStage, base)) {
      steps.push_back({.stage = kF2lStage, .base = base, .start = cube, .pieces = std::move(pair)});
    }
    return steps;
  }

  Step step_for_pair(const Step& blank) const {
    std::optional<Step> step = pair_step(blank, algorithms_);
    return step ? std::move(*step) : lifting_step(blank, algorithms_);
  }

  /// As a person would, it lifts a piece out only when no pair can be solved at once.
  std::vector<Step> sensible_pairs(const Cube& cube, Face base) const {
    const std::vector<Step> blanks = unsolved_pairs(cube, base);
    std::vector<Step> steps;
    for (const Step& blank : blanks) {
      if (std::optional<Step> step = pair_step(blank, algorithms_))
        steps.push_back(std::move(*step));
    }
    if (!steps.empty()) return steps;
    for (const Step& blank : blanks) steps.push_back(lifting_step(blank, algorithms_));
    return steps;
  }

  /// The fewest that finish F2L, going on with `piece` if there is one.
  std::size_t turns_left(const Cube& cube, Face base, std::optional<Cell> piece = {}) const {
    if (stage_of(cube, base) != kF2lStage) return 0;
    if (piece) return turns_from(next_step(cube, base, piece).value());
    std::size_t fewest = std::numeric_limits<std::size_t>::max();
    for (const Step& step : sensible_pairs(cube, base)) fewest = std::min(fewest, turns_from(step));
    return fewest;
  }

  std::size_t turns_from(const Step& step) const {
    const Moves moves = step.moves();
    return moves.size() + turns_left(step.start.after(moves), step.base, step.piece_in_hand());
  }

  /// Of the few shortest that are easiest on the fingers, the one that leaves the easiest pairs.
  Moves best_cross(const Cube& cube, Face base) const {
    constexpr std::size_t kMostTried = 4;
    std::vector<Moves> crosses = shortest_crosses(cube, base);
    if (crosses.size() == 1) return crosses.front();
    crosses.resize(std::min(crosses.size(), kMostTried));
    std::vector<std::size_t> lengths;
    lengths.reserve(crosses.size());
    for (const Moves& cross : crosses) lengths.push_back(turns_left(cube.after(cross), base));
    return crosses[std::ranges::min_element(lengths) - lengths.begin()];
  }

  Looks looks_;
  Algorithms algorithms_;
};

}  // namespace

std::shared_ptr<const Method> make_method(Looks looks, Algorithms algorithms) {
  return std::make_shared<Cfop>(looks, std::move(algorithms));
}

}  // namespace rubik::tutor::cfop
