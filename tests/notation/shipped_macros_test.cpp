#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "rubik/core/pieces.h"
#include "rubik/notation/macro.h"
#include "rubik/notation/text.h"

namespace rubik::notation {
namespace {

/// The cube after each line.
std::vector<Cube> stages_of(const std::string& file) {
  const Macro macro = *parse_macro(*read_text_file("macros/" + file));
  EXPECT_TRUE(macro.warnings.empty());
  std::vector<Cube> stages;
  Cube cube;
  for (const MacroLine& line : macro.lines) {
    for (const MacroTurn& step : macro.turns_of(line)) cube.apply(step.on(cube));
    stages.push_back(cube);
  }
  return stages;
}

/// Each face with its colours renamed a, b, c in the order in which they appear.
std::set<std::string> face_patterns(const std::string& file) {
  const std::string stickers = to_string(stages_of(file).back().facelets());
  std::set<std::string> patterns;
  for (const Face face : kFaces) {
    std::string seen;
    std::string pattern;
    for (const char colour : stickers.substr(9 * index(face), 9)) {
      if (seen.find(colour) == std::string::npos) seen += colour;
      pattern += static_cast<char>('a' + seen.find(colour));
    }
    patterns.insert(pattern);
  }
  return patterns;
}

/// Corners out of place, corners twisted at home, and the same for edges.
std::array<int, 4> changes_in(const Cube& cube) {
  const Pieces pieces = *pieces_of(cube.held());
  std::array<int, 4> changes{};
  for (std::size_t i = 0; i < kCornerCount; ++i) {
    if (pieces.corners[i] != i || pieces.twists[i] != 0) ++changes[pieces.corners[i] != i ? 0 : 1];
  }
  for (std::size_t i = 0; i < kEdgeCount; ++i) {
    if (pieces.edges[i] != i || pieces.flips[i] != 0) ++changes[pieces.edges[i] != i ? 2 : 3];
  }
  return changes;
}

TEST(ShippedMacros, TheExampleUndoesEachOfItsLines) {
  const std::vector<Cube> stages = stages_of("Rubik.txt");
  ASSERT_EQ(stages.size(), 6U);
  for (std::size_t i = 0; i < stages.size(); ++i) EXPECT_EQ(stages[i].is_solved(), i % 2 == 1);
}

TEST(ShippedMacros, PatternsLookAsTheyAreNamed) {
  using Patterns = std::set<std::string>;
  EXPECT_EQ(face_patterns("checkerboard.txt"), Patterns{"ababababa"});
  EXPECT_EQ(face_patterns("six-spots.txt"), Patterns{"aaaabaaaa"});
  EXPECT_TRUE(std::ranges::includes(Patterns{"aabaabbbb", "abbabbaaa", "aaabbabba", "aaaabbabb"},
                                    face_patterns("cube-in-a-cube.txt")));
  EXPECT_TRUE(std::ranges::includes(Patterns{"abcbbcccc", "abcabbaaa", "aaabbacba", "aaaabbabc"},
                                    face_patterns("three-cubes.txt")));
  EXPECT_EQ(changes_in(stages_of("superflip.txt").back()), (std::array{0, 0, 0, 12}));
  EXPECT_EQ(stages_of("six-spots.txt").back().held().order(), 3U);
  EXPECT_EQ(stages_of("cube-in-a-cube.txt").back().held().order(), 3U);
}

TEST(ShippedMacros, SequencesMoveWhatTheirCommentsSay) {
  const std::vector<Cube> cycles = stages_of("three-cycles.txt");
  EXPECT_EQ(changes_in(cycles.at(0)), (std::array{3, 0, 0, 0}));
  EXPECT_EQ(changes_in(cycles.at(3)), (std::array{0, 0, 3, 0}));
  EXPECT_TRUE(cycles.at(2).is_solved() && cycles.at(5).is_solved());

  const std::vector<Cube> top = stages_of("last-layer.txt");
  constexpr std::array<std::array<int, 4>, 4> kEffects{
      {{0, 2, 0, 0}, {0, 0, 0, 2}, {0, 0, 3, 0}, {2, 0, 2, 0}}};
  for (std::size_t i = 0; i < kEffects.size(); ++i) {
    EXPECT_EQ(changes_in(top.at(2 * i)), kEffects[i]);
    EXPECT_TRUE(top.at(2 * i + 1).is_solved());
    for (const Cycle& cycle : top[2 * i].held().cycles()) {
      EXPECT_EQ(sticker_cell(sticker_of_facet(cycle.front())).y, 1);
    }
  }

  const std::vector<Cube> six = stages_of("six-times.txt");
  EXPECT_EQ(six.front().held().order(), 6U);
  EXPECT_TRUE(six.back().is_solved());
}

}  // namespace
}  // namespace rubik::notation
