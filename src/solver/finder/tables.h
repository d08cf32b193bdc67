#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "solver/finder/plan.h"
#include "solver/finder/sweep.h"

namespace rubik::solver::finder {

/// All that is kept from one question to the next while the moves and the metric stay the same.
class Tables {
 public:
  Tables(Moves moves, TurnMetric metric, Keeping keeping);
  Tables(const Tables&) = delete;
  Tables& operator=(const Tables&) = delete;

  bool serves(const Question& question) const {
    return question.moves == moves_ && question.metric == metric_;
  }
  const Alphabet& alphabet() const { return alphabet_; }
  Subgroup& subgroup() { return subgroup_; }

  /// Starts a question, with at most `memory` bytes for tables. Returns a target for each aim.
  std::vector<Target*> targets_for(const Plan& plan, std::optional<std::uint64_t> memory);

  /// Deepens a target's filters for as long as that saves more than it costs, if sweeps like these
  /// are run `times` times. `work_on` is given the size of each. False if the deadline expired.
  bool prepare(Target& target, std::span<const Sweep> sweeps, double times,
               const std::function<Work(std::uint64_t)>& work_on);

 private:
  std::uint64_t bytes() const;
  void drop_unused();

  Moves moves_;
  TurnMetric metric_;
  Keeping keeping_;
  Alphabet alphabet_{moves_, metric_};
  Subgroup subgroup_{alphabet_};
  std::map<Hash, std::unique_ptr<Target>> targets_;
  /// Of the question in hand: its targets, once each, and its limit.
  std::vector<const Target*> in_use_;
  std::uint64_t limit_ = 0;
};

}  // namespace rubik::solver::finder
