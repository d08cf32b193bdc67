// Filters near the goal are made from the frontier, which meets each arrangement once. Once nearly
// all sequences lead to different arrangements it is quicker to forget them: the rest are filled by
// trying every sequence from the frontier's rim.
#include "solver/finder/target.h"

#include <algorithm>
#include <atomic>

#include "solver/shared/workers.h"

namespace rubik::solver::finder {
namespace {

/// Rises whenever the contents of a filter change.
constexpr Hash kFilterVersion = 1;

/// For each member. More than the first saves no time, and fewer than the second tell too little.
constexpr double kMostBits = 12;
constexpr double kFewestBits = 3;
/// A filter that is small whatever it has.
constexpr std::size_t kFrontierBits = 32;

/// In look-ups, for each arrangement: to list a goal, to meet one in the frontier, to add one to a
/// filter, and to load one.
constexpr double kGoalCost = 20;
constexpr double kFrontierCost = 5;
constexpr double kFillCost = 1;
constexpr double kLoadCost = 0.2;

/// Adds all that follows an arrangement to a filter.
class Filler {
 public:
  Filler(const Tracker& tracker, FilterWriter& writer, const std::function<bool()>& keep_going)
      : tracker_(tracker), writer_(writer), keep_going_(keep_going) {}

  /// Returns whether it got to the end.
  bool fill(const Arrangement& from, LetterSet letters, int budget) {
    constexpr unsigned kNodesPerLook = 4096;
    if (++nodes_ % kNodesPerLook == 0 && !keep_going_()) return false;
    const Alphabet& alphabet = tracker_.alphabet();
    tracker_.hash_children(from, hashes_);
    writer_.add_some(hashes_.data(), letters & alphabet.costing_up_to(budget));
    Arrangement next;
    for (LetterSet rest = letters & alphabet.costing_up_to(budget - alphabet.least_cost());
         rest != 0;) {
      const auto letter = static_cast<Letter>(take_lowest(rest));
      tracker_.advance(from, letter, next);
      if (!fill(next, alphabet.followers(letter), budget - alphabet.cost(letter))) return false;
    }
    return true;
  }

