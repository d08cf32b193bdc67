#include "solver/finder/sweep.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>

#include "solver/shared/workers.h"

namespace rubik::solver::finder {
namespace {

/// The first few moves of every sequence, in order: each opens a share of the work.
std::vector<Path> openings_of(const Sweep& sweep, std::size_t enough) {
  const Alphabet& alphabet = sweep.target->tracker().alphabet();
  const int limit = sweep.premoves > 0 ? sweep.premoves : sweep.length;
  std::vector<Path> openings(1);
  for (bool has_grown = true; has_grown && openings.size() < enough;) {
    has_grown = false;
    for (const Path& opening : std::exchange(openings, {})) {
      int left = limit;
      for (const Letter letter : opening.all()) left -= alphabet.cost(letter);
      if (left == 0) openings.push_back(opening);
      const LetterSet next =
          opening.size == 0 ? alphabet.all() : alphabet.followers(opening.all().back());
      for (LetterSet rest = next & alphabet.costing_up_to(left); rest != 0; has_grown = true) {
        openings.emplace_back(opening).push(static_cast<Letter>(take_lowest(rest)));
      }
    }
  }
  return openings;
}

/// Passes on the solutions of numbered shares in order, whichever is searched first.
class InOrder {
 public:
  InOrder(std::size_t shares, const std::function<bool(const Path&)>& found)
      : found_(found), shares_(shares) {}

  bool is_stopped() const { return is_stopped_; }

  bool add(std::size_t share, const Path& path) {
    constexpr std::size_t kMostHeld = 10'000;
    std::unique_lock lock{mutex_};
    advanced_.wait(lock, [&] { return share == first_ || held_ < kMostHeld || is_stopped_; });
    if (share == first_) return pass_on(path);
    shares_[share].held.push_back(path);
    ++held_;
    return !is_stopped_;
  }

  /// Call it also for a share that was given up: what later ones have found is still sound.
  void close(std::size_t share) {
    const std::scoped_lock lock{mutex_};
    shares_[share].is_closed = true;
    while (shares_[first_].is_closed && first_ + 1 < shares_.size()) {
      for (const Path& path : std::exchange(shares_[++first_].held, {})) {
        --held_;
        pass_on(path);
      }
    }
    advanced_.notify_all();
  }

  void stop() {
    const std::scoped_lock lock{mutex_};
    is_stopped_ = true;
    advanced_.notify_all();
  }

 private:
  struct Share {
    std::vector<Path> held;
    bool is_closed = false;
  };

  bool pass_on(const Path& path) {
    if (!is_stopped_ && !found_(path)) is_stopped_ = true;
    return !is_stopped_;
  }

  const std::function<bool(const Path&)>& found_;
  std::mutex mutex_;
  std::condition_variable advanced_;
  std::vector<Share> shares_;
  std::size_t first_ = 0;
  std::size_t held_ = 0;
  std::atomic<bool> is_stopped_ = false;
};

}  // namespace

double cost_of(const Sweep& sweep, int depth) {
  // A position takes several times as long to make as a look-up.
  constexpr double kPositionCost = 8;
  const Alphabet& alphabet = sweep.target->tracker().alphabet();
  const auto within = [&](int length) { return 1 + alphabet.sequences(alphabet.all(), length); };
  const int blind = sweep.length - sweep.premoves - std::max(depth, 0);
  return within(sweep.premoves) * (kPositionCost + within(blind) * (depth < 0 ? kPositionCost : 1));
}

bool run(const Sweep& sweep, const Work& work, const std::function<bool(const Path&)>& found) {
  const double cost = cost_of(sweep, sweep.target->depth());
  constexpr double kMostShares = 2000;
  const double shares = cost < kBriefWork ? 1 : std::min(kMostShares, 10 * cost / kBriefWork);
  const std::vector<Path> openings = openings_of(sweep, static_cast<std::size_t>(shares));
  if (openings.empty()) return true;

  InOrder solutions{openings.size(), found};
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> is_expired = false;
  const auto search = [&](unsigned worker) {
    std::size_t share = 0;
    const auto keep_going = [&] {
      if (work.deadline.expired()) is_expired = true;
      if (worker == 0) {
        work.report(static_cast<double>(share) / static_cast<double>(openings.size()));
      }
      return !is_expired && !solutions.is_stopped();
    };
    const auto walker = std::make_unique<Walker>(
        sweep, [&](const Path& path) { return solutions.add(share, path); }, keep_going);
    while (!is_expired && !solutions.is_stopped() && (share = next++) < openings.size()) {
      walker->search(openings[share]);
      solutions.close(share);
    }
  };
  run_workers(std::min<std::size_t>(work.threads, openings.size()), [&](unsigned worker) {
    try {
      search(worker);
    } catch (...) {
      // Others may be waiting for this one's share.
      solutions.stop();
      throw;
    }
  });
  return !is_expired && !solutions.is_stopped();
}

}  // namespace rubik::solver::finder
