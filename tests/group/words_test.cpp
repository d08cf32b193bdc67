// solve(g, G), shortest(g, G) and distances(G), held against a plain breadth-first search.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "group/repl.h"
#include "group/words/shortest_word.h"
#include "rubik/core/random.h"

namespace rubik::group {
namespace {

/// Two or three permutations of the first `degree` facets.
std::vector<Permutation> random_generators(Random& random, std::size_t degree) {
  std::vector<Permutation> generators(2 + random.below(2));
  for (Permutation& generator : generators) {
    Permutation::Images images = Permutation{}.images();
    for (auto swaps = 1 + random.below(4); swaps > 0; --swaps) {
      std::swap(images[random.below(degree)], images[random.below(degree)]);
    }
    generator = Permutation::from_images(images).value();
  }
  return generators;
}

/// Every element with its distance, the nearest first.
std::vector<std::pair<Permutation, int>> walk(std::span<const Permutation> generators,
                                              bool any_power) {
  std::vector<Permutation> steps;
  for (const Permutation& generator : generators) {
    steps.push_back(generator.inverse());
    const auto last = static_cast<std::int64_t>(any_power ? generator.order() : 1);
    for (std::int64_t power = 1; power <= last; ++power) steps.push_back(generator.power(power));
  }
  std::vector<std::pair<Permutation, int>> queue(1);
  std::map<Permutation::Images, int> seen{{Permutation{}.images(), 0}};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const Permutation& step : steps) {
      const std::pair product{queue[next].first.then(step), queue[next].second + 1};
      if (seen.emplace(product.first.images(), 0).second) queue.push_back(product);
    }
  }
  return queue;
}

/// Names them a, b and c, and their group G.
void define(Repl& repl, std::span<const Permutation> generators) {
  std::string names;
  for (const Permutation& generator : generators) {
    names += static_cast<char>('a' + names.size());
    repl(fmt::format("{} := {}", names.back(), cycle_text(generator)));
  }
  repl(fmt::format("G := <{}>", fmt::join(names, ", ")));
}

/// Of a printed product whose generators have no spaces in them.
int steps_in(const std::string& product, bool any_power) {
  if (product == "E") return 0;
  int steps = 1 + static_cast<int>(std::ranges::count(product, ' '));
  for (std::size_t at = product.find('^'); !any_power && at != std::string::npos;
       at = product.find('^', at + 1)) {
    steps += std::abs(std::stoi(product.substr(at + 1))) - 1;
  }
  return steps;
}

TEST(Words, DistancesAndShortestWordsAgreeWithBreadthFirstSearch) {
  Random random{21};
  for (int round = 0; round < 24; ++round) {
    const bool any_power = round % 2 == 0;
    const char* metric = any_power ? "htm" : "qtm";
    const std::vector<Permutation> generators = random_generators(random, 6);
    const auto elements = walk(generators, any_power);
    Repl repl;
    define(repl, generators);

    std::vector<std::uint64_t> counts(elements.back().second + 1);
    for (const auto& element : elements) ++counts[element.second];
    repl(fmt::format("distances(G, {})", metric));
    EXPECT_EQ(repl.answers.at(0).distances, counts);

    for (const auto& [element, distance] :
         {elements[0], elements.back(), elements[random.below(elements.size())]}) {
      const std::string word =
          repl(fmt::format("shortest({}, G, {})", cycle_text(element), metric));
      EXPECT_FALSE(repl.answers.at(0).unproved);
      EXPECT_EQ(steps_in(word, any_power), distance) << word;
      EXPECT_EQ(repl(word), cycle_text(element));
    }
  }
}

TEST(Words, ASearchWithLittleMemoryReachesThreeTimesItsRadius) {
  const std::vector<Permutation> generators{
      *Permutation::from_cycles(std::vector<Cycle>{{0, 1}}),
      *Permutation::from_cycles(std::vector<Cycle>{{0, 1, 2, 3, 4, 5, 6}})};
  const Alphabet alphabet{{points_of({generators[0]}), points_of({generators[1]})}};
  const PointGroup group{alphabet.generators()};
  Ball ball{group, alphabet, alphabet.steps(WordMetric::GeneratorOrInverse, 10), 2500};
  int last = -1;
  for (const auto& [element, distance] : walk(generators, false)) {
    if (std::exchange(last, distance) == distance) continue;
    const WordSearch search =
        shortest_word(ball, alphabet, points_of({element}), 99, [](int, double) { return true; });
    ASSERT_EQ(search.word.has_value(), distance <= 3 * ball.radius()) << distance;
    EXPECT_EQ(search.lower_bound, std::min(distance, 3 * ball.radius() + 1));
    if (!search.word) continue;
    EXPECT_EQ(length_of(*search.word, WordMetric::GeneratorOrInverse), distance);
    EXPECT_EQ(alphabet.value_of(*search.word), points_of({element}));
  }
  EXPECT_GT(last, 3 * ball.radius());
}

