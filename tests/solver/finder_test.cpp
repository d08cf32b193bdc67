#include <gtest/gtest.h>

#include <map>
#include <unordered_map>

#include "finding.h"
#include "solver/finder/reach.h"

namespace rubik::solver::testing {
namespace {

bool are_parallel(Move a, Move b) {
  return index(leading_face(a.layer)) % 3 == index(leading_face(b.layer)) % 3;
}

/// Calls `visit` with every sequence of exactly `length`, its parallel turns in the order of Layer.
void each_sequence(const Moves& turns, TurnMetric metric, int length, Moves& so_far,
                   const std::function<void(const Moves&)>& visit) {
  if (length == 0) return visit(so_far);
  for (const Move turn : turns) {
    if (cost(turn, metric) > length) continue;
    if (!so_far.empty() && are_parallel(turn, so_far.back()) && turn.layer <= so_far.back().layer) {
      continue;
    }
    so_far.push_back(turn);
    each_sequence(turns, metric, length - cost(turn, metric), so_far, visit);
    so_far.pop_back();
  }
}

/// Tries everything, on a cube that is made again from its scramble for each set of premoves.
class BruteForce {
 public:
  BruteForce(Moves scramble, const Question& question, std::function<bool(const Cube&)> is_goal)
      : scramble_(std::move(scramble)), question_(question), is_goal_(std::move(is_goal)) {}

  std::multiset<std::string> solutions() const {
    std::multiset<std::string> found;
    for (int length = 0, last = kMaxFindLength; length <= last; ++length) {
      for (int premoves = 0; premoves <= (question_.niss ? length : 0); ++premoves) {
        Moves unused;
        each_sequence(turns_, question_.metric, premoves, unused, [&](const Moves& on_inverse) {
          Moves none;
          each_sequence(turns_, question_.metric, length - premoves, none, [&](const Moves& moves) {
            if (!works(moves, on_inverse) || is_padded(moves, on_inverse)) return;
            last = std::min(last, length + question_.extra);
            found.insert(to_string(Solution{moves, on_inverse}));
          });
        });
      }
    }
    return found;
  }

 private:
  bool works(const Moves& moves, const Moves& on_inverse) const {
    if (on_inverse.empty()) return is_goal_(question_.cube.after(moves));
    return is_goal_(Cube{}.after(inverse(on_inverse)).after(scramble_).after(moves));
  }

  /// All that is left when a turn that could come last is taken off, again and again.
  static void add_beginnings(const Moves& moves, std::vector<Moves>& beginnings) {
    for (std::size_t i = moves.size(); i > 0 && are_parallel(moves[i - 1], moves.back()); --i) {
      Moves shorter = moves;
      shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(i - 1));
      beginnings.push_back(shorter);
      add_beginnings(shorter, beginnings);
    }
  }

  bool is_padded(const Moves& moves, const Moves& on_inverse) const {
    std::vector<Moves> normal;
    std::vector<Moves> inverse;
    add_beginnings(moves, normal);
    add_beginnings(on_inverse, inverse);
    return std::ranges::any_of(normal, [&](auto& part) { return works(part, on_inverse); }) ||
           std::ranges::any_of(inverse, [&](auto& part) { return works(moves, part); });
  }

