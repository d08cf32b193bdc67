#include "solver/finder/tokens.h"

#include <algorithm>

namespace rubik::solver::finder {
namespace {

/// The pieces of a kind, in sets that may stand in for each other.
std::vector<Tokens> sets_of(const Wanted& wanted, Kind kind) {
  std::vector<Tokens> sets;
  for (unsigned piece = 0; piece < places_of(kind); ++piece) {
    const auto own = std::span{wanted}.subspan(spot_at(kind, piece), ways_of(kind));
    const auto mark_like = [&](const Tokens& set) {
      return static_cast<unsigned>(std::ranges::find(own, set.front().allowed) - own.begin());
    };
    auto set = std::ranges::find_if(sets, [&](auto& each) { return mark_like(each) < own.size(); });
    const unsigned way = set == sets.end() ? 0 : mark_like(*set);
    if (set == sets.end()) set = sets.emplace(set);
    const bool is_oriented = std::cmp_less(std::ranges::count(own, own[0]), own.size());
    set->push_back({spot_at(kind, piece, way), 0, is_oriented, own[way]});
  }
  return sets;
}

/// Whether the other sets, wherever they are allowed, fill every place where this one is not.
bool only_fills_gaps(const std::vector<Tokens>& sets, const Tokens& set) {
  const Token& token = set.front();
  if (token.is_oriented) return false;
  const Kind kind = token.kind();
  PlaceSet barred = ~places_in(kind, token.allowed) & ((1U << places_of(kind)) - 1);
  std::vector<PlaceSet> wishes;
  for (const Tokens& other : sets) {
    if (&other != &set)
      wishes.insert(wishes.end(), other.size(), places_in(kind, other[0].allowed));
  }
  while (barred != 0) {
    const PlaceSet left_empty = 1U << take_lowest(barred);
    std::vector<PlaceSet> elsewhere = wishes;
    for (PlaceSet& places : elsewhere) places &= ~left_empty;
    if (can_all_be_placed(elsewhere)) return false;
  }
  return true;
}

/// The spots that stand for all that are allowed.
SpotSet distinct_spots(const Token& token) {
  if (token.is_oriented) return token.allowed;
  constexpr std::array<SpotSet, kKindCount> kFirstOfEachPlace{0x555555, 0x249249, 0x111111};
  return token.allowed & kFirstOfEachPlace[token.kind()];
}

double count_of_kind(const Tokens& tokens, Kind kind) {
  // For each set of places, the ways in which the tokens so far can fill it.
  std::vector<double> ways(std::size_t{1} << places_of(kind));
  std::vector<PlaceSet> filled{0};
  ways[0] = 1;
  double alike = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].kind() != kind) continue;
    alike = i > 0 && tokens[i - 1].label == tokens[i].label ? alike + 1 : 1;
    std::array<double, places_of(kEdges)> choices{};
    for (unsigned place = 0; place < places_of(kind); ++place) {
      choices[place] = std::popcount(distinct_spots(tokens[i]) & spots_in(kind, place)) / alike;
    }
    const PlaceSet wished = places_in(kind, tokens[i].allowed);
    for (const PlaceSet before : std::exchange(filled, {})) {
      for (PlaceSet open = wished & ~before; open != 0;) {
        const unsigned place = take_lowest(open);
        const PlaceSet after = before | 1U << place;
        if (ways[after] == 0) filled.push_back(after);
        ways[after] += ways[before] * choices[place];
      }
    }
  }
  double count = 0;
  for (const PlaceSet places : filled) count += ways[places];
  return count;
}

/// Adds to `list` each way of placing the tokens from `next` up to the end of its kind.
void place_from(const Tokens& tokens, std::size_t next, PlaceSet taken, Arrangement& arrangement,
                std::vector<Arrangement>& list) {
  const Kind kind = tokens[next].kind();
  const auto open_to = [&](std::size_t i) {
    // Tokens that are alike take their places in rising order.
    const bool follows = next > 0 && tokens[next - 1].label == tokens[i].label;
    const PlaceSet passed = follows ? (1U << place_of(arrangement[next - 1])) - 1 : 0;
    return places_in(kind, tokens[i].allowed) & ~taken & ~passed;
  };
  std::vector<PlaceSet> wishes;
  for (std::size_t i = next; i < tokens.size() && tokens[i].kind() == kind; ++i) {
    wishes.push_back(open_to(i));
  }
  if (!can_all_be_placed(wishes)) return;

  for (SpotSet rest = distinct_spots(tokens[next]); rest != 0;) {
    arrangement[next] = take_spot(kind, rest);
    const PlaceSet place = 1U << place_of(arrangement[next]);
    if ((wishes.front() & place) == 0) continue;
    if (wishes.size() == 1) {
      list.push_back(arrangement);
    } else {
      place_from(tokens, next + 1, taken | place, arrangement, list);
    }
  }
}

}  // namespace

Tokens tokens_of(const Wanted& wanted) {
  Tokens tokens;
  std::uint8_t label = 0;
  for (const Kind kind : kKinds) {
    std::vector<Tokens> sets = sets_of(wanted, kind);
    std::ranges::stable_sort(sets, std::greater{}, &Tokens::size);
    const auto filler =
        std::ranges::find_if(sets, [&](const Tokens& set) { return only_fills_gaps(sets, set); });
    if (filler != sets.end()) sets.erase(filler);
    for (const Tokens& set : sets) {
      for (const Token& token : set) tokens.emplace_back(token).label = label;
      ++label;
    }
  }
  return tokens;
}

bool are_alike(const Tokens& a, const Tokens& b) {
  return std::ranges::equal(a, b, [](const Token& one, const Token& other) {
    return one.home == other.home && one.label == other.label &&
           one.is_oriented == other.is_oriented;
  });
}

double count_goals(const Tokens& tokens) {
  double count = 1;
  for (const Kind kind : kKinds) count *= count_of_kind(tokens, kind);
  return count;
}

std::vector<Arrangement> list_goals(const Tokens& tokens) {
  std::vector<Arrangement> goals(1);
  for (std::size_t first = 0; first < tokens.size(); ++first) {
    if (first > 0 && tokens[first - 1].kind() == tokens[first].kind()) continue;
    std::vector<Arrangement> of_kind;
    Arrangement arrangement{};
    place_from(tokens, first, 0, arrangement, of_kind);
    for (const Arrangement& so_far : std::exchange(goals, {})) {
      for (const Arrangement& more : of_kind) {
        std::copy_n(so_far.begin(), first, goals.emplace_back(more).begin());
      }
    }
  }
  return goals;
}

}  // namespace rubik::solver::finder
