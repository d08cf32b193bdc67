#include <gtest/gtest.h>

#include "group/repl.h"
#include "rubik/core/cube.h"
#include "rubik/core/random.h"
#include "rubik/notation/state.h"

namespace rubik::group {
namespace {

void expect_all(std::initializer_list<std::pair<std::string_view, std::string_view>> cases) {
  Repl repl;
  for (const auto& [statement, printed] : cases) EXPECT_EQ(repl(statement), printed) << statement;
}

TEST(Language, RunsTheManualsExamples) {
  expect_all({{"X := R^2 L^2", ""},
              {"Y := U^2 D^2; Z := F^2 B^2", ""},
              {"F^-1 == F'", "true"},
              {"[R, U] == R U R^-1 U^-1", "true"},
              {"norm(F^4 - E)", "0"},
              {"!norm(F^4 - E)", "0"},
              {"F << 0,12,1>>", "0 1 2 3 4 24 27 29 8 9 7 11"},
              {"cycles(F)", "(5 24 42 15)(6 27 41 12)(7 29 40 10)(16 18 23 21)(17 20 22 19)"},
              {"order(R U)", "105"},
              {"order(D^-1 B D^-1 U^2 R)", "1260"},
              {"order(<F, B, U, D, L, R>)", "43252003274489856000"},
              {"order(<R, U>)", "73483200"},
              {"abelian(<X, Y, Z>)", "true"},
              {"order(<X, Y, Z>)", "8"},
              {"D in <F, B, U, L, R>", "true"},
              {"D in <R, U>", "false"},
              {"abelian(<R, U>)", "false"}});
}

TEST(Language, ProductsActFromRightToLeft) {
  Repl repl;
  const Cube u_then_r = Cube{}.after(Moves{turn(Face::U), turn(Face::R)});
  EXPECT_EQ(repl("R U << 0,48,1>>"), notation::format_perm(u_then_r.held()));
  expect_all({{"R U == alg(\"U R\")", "true"},
              {"R U == U R", "false"},
              {"[F: R] == alg(\"F' R F\")", "true"},
              {"(0 1)(1 2)", "(0 1 2)"},
              {"(F - E) R == F R - R", "true"},
              {"matrix(R U) == matrix(U) matrix(R)", "true"},
              {"colmatrix(R U) == colmatrix(R) colmatrix(U)", "true"}});
}

TEST(Language, AMatrixRowNamesWhereItsFacetGoes) {
  Repl repl;
  const std::string text = repl("matrix(F)");
  ASSERT_EQ(text.size(), 48U * 96 - 1);
  for (std::size_t row = 0; row < 48; ++row) {
    EXPECT_EQ(text.find('1', 96 * row), 96 * row + 2 * face_turn(Face::F)[row]);
  }
  expect_all({{"norm(F - E)", "6.324555320336759"},
              {"norm(F - E)^2", "40"},
              {"norm(F - E) == norm(R - E)", "true"},
              {"norm(R L' - R L' (0 1))", "2"},
              {"norm(matrix(F)^4 - E)", "0"},
              {"(F - E)(E + F + F^2 + F^3) == 0", "true"},
              {"(F + E)^2 == F^2 + 2 F + E", "true"},
              {"trace(F)", "28"}});
}

TEST(Language, HugeExponentsAreReducedFirst) {
  // 10^100 is 25 more than a multiple of 105.
  expect_all({{"(R U)^(10^100) == (R U)^25", "true"},
              {"(R U)^-10^100 == (R U)^80", "true"},
              {"R^(10^1000000000 + 3) == R'", "true"},
              {"R^(3^3^100) == R'", "true"},
              {"(R U)^order(<R, U>)", "()"},
              {"matrix(R)^(10^50 + 1) == R", "true"}});
  EXPECT_EQ(Repl{}("R^" + std::string(1'000'000, '7') + " == R"), "true");
}

TEST(Language, ReadsCyclesAsPeopleWriteThem) {
  expect_all({{"(5 24 42 15) (6,27,41,12)(7, 29, 40, 10)(16 18 23 21)(17 20 22 19) == F", "true"},
              {"(3)(4)(1 2)(5)", "(1 2)"},
              {"() == E", "true"},
              {"(2)", "2"}});
}

TEST(Language, ReadsTypographyAndFullWidthText) {
  expect_all({{"Ｒ　Ｕ’ == R·U⁻¹", "true"},
              {"σ := R²; σ ∈ ⟨R⟩", "true"},
              {"alg(“R U′”) = U^−1 R  # a comment; R", "true"},
              {"3!==6 // another", "true"}});
}

TEST(Language, ReadsAHalfTurnAsCubersWriteItAndSaysSo) {
  Repl repl;
  EXPECT_EQ(repl("R2 U R2' == R^2 U R^2"), "true");
  EXPECT_EQ(repl.answers[0].notes, std::vector<std::string>{"R2 is read as R^2"});
  EXPECT_EQ(repl("R2 := U; R2 == U"), "true");
}

TEST(Language, DescribesGroups) {
  expect_all(
      {{"<R, U>", "<R, U>, a group of order 73483200"},
       {"<R^2> in <R, U>", "true"},
       {"<R U, U> == <R, U>", "true"},
       {"order(<>)", "1"},
       {"orbits(<(0 1), (1 5), (7 8)>)", "{0 1 5} {7 8}"},
       {"elements(<R>)", "E, R, R^2, R^3"},
       {"a := (0 1); b := (1 2); elements(<a, b>)", "E, a, b, a b, b a, a b a"},
       {"table(<R^2, L^2>)",
        "E        R^2      L^2      R^2 L^2\nR^2      E        R^2 L^2  L^2\n"
        "L^2      R^2 L^2  E        R^2\nR^2 L^2  L^2      R^2      E"},
       {"G := <a>; a := R; elements(G)", "E, (0 1)"},
       {"factors(order(<F, B, U, D, L, R>))", "2^27 * 3^14 * 5^3 * 7^2 * 11"},
       {"gap(<(0 1)(2 47), E>)",
        "# Facet i is the point i + 1. GAP multiplies from left to right: its U*R is Rubik's R U."
        "\nG := Group(\n  (1,2)(3,48),  # (0 1)(2 47)\n  ()  # E\n);"}});
}

TEST(Language, ListedElementsAndTablesMeanWhatTheySay) {
  Repl repl;
  repl("table(<(0 1 2 3), R^2 (0 1)>)");
  const Answer table = repl.answers.at(0);
  ASSERT_GT(table.members.size(), 20U);
  for (std::size_t row = 0; row < table.members.size(); ++row) {
    for (std::size_t column = 0; column < table.members.size(); ++column) {
      EXPECT_EQ(repl(table.members[row].label + " " + table.members[column].label),
                cycle_text(table.members[table.table[row][column]].permutation));
    }
  }
}

TEST(Language, DescribesPieces) {
  // Facets 7, 24 and 18 are the U, R and F sides of URF, which is clockwise.
  expect_all({{"pieces(U)", "corners (URF UFL ULB UBR) cycle; edges (UR UF UL UB) cycle"},
              {"pieces((7 24 18)(6 17))", "corner URF twists clockwise; edge UF flips"},
              {"pieces((7 18 24))", "corner URF twists anticlockwise"},
              {"pieces((6 4 17 25))", "edges (UR UF) swap and flip"},
              {"pieces(E)", "no piece moves"},
              {"parity(F)", "odd"},
              {"parity([R, U])", "even"}});
}

TEST(Language, SaysWhyNoCubeCanReachAnElement) {
  Repl repl;
  for (const auto& [element, reason] : {std::pair{"(7 24 18)", "twists add up"},
                                        {"(6 17)", "flips an odd number"},
                                        {"(6 4)(17 25)", "odd number of swaps"},
                                        {"(0 1)", "facet 0 from a corner to an edge"},
                                        {"(1 3)", "separates facets 3 and 9"},
                                        {"(7 24)", "mirror image"}}) {
    EXPECT_PRED2(has, repl.error(std::string{"solve("} + element + ")").cause, reason);
  }
}

TEST(Language, ASolutionIsPrintedAsAProductThatCanBeTypedBack) {
  Random random{5};
  Repl repl;
  for (std::size_t length = 0; length < 20; ++length) {
    const Moves scramble = random_face_turns(random, length);
    repl.hooks.cube = Cube{}.after(scramble).held();
    repl.hooks.search = [&](const Permutation&, SearchGoal) {
      return SearchResult{inverse(scramble)};
    };
    EXPECT_EQ(repl(repl("solve(cube)") + " == cube"), "true");
  }
}

TEST(Language, CallsAnAnswerShortestOnlyWithAProof) {
  Repl repl;
  repl.hooks.search = [](const Permutation&, SearchGoal) {
    return SearchResult{{turn(Face::R, 2), turn(Face::U, -1)}, 2};
  };
  EXPECT_EQ(repl("shortest(R^2 U, htm)"), "R^2 U");
  EXPECT_EQ(repl.answers[0].notes, std::vector<std::string>{"2 face turns, proved shortest"});
  EXPECT_FALSE(repl.answers[0].unproved);
  repl("shortest(R^2 U)");
  EXPECT_PRED2(has, repl.answers[0].notes.at(0), "3 quarter turns, the best found");
  EXPECT_TRUE(repl.answers[0].unproved);
}

TEST(Language, AnElementsTurnsProduceIt) {
  Repl repl;
  for (const char* expression :
       {"R U", "[R, U]^2", "[F: R U']^-3", "(R U)^104", "alg(\"R U2\")'"}) {
    repl(expression);
    const Element& element = repl.answers.at(0).element.value();
    EXPECT_EQ(Cube{}.after(element.turns.value()).held(), element.permutation) << expression;
  }
}

TEST(Language, EveryExampleInTheHelpRuns) {
  for (const HelpEntry& entry : help_entries()) {
    Repl repl;
    EXPECT_PRED2(has, repl("help " + std::string{entry.topic}), entry.meaning);
    const auto error = repl.run(entry.example);
    const bool searches = entry.topic == "solve" || entry.topic == "shortest";
    EXPECT_EQ(error ? error->cause : "",
              searches ? "no solver is connected to this calculator" : "");
  }
}

}  // namespace
}  // namespace rubik::group
