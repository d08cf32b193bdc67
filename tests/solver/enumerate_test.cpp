#include "solver/enumerate.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <unordered_map>

#include "solver/positions.h"

namespace rubik::solver {
namespace {

/// A letter for each turn, so that lists of sequences can be sorted and shown.
std::string spelled(const Moves& moves) {
  std::string text;
  for (const Move move : moves) {
    text += letter(leading_face(move.layer));
    text += static_cast<char>('0' + (move.quarter_turns + 4) % 4);
  }
  return text;
}

/// Plain depth-first search over every sequence in standard order, with the facet tables alone.
/// It goes forwards for half the length and looks the rest up among all sequences of that length.
class PlainSearch {
 public:
  PlainSearch(Metric metric, int length) : metric_(metric), length_(length) {
    Moves moves;
    walk({}, length / 2, moves,
         [&](const Permutation& end) { endings_.emplace(end.inverse(), moves); });
  }

  std::vector<std::string> solutions(const Permutation& position) const {
    std::vector<std::string> all;
    Moves moves;
    walk(position, length_ - length_ / 2, moves, [&](const Permutation& middle) {
      for (auto [ending, last] = endings_.equal_range(middle); ending != last; ++ending) {
        Moves whole = moves;
        for (const Move move : ending->second) {
          if (may_follow(whole, move)) whole.push_back(move);
        }
        if (std::ssize(whole) == length_) all.push_back(spelled(whole));
      }
    });
    std::ranges::sort(all);
    return all;
  }

 private:
  bool may_follow(const Moves& moves, Move next) const {
    if (moves.empty()) return true;
    const Move last = moves.back();
    if (last.layer != next.layer) {
      return index(leading_face(last.layer)) != index(leading_face(next.layer)) + 3;
    }
    return metric_ == Metric::QuarterTurn && last.quarter_turns == 1 && next.quarter_turns == 1 &&
           (moves.size() == 1 || moves[moves.size() - 2].layer != last.layer);
  }

  void walk(const Permutation& position, int remaining, Moves& moves,
            const std::function<void(const Permutation&)>& visit) const {
    if (remaining == 0) {
      visit(position);
      return;
    }
    for (TurnSet rest = turns_in(metric_); rest != 0;) {
      const Move move = move_of(take_first(rest));
      if (!may_follow(moves, move)) continue;
      moves.push_back(move);
      walk(position.then(face_turn(leading_face(move.layer), move.quarter_turns)), remaining - 1,
           moves, visit);
      moves.pop_back();
    }
  }

  Metric metric_;
  int length_;
  std::unordered_multimap<Permutation, Moves, PositionHash> endings_;
};

std::vector<std::string> enumerated(const Permutation& position, int length,
                                    const Request& request) {
  NoTables tables;
  std::vector<std::string> all;
  const auto collect = [&](const Moves& moves) {
    all.push_back(spelled(moves));
    return true;
  };
  EXPECT_EQ(for_each_solution(position, length, tables, request, collect), Outcome::Done);
  return all;
}

TEST(EverySolution, IsWhatPlainSearchFinds) {
  for (const Metric metric : kMetrics) {
    std::size_t total = 0;
    for (int length = 0; length <= 8; ++length) {
      const PlainSearch plain{metric, length};
      for (const std::string_view turns :
           {"R R'", "U D2", "R2 L2 U2 D2", "R U R' U'", "F2 U D' R2 L", "U D' R L' F B' U D'",
            "R2 L2 U D' F2", "U' R U R' F R'", "F U R U' R' F'", "U2 D2 R L'", "F' U F R' F",
            "R2 L2 U2"}) {
        const Permutation position = position_after(face_turns(turns));
        std::vector<std::string> all = enumerated(position, length, {.metric = metric});
        std::ranges::sort(all);
        ASSERT_EQ(all, plain.solutions(position)) << turns << ": " << length;
        total += all.size();
      }
    }
    EXPECT_GT(total, 15U);
  }
}

TEST(Threads, ListTheSolutionsInTheOrderOfOneThread) {
  const Permutation position = position_after(face_turns("R U R' U'"));
  const std::vector<std::string> alone = enumerated(position, 12, {.threads = 1});
  ASSERT_GT(alone.size(), 20U);
  EXPECT_EQ(enumerated(position, 12, {.threads = 4}), alone);

  NoTables tables;
  std::vector<std::string> first;
  const auto take_ten = [&](const Moves& moves) {
    first.push_back(spelled(moves));
    return first.size() < 10;
  };
  EXPECT_EQ(for_each_solution(position, 12, tables, {.threads = 4}, take_ten), Outcome::Done);
  EXPECT_EQ(first, std::vector(alone.begin(), alone.begin() + 10));
}

TEST(EverySolution, KeepsToTheLimitsOfTheRequest) {
  Random random{1};
  const Permutation position = random_position(random);
  NoTables tables;
  const auto outcome_of = [&](const Request& request) {
    return for_each_solution(position, 17, tables, request, [](const Moves&) { return true; });
  };
  EXPECT_EQ(outcome_of({.max_length = 16}), Outcome::NoneThatShort);
  EXPECT_EQ(outcome_of({.if_table_missing = IfTableMissing::Stop}), Outcome::NeedsTable);
  EXPECT_EQ(outcome_of({.seconds = 0.05}), Outcome::TimeUp);

  std::stop_source stop;
  const auto on_progress = [&](const Progress& progress) {
    EXPECT_EQ(progress.best.lower_bound, 17);
    stop.request_stop();
  };
  EXPECT_EQ(outcome_of({.stop = stop.get_token(), .on_progress = on_progress}), Outcome::Cancelled);
}

}  // namespace
}  // namespace rubik::solver