 private:
  const Tracker& tracker_;
  FilterWriter& writer_;
  const std::function<bool()>& keep_going_;
  Tracker::Hashes hashes_{};
  unsigned nodes_ = 0;
};

}  // namespace

Target::Target(const Alphabet& alphabet, std::vector<Tokens> patterns)
    : patterns_(std::move(patterns)), tracker_(alphabet, patterns_.front()) {}

Hash Target::key_of(const Alphabet& alphabet, const std::vector<Tokens>& patterns) {
  Hash key = kFilterVersion;
  const auto add = [&key](auto... values) {
    ((key = scrambled(key ^ static_cast<Hash>(values))), ...);
  };
  add(alphabet.size(), patterns.size());
  for (Letter letter = 0; letter < alphabet.size(); ++letter) {
    add(alphabet.move(letter).layer, alphabet.move(letter).quarter_turns, alphabet.cost(letter));
  }
  for (const Tokens& tokens : patterns) {
    for (const Token& token : tokens) {
      add(token.home, token.label, token.is_oriented, token.allowed);
    }
  }
  return key;
}

Hash Target::key_of_next(std::size_t words) const {
  return scrambled(scrambled(key_of(tracker_.alphabet(), patterns_) ^ filters_.size()) ^ words);
}

bool Target::is_goal(const Arrangement& arrangement) const {
  return std::ranges::any_of(patterns_, [&](const Tokens& tokens) {
    const Spot* spot = arrangement.data();
    return std::ranges::all_of(
        tokens, [&](const Token& token) { return (token.allowed & bit_of(*spot++)) != 0; });
  });
}

std::uint64_t Target::bytes() const {
  std::uint64_t total = frontier_.bytes();
  for (const Filter& filter : filters_) total += 8 * filter.size();
  return total;
}

double Target::sequences_from_rim() const {
  // By distance and last move, which are all that the count depends on.
  const Alphabet& alphabet = tracker_.alphabet();
  std::vector<double> known((frontier_.radius() + 1) * alphabet.size(), -1);
  double total = 0;
  for (const Frontier::Entry& entry : frontier_.rim()) {
    double& count = known[entry.distance * alphabet.size() + entry.last];
    if (count < 0) {
      count = alphabet.sequences(frontier_.ways_out(entry), depth() + 1 - entry.distance);
    }
    total += count;
  }
  return total;
}

std::optional<Target::Growth> Target::next_growth(std::uint64_t room,
                                                  const Keeping& keeping) const {
  const auto in_frontier = [room](double count, double cost) -> std::optional<Growth> {
    const double bytes = count * (Frontier::kEntryBytes + kFrontierBits / 8.0);
    if (bytes > static_cast<double>(room) / 2) return std::nullopt;
    return Growth{count * cost, static_cast<std::uint64_t>(bytes)};
  };
  if (filters_.empty()) {
    double goals = 0;
    for (const Tokens& tokens : patterns_) goals += count_goals(tokens);
    return in_frontier(goals, kGoalCost);
  }
  if (frontier_.rim().empty() || depth() == kMaxFindLength) return std::nullopt;

  constexpr double kAlwaysListed = 2000;
  constexpr double kMostListed = 3'000'000;
  constexpr double kManyRepeats = 0.25;
  const double count = sequences_from_rim() + static_cast<double>(frontier_.entries().size());
  if (depth() == frontier_.radius() &&
      count <= (frontier_.repeats() > kManyRepeats ? kMostListed : kAlwaysListed)) {
    if (const std::optional<Growth> growth = in_frontier(count, kFrontierCost)) return growth;
  }

  constexpr std::uint64_t kLargestFilter = std::uint64_t{8} * UINT32_MAX;
  const auto fitting = static_cast<double>(std::min(room, kLargestFilter));
  const double bits = std::min(kMostBits, std::floor(8 * fitting / count));
  if (bits < kFewestBits) return std::nullopt;
  const auto words = std::max<std::size_t>(1, static_cast<std::size_t>(count * bits / 64));
  const bool is_stored = keeping.cache != nullptr && count > kBriefWork &&
                         keeping.cache->has(key_of_next(words), 8 * words);
  return Growth{count * (is_stored ? kLoadCost : kFillCost), 8 * words, words};
}

bool Target::grow(const Growth& growth, const Keeping& keeping, const Work& work) {
  if (growth.words == 0) return widen_frontier(work.deadline);
  const Hash key = key_of_next(growth.words);
  FinderCache* const cache = keeping.cache;
  if (cache != nullptr && cache->has(key, growth.bytes)) {
    Filter stored{growth.words};
    const std::stop_source stop;
    const auto report = [&](double fraction) {
      work.report(fraction);
      if (work.deadline.expired()) std::stop_source{stop}.request_stop();
    };
    if (cache->load(key, stored.bytes(), {1, stop.get_token(), report})) {
      filters_.push_back(std::move(stored));
      return true;
    }
  }
  const double start = Deadline::now();
  Filter filter{growth.words};
  if (!fill(filter, {growth.cost > kBriefWork ? work.threads : 1, work.deadline, work.report})) {
    return false;
  }
  if (cache != nullptr && Deadline::now() - start >= keeping.slow_seconds) {
    cache->save(key, filter.bytes());
  }
  filters_.push_back(std::move(filter));
  return true;
}

bool Target::widen_frontier(const Deadline& deadline) {
  if (filters_.empty()) {
    std::vector<Arrangement> goals;
    for (const Tokens& tokens : patterns_) {
      std::ranges::copy(list_goals(tokens), std::back_inserter(goals));
    }
    frontier_.start_at(goals);
  } else if (!frontier_.step(deadline)) {
    return false;
  }
  FilterWriter writer{filters_.emplace_back(1 + frontier_.entries().size() * kFrontierBits / 64),
                      false};
  for (const Frontier::Entry& entry : frontier_.entries()) writer.add(entry.hash);
  return true;
}

bool Target::fill(Filter& filter, const Work& work) const {
  const std::span<const Frontier::Entry> entries = frontier_.entries();
  const std::size_t first_of_rim = entries.size() - frontier_.rim().size();
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> is_stopped = work.deadline.expired();
  run_workers(work.threads, [&](unsigned worker) {
    const std::function<bool()> keep_going = [&] {
      if (work.deadline.expired()) is_stopped = true;
      if (worker == 0 && next > first_of_rim) {
        work.report(
            static_cast<double>(std::min<std::size_t>(next, entries.size()) - first_of_rim) /
            static_cast<double>(entries.size() - first_of_rim + 1));
      }
      return !is_stopped;
    };
    FilterWriter writer{filter, work.threads > 1};
    Filler filler{tracker_, writer, keep_going};
    for (std::size_t i = next++; i < entries.size() && !is_stopped; i = next++) {
      const Frontier::Entry& entry = entries[i];
      writer.add(entry.hash);
      if (i < first_of_rim) continue;
      filler.fill(entry.arrangement, frontier_.ways_out(entry), depth() + 1 - entry.distance);
    }
  });
  return !is_stopped;
}

}  // namespace rubik::solver::finder