  Moves scramble_;
  const Question& question_;
  std::function<bool(const Cube&)> is_goal_;
  Moves turns_ = turns_of(question_.moves);
};

void expect_as_brute_force(const Moves& scramble, const Question& question,
                           const std::function<bool(const Cube&)>& is_goal) {
  const Found found = ask(question);
  const std::vector<std::string> texts = found.texts();
  EXPECT_EQ(found.findings.outcome, FindOutcome::Done);
  EXPECT_EQ(std::multiset(texts.begin(), texts.end()),
            BruteForce(scramble, question, is_goal).solutions())
      << rubik::to_string(scramble) << " with " << rubik::to_string(question.moves);
  EXPECT_TRUE(std::ranges::is_sorted(found.solutions, {}, &Solution::length));
}

TEST(Finder, ListsWhatBruteForceDoesForPaintedGoalsInEveryMetric) {
  Random random{1};
  const std::array sets{"R U", "M U", "R2 U F", "R L U2", "R Rw U", "M E S", "Uw F2 M2", "U D E R"};
  for (unsigned round = 0; round < 48; ++round) {
    Question question{.moves = moves_in(sets[round % sets.size()]),
                      .metric = static_cast<TurnMetric>(round % 3),
                      .all = true,
                      .extra = static_cast<int>(random.below(2)),
                      .niss = round % 5 == 0};
    const Moves scramble = walk_among(turns_of(moves_in("U R F D L B")), 8, random);
    question.cube = Cube{}.after(scramble);
    Moves way = walk_among(turns_of(question.moves), 4, random);
    while (cost(way, question.metric) + question.extra > (question.niss ? 3 : 4)) way.pop_back();
    const auto stickers = some_stickers_of(question.cube.after(way), 1 + round / 8, random);
    question.goal = {.patterns = {Pattern{stickers}}, .may_end_rotated = false};
    expect_as_brute_force(scramble, question,
                          [&](const Cube& cube) { return shows(cube, stickers); });
  }
}

TEST(Finder, ReportsOnceWhatReachesSeveralPatterns) {
  const auto has_a_cross = [](const Cube& cube) {
    const Facelets seen = cube.facelets();
    return std::ranges::any_of(kFaces, [&](Face face) {
      for (std::size_t i = 0; i < kStickerCount; ++i) {
        const Cell cell = sticker_cell(i);
        const bool is_in_cross = dot(cell, cell) == 2 && dot(cell, normal(face)) == 1;
        if (is_in_cross && seen[i] != sticker_face(i)) return false;
      }
      return true;
    });
  };
  for (const bool niss : {false, true}) {
    Question question = question_of("R U F", "cross:any", "R U F");
    question.extra = 2;
    question.niss = niss;
    expect_as_brute_force(moves_in("R U F"), question, has_a_cross);
  }
}

TEST(Finder, LetsTheCubeEndHeldInAnyWayThatLooksTheSame) {
  Question solved = question_of("R L' U D'", "solved", "M E S R");
  solved.metric = TurnMetric::Slice;
  solved.extra = 1;
  expect_as_brute_force({}, solved, [](const Cube& cube) { return cube.is_solved(); });

  // The cross may swing round, but must stay below.
  EXPECT_EQ(ask(question_of("D", "cross", "Uw")).texts(), std::vector<std::string>{"Uw'"});
  Question cross = question_of("L", "cross", "L Rw");
  cross.all = true;
  EXPECT_EQ(ask(cross).texts(), std::vector<std::string>{"L'"});
}

TEST(Finder, TakesTheCubeAsItIsHeld) {
  EXPECT_EQ(ask(question_of("R y", "solved")).texts(), std::vector<std::string>{"F'"});
  EXPECT_EQ(ask(question_of("U x2", "cross")).texts(), std::vector<std::string>{"D'"});
  // But centres that are a slice away do not make the block another one.
  EXPECT_EQ(ask(question_of("x2 M U", "first-block", "R U M")).texts(),
            std::vector<std::string>{""});
}

TEST(Finder, AgreesWithBreadthFirstSearchOfTheGroupOfMAndU) {
  // The edges' facets tell all but the turns of the corners and centres, which go in two bits each.
  const Moves turns = turns_of(moves_in("M U"));
  std::vector<std::array<std::uint8_t, 48>> images;
  for (const Move turn : turns) {
    const Cube cube = Cube{}.after(turn);
    images.push_back(cube.facets().then(cube.frame().facets()).images());
  }
  struct Known {
    std::uint64_t from;
    std::uint32_t ways;
    std::uint8_t distance;
    std::uint8_t turn;
  };
  constexpr std::array<std::uint64_t, 7> kFollowed{0, 1, 3, 4, 6, 41, 46};
  constexpr unsigned kCentres = 6 * kFollowed.size();
  std::vector<std::uint64_t> queue{0};
  for (std::size_t i = 0; i < kFollowed.size(); ++i) queue[0] |= kFollowed[i] << 6 * i;
  std::unordered_map<std::uint64_t, Known> known{{queue[0], {0, 1, 0, 0}}};
  known.reserve(200'000);
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const std::uint64_t from = queue[next];
    const Known here = known[from];
    for (std::uint8_t turn = 0; turn < 6; ++turn) {
      const std::uint8_t* const image = images[turn].data();
      const int slice = turn < 3 ? turns[turn].quarter_turns : 0;
      std::uint64_t to = ((from >> kCentres) + slice) % 4 << kCentres;
      for (unsigned at = 0; at < kCentres; at += 6)
        to |= std::uint64_t{image[from >> at & 63U]} << at;
      const auto distance = static_cast<std::uint8_t>(here.distance + 1);
      const auto [there, is_new] = known.try_emplace(to, Known{from, 0, distance, turn});
      if (is_new) queue.push_back(to);
      if (there->second.distance == distance) there->second.ways += here.ways;
    }
  }
  ASSERT_EQ(queue.size(), 184'320U);
  ASSERT_EQ(known[queue.back()].distance, 20);

  NoTables tables;
  Finder finder{tables};
  Question question = question_of("", "solved", "M U");
  question.metric = TurnMetric::Slice;
  question.all = true;
  // Near and far, and the farthest of all.
  for (std::size_t step = 1; step <= queue.size(); step += 1 + step / 2) {
    for (const std::uint64_t position : {queue[step - 1], queue[queue.size() - step]}) {
      Moves scramble;
      for (std::uint64_t at = position; at != queue[0]; at = known[at].from) {
        scramble.insert(scramble.begin(), turns[known[at].turn]);
      }
      question.cube = Cube{}.after(scramble);
      const Findings findings = ask(finder, question).findings;
      EXPECT_EQ(findings.lower_bound, known[position].distance) << rubik::to_string(scramble);
      EXPECT_EQ(findings.count, known[position].ways) << rubik::to_string(scramble);
    }
  }
}

TEST(Finder, KnowsFromTheGroupJustWhatListingItShows) {
  Random random{2};
  std::map<bool, int> verdicts;
  for (const char* set : {"U D", "R2 U2", "M E", "M2 U", "M U2", "R2 L2 U2 D2", "R M2 E2"}) {
    const Moves generators = moves_in(set);
    std::vector<Cube> group(1);
    std::set seen{colours_in_space({})};
    for (std::size_t next = 0; next < group.size(); ++next) {
      for (const Move move : generators) {
        const Cube cube = group[next].after(move);
        if (seen.insert(colours_in_space(cube)).second) group.emplace_back(cube);
      }
    }
    const finder::Alphabet alphabet{generators, TurnMetric::Slice};
    finder::Subgroup subgroup{alphabet};
    for (unsigned round = 0; round < 40; ++round) {
      // Stickers of two of its elements: each piece may be within reach, and the whole not.
      PartialFacelets stickers = some_stickers_of(group[random.below(group.size())], 1, random);
      const auto others = some_stickers_of(group[random.below(group.size())], round % 2, random);
      for (std::size_t i = 0; i < kStickerCount; i += 1 + round % 7) {
        if (others[i]) stickers[i] = others[i];
      }
      const bool is_listed = std::ranges::any_of(seen, [&](const Facelets& colours) {
        return std::ranges::equal(stickers, colours, [](auto a, Face b) { return !a || a == b; });
      });
      const auto start = finder::position_of(group[random.below(group.size())]);
      EXPECT_EQ(!subgroup.obstacle(start, finder::wanted_by(Pattern{stickers})), is_listed) << set;
      ++verdicts[is_listed];
    }
  }
  EXPECT_GT(verdicts[false], 40);
  EXPECT_GT(verdicts[true], 40);
}

TEST(Finder, SaysWhyTheMovesCannotReachTheGoal) {
  const auto reason = [](const Question& question) {
    const Findings findings = ask(question).findings;
    EXPECT_EQ(findings.outcome, FindOutcome::Impossible);
    return findings.reason;
  };
  EXPECT_EQ(reason(question_of("F", "eo", "R U")),
            "no turns of U, R leave the UF edge as the goal wants it");
  // R and U make only one in six of the orders of their corners.
  EXPECT_EQ(reason(question_of("R' F R' B2 R F' R' B2 R2", "solved", "R U")),
            "no turns of U, R leave all the corners as the goal wants them");
  EXPECT_NE(reason(question_of("U R2 U' R2 U R2", "htr", "U2 D2 R2 L2 F2 B2")), "");

  Question one_centre = question_of("", "solved");
  one_centre.goal.spins = {1, 0, 0, 0, 0, 0};
  EXPECT_EQ(reason(one_centre), "no turns at all can make this cube look like the goal");

  PartialFacelets five_edges;
  for (const std::size_t sticker : {1, 3, 5, 7, 28}) five_edges[sticker] = Face::U;
  EXPECT_EQ(reason({.goal = {{Pattern{five_edges}}}}),
            "no turns at all can make this cube look like the goal");
}

TEST(Finder, TurnsTheCentresOfAPictureCube) {
  // (R U R' U)5 is the well-known way to turn one centre, in 20.
  Question question = question_of("", "solved", "R U");
  question.goal.spins = {2, 0, 0, 0, 0, 0};
  const Found found = ask(question);
  ASSERT_EQ(found.solutions.size(), 1U);
  const Cube cube = Cube{}.after(found.solutions[0].moves);
  EXPECT_TRUE(cube.is_solved());
  EXPECT_EQ(cube.spins(), (Cube::Spins{2, 0, 0, 0, 0, 0}));
  EXPECT_LE(found.solutions[0].length, 20);
}

TEST(Finder, PutsPremovesBeforeTheScramble) {
  Random random{3};
  for (int round = 0; round < 20; ++round) {
    const Cube held = cube_after(round % 2 == 0 ? "" : "x y");
    const Moves scramble = walk_among(turns_of(moves_in("U R F D L B")), 9, random);
    const Moves on_inverse = walk_among(turns_of(moves_in("U R F D L B")), 3, random);
    EXPECT_EQ(with_premoves(held.after(scramble), {.on_inverse = on_inverse}),
              held.after(inverse(on_inverse)).after(scramble));
  }
}

TEST(Finder, GetsTheSameFromTheOptimalSolverAsByItself) {
  Question question = question_of("R U R' U' R' F R2 U' R' U' R U R' F' D", "solved");
  question.goal = {{Pattern{cube_after("D")}}};
  const Found one = ask(question);
  question.all = true;
  const std::vector<std::string> handed = ask(question).texts();
  // The T permutation's published length.
  ASSERT_EQ(one.findings.lower_bound, 11);
  EXPECT_EQ(std::ranges::count(handed, one.texts().at(0)), 1);

  // It cannot hand over a goal of two patterns, even if they are the same.
  question.goal.patterns.push_back(question.goal.patterns[0]);
  const std::vector<std::string> own = ask(question).texts();
  EXPECT_EQ(std::multiset(own.begin(), own.end()), std::multiset(handed.begin(), handed.end()));
}

}  // namespace
}  // namespace rubik::solver::testing
