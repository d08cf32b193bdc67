// Elements that move centres, held against a cube that is really turned.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "group/repl.h"
#include "rubik/core/random.h"

namespace rubik::group {
namespace {

Moves any_moves(Random& random, std::size_t count) {
  Moves moves;
  for (; count > 0; --count) {
    moves.push_back({static_cast<Layer>(random.below(kLayerCount)),
                     std::array<std::int8_t, 3>{1, -1, 2}[random.below(3)]});
  }
  return moves;
}

std::string alg_of(const Moves& moves) { return fmt::format("alg(\"{}\")", to_string(moves)); }

bool look_alike(const Cube& a, const Cube& b) {
  return a.facets() == b.facets() && a.frame() == b.frame();
}

TEST(Centres, GiveThePublishedOrders) {
  Repl repl;
  EXPECT_EQ(repl("order(alg(\"M U\"))"), "8");
  EXPECT_EQ(repl("order(alg(\"R y\"))"), "1260");
  EXPECT_EQ(repl("order(alg(\"r U\"))"), "120");
  EXPECT_EQ(repl("order(<alg(\"M\"), U>)"), "184320");
  EXPECT_EQ(repl("order(<alg(\"x\"), alg(\"y\")>)"), "24");
  EXPECT_EQ(repl("order(<R, alg(\"x\"), alg(\"y\")>) == 24 * 43252003274489856000"), "true");
}

TEST(Centres, OrdersProductsAndPowersAreThoseOfARealCube) {
  Random random{11};
  Repl repl;
  for (int round = 0; round < 40; ++round) {
    const Moves first = any_moves(random, 1 + random.below(4));
    const Moves second = any_moves(random, 1 + random.below(4));
    int order = 1;
    for (Cube cube = Cube{}.after(first); !look_alike(cube, {}); cube.apply(first)) ++order;
    EXPECT_EQ(repl(fmt::format("a := {}; b := {}; order(a)", alg_of(first), alg_of(second))),
              std::to_string(order));
    const Moves whole = [&] {
      Moves moves = inverse(first);
      for (int i = 0; i < 3; ++i) moves.insert(moves.end(), second.begin(), second.end());
      return moves;
    }();
    EXPECT_EQ(repl("b^3 a' == " + alg_of(whole)), "true");
    EXPECT_EQ(repl(repl("b^3 a'") + " == b^3 a'"), "true");
    repl("b^3 a'");
    EXPECT_TRUE(look_alike(Cube{}.after(*repl.answers[0].element->turns), Cube{}.after(whole)));
    EXPECT_EQ(repl("matrix(b a) == matrix(a) matrix(b)"), "true");
  }
}

TEST(Centres, AreNumberedFrom48) {
  Repl repl;
  EXPECT_EQ(repl("M := alg(\"M\"); M"), "(1 17 41 38)(6 22 46 33)(48 50 53 52)");
  EXPECT_EQ(repl("pieces(M)"), "edges (UF DF DB UB) cycle; centres (U F D B) cycle");
  EXPECT_EQ(repl("orbits(<M^2>)"), "{1 41} {6 46} {17 38} {22 33} {48 53} {50 52}");
  EXPECT_EQ(repl("order(stabiliser(<M, U>, 48))"), "46080");
  EXPECT_EQ(repl("parity(M)"), "odd");
  EXPECT_EQ(repl("M == R L'; M in <F, B, U, D, L, R>"), "false");
  EXPECT_PRED2(has, repl("gap(M)"), "(49,51,54,53)");
  EXPECT_PRED2(has, repl.error("solve((48 49))").cause, "no rotation");
  EXPECT_EQ(repl.error("(48 54)").column, 5U);
}

TEST(Centres, TellApartElementsThatHaveOneMatrix) {
  Repl repl;
  repl("dots := alg(\"M E M' E'\")");
  EXPECT_EQ(repl("dots == E"), "false");
  EXPECT_EQ(repl("elements(dots)"), "E, dots, dots^2");
  EXPECT_EQ(repl("table(dots)"), "E       dots    dots^2\ndots    dots^2  E\ndots^2  E       dots");
  EXPECT_EQ(repl("matrix(dots) == matrix(E)"), "true");
  EXPECT_PRED2(has, repl.answers[0].notes.at(0), "centres");
}

TEST(Centres, AreSolvedByFaceTurnsAndARotation) {
  Repl repl;
  const Moves faces{turn(Face::R), turn(Face::U, 2)};
  repl.hooks.search = [&](const Permutation&, SearchGoal) { return SearchResult{inverse(faces)}; };
  for (const char* rotation : {"x", "y2", "z' y", "x2 y"}) {
    repl(fmt::format("g := alg(\"R U2 {}\")", rotation));
    EXPECT_EQ(repl(repl("solve(g)") + " == g"), "true") << rotation;
  }
}

}  // namespace
}  // namespace rubik::group
