#include "group/words/word_table.h"

#include <algorithm>
#include <numeric>

namespace rubik::group {
namespace {

constexpr std::size_t kFirstLimit = 12;
constexpr std::size_t kLastLimit = 20'000;
constexpr std::size_t kMostConjugators = 40;

/// Every point, each time taking one that the most short words leave alone, as a cuber builds a
/// block. Those words then serve the later levels.
std::vector<Point> base_for(std::span<const Spelling> short_words) {
  std::vector<const Spelling*> fixing;
  for (const Spelling& spelling : short_words) fixing.push_back(&spelling);
  std::vector<Point> base(kFixedPoints.begin(), kFixedPoints.end());
  for (auto next = base.begin(); next != base.end(); ++next) {
    std::array<std::size_t, kPointCount> fixers{};
    for (const Spelling* spelling : fixing) {
      for (auto point = next; point != base.end(); ++point) {
        if (spelling->points[*point] == *point) ++fixers[*point];
      }
    }
    const auto best =
        std::max_element(next, base.end(), [&](Point a, Point b) { return fixers[a] < fixers[b]; });
    std::rotate(next, best, best + 1);
    std::erase_if(fixing, [&](const Spelling* each) { return each->points[*next] != *next; });
  }
  return base;
}

}  // namespace

WordTable::WordTable(const Alphabet& alphabet, std::span<const Spelling> short_words)
    : alphabet_(alphabet), short_words_(short_words) {
  const PointGroup group{alphabet.generators(), base_for(short_words)};
  for (const PointGroup::Level& chained : group.levels()) {
    if (chained.cosets.size() == 1) continue;
    Level& level = levels_.emplace_back(Level{chained.base});
    for (const PointGroup::Coset& coset : std::span{chained.cosets}.subspan(1)) {
      level.orbit.push_back(coset.representative[level.base]);
    }
    missing_ += level.orbit.size();
  }
  for (const Spelling& spelling : short_words) {
    if (spelling.word.size() > 1 || conjugators_.size() == kMostConjugators) break;
    Spelling inverse{inverted(spelling.points)};
    alphabet.append_inverse(inverse.word, spelling.word);
    conjugators_.emplace_back(spelling, std::move(inverse));
  }
}

bool WordTable::fill(const std::stop_token& stop) {
  for (limit_ = kFirstLimit; missing_ > 0 && limit_ <= kLastLimit; limit_ *= 2) {
    update_limits();
    for (const Spelling& spelling : short_words_) sift(spelling);
    for (Level& level : levels_) {
      for (Entry& entry : level.entries) entry.is_new = true;
    }
    while (sift_new_products(stop)) {
    }
    if (missing_ > 0) sift_all_products(stop);
    while (sift_new_products(stop)) {
    }
    if (stop.stop_requested()) return false;
  }
  return missing_ == 0;
}

bool WordTable::sift_new_products(const std::stop_token& stop) {
  bool any = false;
  for (Level& level : levels_) {
    for (const Point point : level.orbit) {
      Entry& entry = level.entries[point];
      if (stop.stop_requested()) return false;
      if (!entry.is_known() || !std::exchange(entry.is_new, false)) continue;
      any = true;
      for (const Point other : level.orbit) {
        if (!level.entries[other].is_known()) continue;
        sift(entry.spelling, level.entries[other].spelling);
        sift(level.entries[other].spelling, entry.spelling);
      }
      // An entry of a late level moves few points, and so do its conjugates.
      for (const auto& [there, back] : conjugators_) sift(there, entry.spelling, back);
    }
  }
  return any;
}

// These include Schreier's generators, so with no limit they would fill the table.
void WordTable::sift_all_products(const std::stop_token& stop) {
  std::vector<const Entry*> later;
  for (std::size_t depth = levels_.size(); depth-- > 0 && missing_ > 0;) {
    const std::size_t first = later.size();
    for (const Entry& entry : levels_[depth].entries) {
      if (entry.is_known()) later.push_back(&entry);
    }
    for (const Entry* entry : std::span{later}.subspan(first)) {
      if (stop.stop_requested()) return;
      for (const Entry* next : later) sift(entry->spelling, next->spelling);
    }
  }
}

void WordTable::sift(const Spelling& first, const Spelling& second, const Spelling& third) {
  Word& word = scratch_;
  word = first.word;
  alphabet_.append(word, second.word);
  alphabet_.append(word, third.word);
  Points points = composed(first.points, second.points);
  if (!third.word.empty()) points = composed(points, third.points);
  for (Level& level : levels_) {
    if (word.size() >= level.useful_below) return;
    if (points[level.base] == level.base) continue;
    const Entry& entry = level.entries[points[level.base]];
    if (!entry.is_known()) return keep(level, points, word);
    if (word.size() < entry.spelling.word.size()) {
      // The entry that gives way is sifted on instead.
      Spelling longer = entry.spelling;
      keep(level, points, word);
      points = longer.points;
      word = std::move(longer.word);
    }
    points = composed(points, entry.inverse);
    alphabet_.append_inverse(word, entry.spelling.word);
  }
}

void WordTable::keep(Level& level, const Points& points, const Word& word) {
  Entry backwards{{inverted(points)}, points};
  alphabet_.append_inverse(backwards.spelling.word, word);
  for (const Entry& offered : {Entry{{points, word}, backwards.spelling.points}, backwards}) {
    Entry& entry = level.entries[offered.spelling.points[level.base]];
    if (entry.is_known() && entry.spelling.word.size() <= word.size()) continue;
    if (!entry.is_known()) --missing_;
    entry = offered;
  }
  update_limits();
}

void WordTable::update_limits() {
  std::size_t longest = 0;
  for (std::size_t depth = levels_.size(); depth-- > 0;) {
    Level& level = levels_[depth];
    for (const Point point : level.orbit) {
      const Entry& entry = level.entries[point];
      longest = std::max(longest, entry.is_known() ? entry.spelling.word.size() : limit_);
    }
    level.useful_below = longest;
  }
}

std::size_t WordTable::length_for(Points element, std::size_t enough) const {
  std::size_t length = 0;
  for (const Level& level : levels_) {
    if (element[level.base] == level.base) continue;
    const Entry& entry = level.entries[element[level.base]];
    length += entry.spelling.word.size();
    if (length >= enough) break;
    element = composed(element, entry.inverse);
  }
  return length;
}

Word WordTable::word_for(Points element) const {
  Word undoing;
  for (const Level& level : levels_) {
    if (element[level.base] == level.base) continue;
    const Entry& entry = level.entries[element[level.base]];
    alphabet_.append_inverse(undoing, entry.spelling.word);
    element = composed(element, entry.inverse);
  }
  Word word;
  alphabet_.append_inverse(word, undoing);
  return word;
}

}  // namespace rubik::group