TEST(Words, TheSliceAndTopGroupHasItsPublishedSizeAndDiameter) {
  Repl repl;
  EXPECT_TRUE(repl("distances(<alg(\"M\"), U>, htm)").starts_with("0 1\n1 6\n2 18\n"));
  const std::vector<std::uint64_t>& counts = repl.answers.at(0).distances;
  EXPECT_EQ(counts.size(), 21U);
  std::uint64_t total = 0;
  for (const std::uint64_t count : counts) total += count;
  EXPECT_EQ(total, 184'320U);
  EXPECT_PRED2(has, repl.error("distances(<R, U, F>)").cause, "170659735142400 elements");
}

TEST(Words, AnyPositionOfTheCubeIsWrittenInFiveFaces) {
  Random random{22};
  Repl repl;
  repl.hooks.cube = permutation_of(random_pieces(random));
  const std::string word = repl("solve(cube, <F, B, U, L, R>)");
  EXPECT_EQ(Cube{}.after(repl.answers.at(0).element->turns.value()).held(), repl.hooks.cube);
  EXPECT_EQ(word.find('D'), std::string::npos);
  EXPECT_LT(steps_in(word, true), 70);
  EXPECT_EQ(repl(word + " == cube"), "true");
}

TEST(Words, AGroupWithLongWordsIsSolvedToo) {
  Repl repl;
  repl("a := (0 1); b := (0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)");
  repl("g := (0 9 3 14 6)(1 15)(2 12 7 5 10 4)(8 13)");
  const std::string word = repl("solve(g, <a, b>)");
  EXPECT_EQ(repl(word + " == g"), "true");
  // Sorting by swaps of neighbours takes at most 120 of them, each with a power of b.
  EXPECT_LE(steps_in(word, true), 241);
}

TEST(Words, KeepTheUsersNamesForAsLongAsThoseHold) {
  Repl repl;
  EXPECT_EQ(repl("σ := R F; solve(U' σ^2, <σ, U>)"), "U^-1 σ^2");
  EXPECT_EQ(repl("solve((R F)^2 alg(\"M2\"), <R F, alg(\"M\")>)"), "(R F)^2 alg(\"M\")^2");
  EXPECT_EQ(repl("solve(U R, <R', U'>)"), "(U')^-1 (R')^-1");
  EXPECT_EQ(repl("solve(R^2, R)"), "R^2");
  EXPECT_EQ(repl("solve(E, <>)"), "E");
  EXPECT_EQ(repl("solve(U R, <matrix(R), matrix(U)>) == U R"), "true");
  EXPECT_EQ(repl("a := (0 1); b := (1 2); G := <a, b>; w := solve((0 1 2), G); w"), "a b");
  EXPECT_EQ(repl("a := R; w"), "(0 1 2)");
  EXPECT_EQ(repl("solve(w, G)"), "(0 1) b");
  EXPECT_EQ(repl("c := (0 1); solve(w, G)"), "c b");
}

TEST(Words, SayWhyAnElementIsNotInTheGroup) {
  Repl repl;
  const notation::Diagnostic error = repl.error("shortest(F, <R, U>)");
  EXPECT_EQ(error.column, 10U);
  EXPECT_PRED2(has, error.cause, "not in the group");
  EXPECT_PRED2(has, error.fix, "takes 6 to 27");
  EXPECT_PRED2(has, repl.error("solve(R L', <alg(\"M\")>)").fix, "R L' alg(\"x\")^-1");
  EXPECT_EQ(repl("R L' alg(\"x\")^-1 in <alg(\"M\")>"), "true");
  EXPECT_PRED2(has, repl.error("shortest(R, <R>, 2)").cause, "qtm or htm");
}

TEST(Words, AStoppedSearchKeepsItsBestAndAStoppedCountIsAnError) {
  Repl repl;
  std::stop_source source;
  repl.hooks.stop = source.get_token();
  repl.hooks.on_progress = [&](const WorkProgress&) { source.request_stop(); };
  const std::string word = repl("shortest((R^2 U^2)^3, <R^2, U^2>)");
  EXPECT_TRUE(repl.answers.at(0).unproved);
  EXPECT_TRUE(word.starts_with("R^2 U^2") || word.starts_with("U^2 R^2")) << word;

  source = {};
  repl.hooks.stop = source.get_token();
  EXPECT_EQ(repl.error("distances(<R^2, U^2>)").cause, "cancelled");
}

TEST(Words, TurnsGoToTheFinderOnlyWhereItCountsAsTheGeneratorsDo) {
  Repl repl;
  std::optional<TurnsWanted> asked;
  repl.hooks.find = [&](const TurnsWanted& wanted) {
    asked = wanted;
    return TurnsFound{std::nullopt, wanted.best};
  };
  const auto ask = [&](const char* statement) {
    asked.reset();
    EXPECT_FALSE(repl.run(statement)) << statement;
    return asked ? fmt::format("{}: {}", to_string(asked->layers), name(asked->metric)) : "";
  };
  EXPECT_EQ(ask("shortest(R L, <R', L>)"), "R L: qtm");
  EXPECT_EQ(ask("shortest(R^2, <R^2, U^2>)"), "R2 U2: stm");
  EXPECT_EQ(ask("shortest(R, <R^2, alg(\"M\"), R>, htm)"), "R M: stm");
  EXPECT_EQ(ask("shortest(R, <R, L^2>)"), "");
  EXPECT_EQ(ask("shortest(R, <R, alg(\"M\")>)"), "");
  EXPECT_EQ(ask("shortest(R L, <R L>, htm)"), "");
}

}  // namespace
}  // namespace rubik::group
