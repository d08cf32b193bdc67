// Positions are listed piece by piece and judged by their stickers, with no use of the tables.
#include "tutor/methods/cfop/cases.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "rubik/notation/algorithm.h"
#include "tutor/methods/cfop/case_looks.h"

namespace rubik::tutor::cfop {
namespace {

Moves turns_in(std::string_view text) { return notation::parse_algorithm(text)->moves; }

/// Whether the stickers show a set's step done, with the layers under it.
bool shows_done(const Cube& cube, CaseSet set) {
  const Facelets seen = cube.facelets();
  for (std::size_t sticker = 0; sticker < kStickerCount; ++sticker) {
    const Cell cell = sticker_cell(sticker);
    const Face face = sticker_face(sticker);
    const bool is_corner = cell.x != 0 && cell.z != 0;
    if (cell.y == 1 && set == CaseSet::F2l) continue;
    if (cell.y == 1 && set == CaseSet::OllEdges && is_corner) continue;
    if (cell.y == 1 && face != Face::U && set < CaseSet::PllEdges) {
      const std::size_t first = 9 * index(face);
      if (set == CaseSet::PllCorners && seen[first] != seen[first + 2]) return false;
    } else if (seen[sticker] != face) {
      return false;
    }
  }
  return true;
}

/// Every position of a set's step, the finished ones too.
std::vector<Pieces> all_positions(CaseSet set) {
  std::vector<Pieces> all;
  const auto small = [](std::size_t number) { return static_cast<std::uint8_t>(number); };
  if (set == CaseSet::F2l) {
    for (std::size_t n = 0; n < 150; ++n) {
      Pieces pieces;
      const std::size_t corner = n % 5;
      const std::size_t edge = n / 5 % 5 == 4 ? 8 : n / 5 % 5;
      std::swap(pieces.corners[4], pieces.corners[corner]);
      std::swap(pieces.edges[8], pieces.edges[edge]);
      pieces.twists[corner] = small(n / 25 % 3);
      pieces.twists[(corner + 1) % 4] = small((3 - n / 25 % 3) % 3);
      pieces.flips[edge] = pieces.flips[(edge + 1) % 4] = small(n / 75);
      if (invariants_of(pieces).swap)
        std::swap(pieces.edges[(edge + 2) % 4], pieces.edges[(edge + 3) % 4]);
      all.push_back(pieces);
    }
  } else if (set <= CaseSet::Oll) {
    for (std::size_t n = 0; n < (set == CaseSet::OllCorners ? 81U : 81U * 16); ++n) {
      Pieces pieces;
      for (std::size_t i = 0, twists = n % 81; i < 4; ++i, twists /= 3) {
        pieces.twists[i] = small(twists % 3);
        pieces.flips[i] = small(n / 81 >> i & 1U);
      }
      all.push_back(pieces);
    }
  } else {
    Pieces pieces;
    do {
      do {
        const Cube cube{permutation_of(pieces)};
        if (set != CaseSet::PllEdges || shows_done(cube, CaseSet::PllCorners))
          all.push_back(pieces);
      } while (std::next_permutation(pieces.edges.begin(), pieces.edges.begin() + 4));
    } while (std::next_permutation(pieces.corners.begin(), pieces.corners.begin() + 4));
  }
  std::erase_if(all, [](const Pieces& pieces) { return !invariants_of(pieces).solvable(); });
  return all;
}

/// How often each case comes up; "" counts the finished positions.
std::map<std::string_view, int> census(CaseSet set, const Algorithms& algorithms = {}) {
  std::map<std::string_view, int> counts;
  for (const Pieces& pieces : all_positions(set)) {
    const Permutation held = permutation_of(pieces);
    const std::optional<Match> plain = recognise(Cube{held}, set, algorithms);
    ++counts[plain ? plain->which->id : ""];
    EXPECT_EQ(is_finished(Cube{held}, set), !plain);
    if (!plain) continue;
    for (const Rotation frame : Rotation::all()) {
      const Cube cube = Cube::from_held(held, frame);
      const Match match = recognise(cube, set, algorithms).value_or(Match{});
      const Cube end = cube.after(match.before).after(match.algorithm).after(match.after);
      EXPECT_TRUE(match.which == plain->which && shows_done(end, set) &&
                  end.centre_on(Face::D) == cube.centre_on(Face::D) &&
                  end.facets() == cube.after(match.moves()).facets())
          << plain->which->id << " in " << to_string(cube.facelets());
    }
  }
  return counts;
}

void expect_census(CaseSet set, std::size_t cases, int usual_count,
                   const std::map<std::string_view, int>& others) {
  std::map<std::string_view, int> expected = others;
  for (const Case* which : cases_of(set)) expected.emplace(which->id, usual_count);
  EXPECT_EQ(cases_of(set).size(), cases);
  EXPECT_EQ(census(set), expected);
}

// The counts are the published probabilities, in 150ths, 216ths and 288ths.
TEST(Cases, EveryPairIsRecognisedAndSolvedHoweverHeld) {
  expect_census(
      CaseSet::F2l, 41, 4,
      {{"", 1}, {"f2l-37", 1}, {"f2l-38", 1}, {"f2l-39", 1}, {"f2l-40", 1}, {"f2l-41", 1}});
}

TEST(Cases, EveryOrientationIsRecognisedAndSolvedHoweverHeld) {
  expect_census(CaseSet::Oll, 57, 4,
                {{"", 1},
                 {"oll-1", 2},
                 {"oll-20", 1},
                 {"oll-21", 2},
                 {"oll-55", 2},
                 {"oll-56", 2},
                 {"oll-57", 2}});
  expect_census(CaseSet::OllEdges, 3, 27, {{"", 27}, {"oll-edges-l", 108}, {"oll-edges-line", 54}});
  expect_census(CaseSet::OllCorners, 7, 4, {{"", 1}, {"oll-21", 2}});
}

TEST(Cases, EveryPermutationIsRecognisedAndSolvedHoweverHeld) {
  expect_census(CaseSet::Pll, 21, 16,
                {{"", 4}, {"pll-e", 8}, {"pll-h", 4}, {"pll-na", 4}, {"pll-nb", 4}, {"pll-z", 8}});
  expect_census(CaseSet::PllCorners, 2, 48, {{"", 48}, {"pll-corners-adjacent", 192}});
  expect_census(CaseSet::PllEdges, 4, 16, {{"", 4}, {"pll-h", 4}, {"pll-z", 8}});
}

TEST(Cases, NothingIsRecognisedBeforeItsStep) {
  EXPECT_FALSE(recognise(Cube{}.after(turns_in("R")), CaseSet::F2l));
  EXPECT_FALSE(recognise(Cube{}.after(turns_in("R U R' L' U' L")), CaseSet::F2l));
  EXPECT_FALSE(recognise(Cube{}.after(turns_in("L' U L")), CaseSet::Oll));
  EXPECT_FALSE(recognise(position_of(*case_with_id("oll-45"), Face::D), CaseSet::OllCorners));
  EXPECT_FALSE(recognise(position_of(*case_with_id("oll-27"), Face::D), CaseSet::Pll));
  EXPECT_FALSE(recognise(position_of(*case_with_id("pll-t"), Face::D), CaseSet::PllEdges));
  EXPECT_TRUE(recognise(Cube{}.after(turns_in("L' U L R U R'")), CaseSet::F2l));
}

TEST(Cases, ARecognitionTextFitsJustThePositionsThatItsAlgorithmSolvesAsHeld) {
  for (const CaseSet set : kCaseSets) {
    std::map<std::string, const Case*> by_text;
    for (const Case* which : cases_of(set)) {
      EXPECT_TRUE(by_text.emplace(which->recognition(), which).second) << which->id;
    }
    for (const Pieces& pieces : all_positions(set)) {
      const Cube cube{permutation_of(pieces)};
      const std::optional<Match> match = recognise(cube, set);
      if (!match) continue;
      const auto fitting = by_text.find(looks_of(cube, set));
      const bool is_solved_as_held =
          shows_done(cube.after(match->which->algorithm), set) ||
          (set >= CaseSet::PllEdges && is_finished(cube.after(match->which->algorithm), set));
      EXPECT_EQ(fitting == by_text.end() ? nullptr : fitting->second,
                is_solved_as_held ? match->which : nullptr)
          << match->which->id << ": " << looks_of(cube, set);
    }
  }
}

TEST(Cases, WellKnownCasesAreNamedAndDescribedAsCubersKnowThem) {
  const auto words = [](std::string_view id) {
    return case_with_id(id)->name() + ": " + case_with_id(id)->recognition();
  };
  EXPECT_EQ(words("f2l-4"),
            "F2L 4: With the corner above its slot, its cross colour faces the right. The edge is "
            "then on the back, with the front centre's colour on top.");
  EXPECT_EQ(words("oll-27"),
            "OLL 27 (Sune): All four edges have the top colour up. Only the front left corner "
            "faces up. The front right corner faces the front.");
  EXPECT_EQ(words("pll-ua"),
            "Ua perm: There is a bar of three on the back. Each other side has headlights. The "
            "edge on the front matches the headlights on the right.");
  EXPECT_EQ(words("pll-t"),
            "T perm: There are headlights on the left. The front left corner makes a block of two "
            "with the edge on the front. The back left corner makes a block of two with the edge "
            "on the back.");
  EXPECT_EQ(case_with_id("oll-58"), nullptr);
}

TEST(Cases, PositionsShowTheirCaseOnAnyBase) {
  Random random{16};
  for (const CaseSet set : kCaseSets) {
    for (const Case* which : cases_of(set)) {
      std::set<std::string> seen;
      for (const Face base : kFaces) {
        EXPECT_TRUE(position_of(*which, base).after(which->algorithm).is_solved());
        for (const Cube& cube :
             {position_of(*which, base), random_position(*which, set, base, random)}) {
          EXPECT_TRUE(cube.centre_on(Face::D) == base && is_reachable(cube.facets()));
          EXPECT_EQ(recognise(cube, set).value_or(Match{}).which, which);
          seen.insert(to_string(cube.facelets()));
        }
      }
      EXPECT_GT(seen.size(), 1U) << which->id;
    }
  }
}

TEST(OwnAlgorithms, AreTakenFromAnyAngleAndWithAnyKindOfTurn) {
  Algorithms own;
  for (const auto& [id, text] : std::map<std::string_view, std::string_view>{
           {"f2l-1", "U L U' L'"},
           {"f2l-2", "y U' L' U L"},
           {"f2l-3", "R' U' R"},
           {"oll-27", "y2 L U L' U L U2 L'"},
           {"oll-44", "f R U R' U' f'"},
           {"pll-aa", "l' U R' D2 R U' R' D2 R2"},
           {"pll-ua", "R2 U' S' U2 S U' R2"},
           {"pll-h", "x2 M2 D M2 D2 M2 D M2"},
           {"pll-corners-adjacent", "R' F R' B2 R F' R' B2 R2"}}) {
    EXPECT_EQ(own.set(*case_with_id(id), turns_in(text)), "") << id;
  }
  EXPECT_EQ(to_string(own.of(*case_with_id("f2l-1"))), "y2 U L U' L'");
  for (const CaseSet set : {CaseSet::F2l, CaseSet::Oll, CaseSet::PllCorners, CaseSet::Pll}) {
    census(set, own);
  }

  const Case& sune = *case_with_id("oll-27");
  EXPECT_EQ(own.set(sune, sune.algorithm), "");
  EXPECT_FALSE(own.own().contains(sune.id));
}

TEST(OwnAlgorithms, ARefusalSaysWhatTheTurnsDoInstead) {
  Algorithms own;
  const auto refusal = [&](std::string_view text) {
    return own.set(*case_with_id("oll-27"), turns_in(text));
  };
  EXPECT_EQ(refusal("R U2 R' U' R U' R'"), "That solves another case: OLL 26 (Antisune).");
  EXPECT_EQ(refusal("M2 U M2 U2 M2 U M2"), "That solves another case: H perm.");
  EXPECT_EQ(refusal("L U L'"), "That solves another case: F2L 4.");
  EXPECT_EQ(refusal("R U R' U R U2"), "That breaks the cross.");
  EXPECT_EQ(refusal("R U R' L' U L"), "That breaks pairs that were solved.");
  EXPECT_EQ(refusal("y U"), "That changes nothing, or only turns the top.");
  EXPECT_EQ(refusal(""), "There are no turns in that.");
  EXPECT_EQ(refusal("(R U)31"), "An algorithm may have at most 60 turns.");
  EXPECT_TRUE(own.own().empty());
}

}  // namespace
}  // namespace rubik::tutor::cfop
