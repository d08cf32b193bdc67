#include "solver/finder/tables.h"

#include <algorithm>
#include <new>

#include "platform/memory.h"

namespace rubik::solver::finder {

Tables::Tables(Moves moves, TurnMetric metric, Keeping keeping)
    : moves_(std::move(moves)), metric_(metric), keeping_(keeping) {}

std::uint64_t Tables::bytes() const {
  std::uint64_t total = 0;
  for (const auto& [key, target] : targets_) total += target->bytes();
  return total;
}

void Tables::drop_unused() {
  std::erase_if(targets_, [this](const auto& kept) {
    return std::ranges::find(in_use_, kept.second.get()) == in_use_.end();
  });
}

std::vector<Target*> Tables::targets_for(const Plan& plan, std::optional<std::uint64_t> memory) {
  limit_ = memory.value_or(kDefaultFindMemory);
  if (const std::optional<std::uint64_t> free = platform::free_memory()) {
    limit_ = std::min(limit_, (*free + bytes()) / 4 * (memory ? 3 : 2));
  }
  constexpr std::size_t kMostKept = 100;
  if (bytes() > limit_ || targets_.size() > kMostKept) targets_.clear();

  in_use_.clear();
  std::vector<Target*> targets;
  for (const Aim& aim : plan.aims) {
    std::unique_ptr<Target>& target = targets_[Target::key_of(alphabet_, aim.tokens)];
    if (!target) target = std::make_unique<Target>(alphabet_, aim.tokens);
    if (std::ranges::find(in_use_, target.get()) == in_use_.end()) in_use_.push_back(target.get());
    targets.push_back(target.get());
  }
  return targets;
}

bool Tables::prepare(Target& target, std::span<const Sweep> sweeps, double times,
                     const std::function<Work(std::uint64_t)>& work_on) {
  while (true) {
    double saving = 0;
    for (const Sweep& sweep : sweeps) {
      if (sweep.target != &target) continue;
      saving += cost_of(sweep, target.depth()) - cost_of(sweep, target.depth() + 1);
    }
    const std::uint64_t share = limit_ / in_use_.size();
    const auto growth = target.next_growth(share - std::min(share, target.bytes()), keeping_);
    if (!growth || growth->cost > saving * times) return true;

    if (bytes() + growth->bytes > limit_) drop_unused();
    try {
      if (!target.grow(*growth, keeping_, work_on(growth->bytes))) return false;
    } catch (const std::bad_alloc&) {
      // A frontier that has failed to grow is of no more use, but a target can do without a filter.
      if (growth->words == 0) throw;
      limit_ = std::min(limit_, (target.bytes() + growth->bytes / 2) * in_use_.size());
    }
  }
}

}  // namespace rubik::solver::finder
