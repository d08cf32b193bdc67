#include "solver/optimal/optimal.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "solver/shared/workers.h"

namespace rubik::solver {
namespace {

/// The search is cut into the subtrees below its first few turns, which threads take in order.
class Pass {
 public:
  /// Without `found`, it looks for the first solution only.
  Pass(const SearchNode& root, int length, const SearchTools& tools, const PassOptions& options,
       const OnSolution* found)
      : tools_(tools), options_(options), found_(found), subtrees_{root}, remaining_(length) {
    // A subtree must be large enough to fill batches.
    const CosetTable& table =
        tools.table != nullptr ? *tools.table : CosetTable::coarse(tools.metric);
    const int least_remaining = table.most_told() + 2;
    constexpr std::size_t kEnoughSubtrees = 2000;

    Walker walker{tools};
    while (remaining_ > least_remaining && subtrees_.size() < kEnoughSubtrees) {
      std::vector<SearchNode> children;
      walker.expand(subtrees_, --remaining_, children);
      subtrees_ = std::move(children);
    }
    result_.counts = walker.counts();
    end_ = subtrees_.size();
    if (found_ != nullptr) waiting_.resize(subtrees_.size());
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
      if (walker.search({&subtrees_[subtree], 1}, remaining_, on_solution, keep_going)) {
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
    options_.on_progress(static_cast<double>(begun - 1) / static_cast<double>(subtrees_.size()));
  }

  const SearchTools& tools_;
  const PassOptions& options_;
  const OnSolution* found_;
  std::vector<SearchNode> subtrees_;
  int remaining_;
  double last_report_ = Deadline::now();

  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> end_ = 0;
  std::atomic<bool> interrupted_ = false;
  std::mutex mutex_;
  std::vector<Waiting> waiting_;
  std::size_t first_open_ = 0;
  PassResult result_;
};

}  // namespace

PassResult search_length(const Cubies& position, int length, const SearchTools& tools,
                         const PassOptions& options) {
  return Pass{root_node(position, tools.metric), length, tools, options, nullptr}.run();
}

PassResult search_all(const Cubies& position, int length, const SearchTools& tools,
                      const PassOptions& options, const OnSolution& found) {
  const TurnSet turns = turns_in(tools.metric);
  const SearchNode root{.views = views_from(position), .allowed = {turns, turns}};
  return Pass{root, length, tools, options, &found}.run();
}

}  // namespace rubik::solver
