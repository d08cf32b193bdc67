#include "play/averages.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace rubik::play {
namespace {

/// Sorts after every time.
constexpr Milliseconds kUnfinished = std::numeric_limits<Milliseconds>::max();

Average as_average(Milliseconds time) { return time == kUnfinished ? Average{} : Average{time}; }

Milliseconds trimmed_mean(std::span<const Milliseconds> sorted, std::size_t dropped) {
  const auto counted = sorted.subspan(dropped, sorted.size() - 2 * dropped);
  if (counted.back() == kUnfinished) return kUnfinished;
  const Milliseconds sum = std::accumulate(counted.begin(), counted.end(), Milliseconds{0});
  return (sum + 5 * std::ssize(counted)) / (10 * std::ssize(counted)) * 10;
}

/// One for each run of `kind.length` results.
std::vector<Milliseconds> rolling_averages(std::span<const Milliseconds> results,
                                           const AverageKind& kind) {
  std::vector<Milliseconds> averages;
  std::vector<Milliseconds> sorted;
  for (std::size_t last = 0; last < results.size(); ++last) {
    sorted.insert(std::ranges::upper_bound(sorted, results[last]), results[last]);
    if (sorted.size() < kind.length) continue;
    averages.push_back(trimmed_mean(sorted, kind.dropped));
    sorted.erase(std::ranges::lower_bound(sorted, results[last + 1 - kind.length]));
  }
  return averages;
}

}  // namespace

void Averages::update(std::span<const Solve> solves) {
  std::vector<Milliseconds> results;
  results.reserve(solves.size());
  for (const Solve& solve : solves) results.push_back(solve.result().value_or(kUnfinished));

  // The results at the head and at the tail that are as they were.
  const std::vector<Milliseconds>& former = series_[kSingle];
  const std::ptrdiff_t head = std::ranges::mismatch(results, former).in1 - results.begin();
  const std::ptrdiff_t tail =
      std::mismatch(results.rbegin(), results.rend() - head, former.rbegin(), former.rend() - head)
          .first -
      results.rbegin();

  for (std::size_t kind = 0; kind < kAverageKinds.size(); ++kind) {
    const auto overlap = static_cast<std::ptrdiff_t>(kAverageKinds[kind].length) - 1;
    const std::ptrdiff_t kept_first = std::max<std::ptrdiff_t>(head - overlap, 0);
    const std::ptrdiff_t kept_last = std::max<std::ptrdiff_t>(tail - overlap, 0);
    const std::vector<Milliseconds> fresh = rolling_averages(
        {results.begin() + kept_first, results.end() - kept_last}, kAverageKinds[kind]);
    std::vector<Milliseconds>& series = series_[kind];
    series.insert(series.erase(series.begin() + kept_first, series.end() - kept_last),
                  fresh.begin(), fresh.end());
    best_places_[kind] = std::ranges::min_element(series) - series.begin();
  }
}

std::optional<Average> Averages::after(std::size_t kind, std::size_t solve) const {
  const std::size_t length = kAverageKinds[kind].length;
  if (solve + 1 < length) return std::nullopt;
  return as_average(series_[kind][solve + 1 - length]);
}

std::optional<Average> Averages::current(std::size_t kind) const {
  if (series_[kind].empty()) return std::nullopt;
  return as_average(series_[kind].back());
}

std::optional<Average> Averages::best(std::size_t kind) const {
  if (series_[kind].empty()) return std::nullopt;
  return as_average(series_[kind][best_places_[kind]]);
}

}  // namespace rubik::play
