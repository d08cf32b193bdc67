#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "program.h"
#include "rubik/notation/algorithm.h"
#include "rubik/notation/state.h"

namespace rubik::test {
namespace {

/// One that skips no stage by luck.
constexpr const char* kScrambleToTeach = "D' F R2 D' B U L2 F2 R' B2 U2 R2 B2 R2 B R2 F R2 F' D2";

Moves turns_in(const std::string& text) { return notation::parse_algorithm(text)->moves; }

Outcome teach(std::vector<std::string> arguments, std::string_view input = {}) {
  arguments.insert(arguments.begin(), {"solve", "--method", "beginner"});
  return run_cli(std::move(arguments), input);
}

TEST(BeginnerMethod, PrintsAnExplainedStepALineAndTheWholeIsAnAlgorithm) {
  const Outcome outcome = teach({"--scramble", kScrambleToTeach});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(outcome.err, "") << "it needs no table";
  EXPECT_TRUE(Cube{}.after(turns_in(kScrambleToTeach)).after(turns_in(outcome.out)).is_solved());

  std::string stages;
  for (const std::string& line : lines_of(outcome.out)) {
    const std::string mark = " // Stage ";
    const std::size_t comment = line.find(mark);
    ASSERT_NE(comment, std::string::npos) << line;
    EXPECT_EQ(line.substr(0, comment), to_string(turns_in(line))) << "plain, spaced turns";
    EXPECT_GE(std::ranges::count(line, '.'), 4) << "which piece, where, how and why: " << line;
    if (!stages.ends_with(line[comment + mark.size()])) stages += line[comment + mark.size()];
  }
  EXPECT_EQ(stages, "1234567");
}

TEST(CfopMethod, PrintsAStepALineWithItsCaseAndTheWholeIsAnAlgorithm) {
  for (const char* method : {"cfop", "cfop-two-look"}) {
    const Outcome outcome = run_cli({"solve", "--method", method, "--scramble", kScrambleToTeach});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_TRUE(Cube{}.after(turns_in(kScrambleToTeach)).after(turns_in(outcome.out)).is_solved());
    EXPECT_NE(lines_of(outcome.out).at(1).find(" // Stage 1, Cross: "), std::string::npos);
  }
  const Outcome sune =
      run_cli({"solve", "--method", "cfop", "--json", "--scramble", "x2 R U2 R' U' R U' R'"});
  const auto step = nlohmann::json::parse(sune.out)["steps"].at(0);
  EXPECT_EQ(step["stage_name"], "OLL");
  EXPECT_EQ(step["sequence"], "oll-27");
  EXPECT_EQ(step["moves"], "R U R' U R U2 R'");
}

TEST(BeginnerMethod, TakesUpACubeWhereItStandsAndNamesItsOwnColours) {
  // Yellow on top, green in front, and all that is left is one run of "Right edge".
  const Cube cube = Cube{}.after(inverse(turns_in("R U' R' U' F' U F")));
  std::string stickers = notation::format_facelets(cube);
  for (char& sticker : stickers) sticker = "yogwrb"[std::string_view{"URFDLB"}.find(sticker)];

  const Outcome outcome = teach({stickers, "--json"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const auto json = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(json["length"], 7);
  ASSERT_EQ(json["steps"].size(), 1U);
  const auto& step = json["steps"][0];
  EXPECT_EQ(step["stage"], 3);
  EXPECT_EQ(step["sequence"], "Right edge");
  EXPECT_EQ(step["pieces"][0],
            (nlohmann::json{{"name", "orange-green edge"}, {"from", "UL"}, {"home", "FR"}}));
}

TEST(BeginnerMethod, ABatchHasALineACubeAndASolvedCubeAnEmptyOne) {
  const Outcome outcome = teach({"--batch", "-"}, "R U\nR Q\nR R'\n");
  EXPECT_EQ(outcome.status, 1);
  const std::vector<std::string> lines = lines_of(outcome.out);
  ASSERT_EQ(lines.size(), 3U);
  EXPECT_TRUE(Cube{}.after(turns_in("R U " + lines[0])).is_solved());
  EXPECT_TRUE(lines[1].starts_with("error: ")) << lines[1];
  EXPECT_EQ(lines[2], "");
}

TEST(BeginnerMethod, RefusesAnImpossibleCubeAndALimitOnTurns) {
  std::string flipped = notation::format_facelets(Cube{});
  std::swap(flipped[7], flipped[19]);
  const Outcome outcome = teach({flipped});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_NE(outcome.err.find("flipped"), std::string::npos) << outcome.err;
  EXPECT_EQ(teach({"--scramble", "R", "--max-length", "20"}).status, 2);
}

}  // namespace
}  // namespace rubik::test
