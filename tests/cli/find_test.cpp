#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "program.h"

namespace rubik::test {
namespace {

using Lines = std::vector<std::string>;

std::string found_by(Lines arguments) {
  arguments.insert(arguments.begin(), "find");
  const Outcome outcome = run_cli(arguments);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  return outcome.out;
}

TEST(FindCommand, PrintsOneOrAllOrTheLongerOnesToo) {
  EXPECT_EQ(found_by({"--scramble", "R U2 F' D"}), "D' F U2 R'\n");
  EXPECT_EQ(found_by({"--scramble", "F", "--goal", "eo"}), "F\n");
  EXPECT_EQ(found_by({"--scramble", "F", "--goal", "eo", "--all"}), "F\nF'\n");
  EXPECT_EQ(found_by({"--scramble", "F", "--goal", "eo", "--niss", "--all"}),
            "F\nF'\n^(F)\n^(F')\n");
  // Sune, and the way that goes by the other faces.
  const Lines sunes = lines_of(
      found_by({"--scramble", "R U2 R' U' R U' R'", "--moves", "<R, U>", "--up-to", "15"}));
  ASSERT_GT(sunes.size(), 1U);
  EXPECT_EQ(sunes[0], "R U R' U R U2 R'");
  EXPECT_EQ(
      lines_of(found_by({"--scramble", "R U2 R' U' R U' R'", "--moves", "RU", "--extra", "8"})),
      sunes);
}

TEST(FindCommand, CountsASliceAsOneUnlessItIsToldOtherwise) {
  const auto length_in = [](Lines more) {
    more.insert(more.end(), {"--scramble", "M2 U", "--moves", "M,U", "--json"});
    return nlohmann::json::parse(found_by(more));
  };
  EXPECT_EQ(length_in({}), (nlohmann::json{{"moves", "U' M2"}, {"length", 2}, {"metric", "stm"}}));
  EXPECT_EQ(length_in({"--metric", "htm"})["length"], 3);
  EXPECT_EQ(length_in({"--metric", "qtm"})["length"], 5);
}

TEST(FindCommand, ReachesAStateOrAHalfPaintedOneOrTurnedCentres) {
  const std::string checks = "UDUDUDUDURLRLRLRLRFBFBFBFBFDUDUDUDUDLRLRLRLRLBFBFBFBFB";
  EXPECT_EQ(found_by({"--goal", checks, "--moves", "M,E,S"}), "M2 E2 S2\n");
  EXPECT_EQ(found_by({"--goal", "??F?UF??F" + std::string(45, '?')}), "R\n");
  const std::string turns = found_by({"--spins", "U2", "--moves", "R,U"});
  EXPECT_EQ(found_by({"--scramble", turns}), "\n");
  EXPECT_EQ(found_by({"--scramble", turns, "--picture", "--moves", "R,U"}), turns);
}

TEST(FindCommand, SaysWhatIsImpossibleAndWhatRanOut) {
  Outcome outcome = run_cli({"find", "--scramble", "L", "--moves", "R,U", "--json"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(nlohmann::json::parse(outcome.out)["outcome"], "impossible");
  EXPECT_EQ(outcome.err, "error: no turns of U, R leave the UL edge as the goal wants it\n");

  outcome = run_cli({"find", "--scramble", "R U F", "--max-length", "2"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_EQ(outcome.out, "");
  EXPECT_EQ(outcome.err, "error: there is no solution that short; it takes at least 3 htm\n");

  outcome = run_cli({"find", "--scramble", "(R U F D L B)3", "--goal", "oll", "--time-ms", "0"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_TRUE(outcome.err.starts_with("warning: the time ran out")) << outcome.err;
  const std::string after = run_cli({"apply", "(R U F D L B)3 " + outcome.out}).out;
  EXPECT_EQ(after.substr(0, 9) + after.substr(27, 9), "UUUUUUUUUDDDDDDDDD");

  outcome = run_cli({"find", "--scramble", "(R U2 F D' L)4", "--moves", "RUFDL", "--time-ms", "0"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_EQ(outcome.out, "");
  EXPECT_TRUE(outcome.err.starts_with("error: the time ran out")) << outcome.err;
}

TEST(FindCommand, KeepsTheLinesOfABatch) {
  const std::string cubes = "R U\r\n# none\r\nF\r\nR ?\r\n\r\nU2\r\n";
  const Outcome one = run_cli({"find", "--batch", "-", "--moves", "R,U"}, cubes);
  EXPECT_EQ(one.status, 1);
  const Lines lines = lines_of(one.out);
  ASSERT_EQ(lines.size(), 4U);
  EXPECT_EQ(lines[0], "U' R'");
  EXPECT_TRUE(lines[1].starts_with("error: <stdin>:3: no turns of U, R")) << lines[1];
  EXPECT_TRUE(lines[2].starts_with("error: <stdin>:4:3: ")) << lines[2];
  EXPECT_EQ(lines[3], "U2");

  EXPECT_EQ(run_cli({"find", "--batch", "-", "--goal", "eo", "--all"}, "F\nB\n").out,
            "F\nF'\n\nB\nB'\n");
  EXPECT_EQ(nlohmann::json::parse(run_cli({"find", "--batch", "-", "--json"}, "\nF\n").out)["line"],
            2);
}

TEST(FindCommand, NamesTheFaultOfAFlag) {
  const std::vector<std::pair<Lines, std::string>> cases{
      {{"--goal", "pll"}, "solved, cross, xcross"},
      {{"--goal", "eo:F"}, "eo:fb, eo:rl"},
      {{"--goal", std::string(53, '?')}, "53 stickers"},
      {{"--goal", "eo", "--moves", "R,Q"}, "--moves:1:3: "},
      {{"--spins", "M"}, "M is not a turn of one face"},
      {{}, "give a STATE"}};
  for (auto [arguments, words] : cases) {
    arguments.insert(arguments.begin(), "find");
    const Outcome outcome = run_cli(arguments);
    EXPECT_NE(outcome.status, 0);
    EXPECT_NE(outcome.err.find(words), std::string::npos) << outcome.err;
  }
}

}  // namespace
}  // namespace rubik::test
