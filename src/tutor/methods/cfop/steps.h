// The rules of each stage. All of them expect the base underneath.
#pragma once

#include "tutor/methods/cfop/cases.h"
#include "tutor/methods/method.h"

namespace rubik::tutor::cfop {

enum StageNumber : std::uint8_t { kCrossStage, kF2lStage, kOllStage, kPllStage };

/// Why the turns of a part are made.
enum class Purpose : std::uint8_t {
  EdgeDown,
  CrossToCentres,
  SlotToFront,
  AimTop,
  LiftOut,
  Algorithm,
  /// With L for each R, which spares turning the whole cube round.
  AlgorithmOnLeft,
  TopToCentres
};

/// What a step has as its Method::Step::detail.
struct Detail {
  /// One for each part.
  std::vector<Purpose> purposes;
  const Case* which = nullptr;
  CaseSet set = CaseSet::F2l;
  bool is_own_algorithm = false;
};

/// Each of these fills in `step`, which has its stage, base, start and the pieces of its stage.
Method::Step cross_step(Method::Step step, const Moves& moves);
/// Its pieces are a corner and its edge. Empty if one of them is in another slot.
std::optional<Method::Step> pair_step(Method::Step step, const Algorithms& algorithms);
/// For such a pair: lifts a piece out, in the way that leaves least to do.
Method::Step lifting_step(const Method::Step& step, const Algorithms& algorithms);
/// By the first of the sets that has a case here; if none has, the top only needs lining up.
Method::Step last_layer_step(Method::Step step, std::span<const CaseSet> sets,
                             const Algorithms& algorithms);

Explanation explanation_of(const Method::Step& step, const Wording& wording);

}  // namespace rubik::tutor::cfop
