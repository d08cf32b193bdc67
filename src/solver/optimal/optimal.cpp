#include "solver/optimal/optimal.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <utility>

#include "solver/shared/workers.h"

namespace rubik::solver {
namespace {

/// The search is cut into subtrees, which threads take in order.
class Pass {
 public:
  /// Without `found`, it looks for the first solution only.
  Pass(const Cubies& position, int length, const SearchTools& tools, const PassOptions& options,
       const OnSolution* found)
      : tools_(tools),
        options_(options),
        found_(found),
        // A subtree must be large enough to fill batches.
        subtrees_(subtrees_of(position, length,
                              {.metric = tools.metric,
                               .least_remaining = std::max(tools.filter().reach() + 5, 8),
                               .up_to_symmetry = found == nullptr})),
        end_(subtrees_.size()),
        waiting_(found != nullptr ? subtrees_.size() : 0) {
    work_before_.push_back(0);
    for (const Subtree& subtree : subtrees_) {
      work_before_.push_back(work_before_.back() +
                             std::pow(growth_per_turn(tools.metric), subtree.remaining));
    }
  }

  PassResult run() {
    const auto workers = std::min<std::size_t>(worker_count(options_.threads), subtrees_.size());
    run_workers(static_cast<unsigned>(workers), [this](unsigned worker) { work(worker == 0); });
    result_.interrupted = interrupted_ && end_ == subtrees_.size();
    return result_;
  }

 private:
  struct Waiting {
    std::vector<Turns> solutions;
    bool is_complete = false;
  };

  void work(bool reports) {
    Walker walker{tools_};
    std::size_t subtree = 0;
    unsigned calls = 0;
    const std::function<bool()> keep_going = [&] {
      constexpr unsigned kCallsPerLook = 32;
      if (calls++ % kCallsPerLook == 0) {
        if (options_.deadline.expired()) interrupted_ = true;
        if (reports) report();
      }
      return !interrupted_ && subtree < end_;
    };
    const OnSolution on_solution = [&](const Turns& solution) { return take(subtree, solution); };

    for (subtree = next_++; subtree < end_ && !interrupted_; subtree = next_++) {
      if (walker.search(subtrees_[subtree], on_solution, keep_going)) {
        finish(subtree);
      }
    }
    const std::scoped_lock lock{mutex_};
    result_.counts.nodes += walker.counts().nodes;
    result_.counts.probes += walker.counts().probes;
  }

  /// Returns whether to go on in that subtree.
  bool take(std::size_t subtree, const Turns& solution) {
    const std::scoped_lock lock{mutex_};
    if (subtree >= end_) return false;
    if (found_ == nullptr) {
      // Earlier subtrees are still finished, so that the first solution wins whoever finds it.
      end_ = subtree;
      result_.solution = solution;
    } else {
      waiting_[subtree].solutions.push_back(solution);
      hand_over();
    }
    return subtree < end_;
  }

  void finish(std::size_t subtree) {
    if (found_ == nullptr) return;
    const std::scoped_lock lock{mutex_};
    waiting_[subtree].is_complete = true;
    hand_over();
  }

  /// Reports the solutions before which no other can still be found.
  void hand_over() {
    for (; first_open_ < end_; ++first_open_) {
      Waiting& first = waiting_[first_open_];
      const std::vector<Turns> solutions = std::exchange(first.solutions, {});
      if (!std::ranges::all_of(solutions, std::cref(*found_))) end_ = 0;
      if (!first.is_complete) return;
    }
  }

  void report() {
    if (!options_.on_progress || Deadline::now() < last_report_ + kSecondsBetweenReports) return;
    last_report_ = Deadline::now();
    const std::size_t begun = std::min<std::size_t>(next_, subtrees_.size());
    options_.on_progress(work_before_[begun - 1] / work_before_.back());
  }

  const SearchTools& tools_;
  const PassOptions& options_;
  const OnSolution* found_;
  std::vector<Subtree> subtrees_;
  std::vector<double> work_before_;
  double last_report_ = Deadline::now();

  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> end_;
  std::atomic<bool> interrupted_ = false;
  std::mutex mutex_;
  std::vector<Waiting> waiting_;
  std::size_t first_open_ = 0;
  PassResult result_;
};

}  // namespace

PassResult search_length(const Cubies& position, int length, const SearchTools& tools,
                         const PassOptions& options) {
  if (length == 0) return position == Cubies{} ? PassResult{.solution = Turns{}} : PassResult{};
  return Pass{position, length, tools, options, nullptr}.run();
}

PassResult search_all(const Cubies& position, int length, const SearchTools& tools,
                      const PassOptions& options, const OnSolution& found) {
  if (length == 0) {
    if (position == Cubies{}) found({});
    return {};
  }
  return Pass{position, length, tools, options, &found}.run();
}

}  // namespace rubik::solver
