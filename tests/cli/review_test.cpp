#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "program.h"

namespace rubik::test {
namespace {

constexpr const char* kScramble = "R U2 R' U' R U' R' R U R' U'";
constexpr const char* kSolution =
    "U@0 U@100 U'@200 R@300 U'@400 R'@500 // pair\n"
    "R@2000 U@2100 R'@2200 U@2300 R@2400 U2@2500 R'@2600";

TEST(ReviewCommand, PrintsTheStepsAndWhatCostMost) {
  const Outcome outcome = run_cli({"review", "--scramble", kScramble, kSolution});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
  for (const char* part : {"CFOP on yellow", "OLL                 7    2.10    1.50  R U R' U R",
                           "OLL 27 (Sune)", "1. [about 1.4 s] You looked for 1.5 s before OLL."}) {
    EXPECT_NE(outcome.out.find(part), std::string::npos) << part << '\n' << outcome.out;
  }
}

TEST(ReviewCommand, ReadsAWholeReconstructionAndPrintsJson) {
  const Outcome outcome =
      run_cli({"review", "--json", "-"}, std::string{"Scramble: "} + kScramble + '\n' + kSolution);
  const auto value = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(value["method"], "cfop");
  EXPECT_EQ(value["base"], "D");
  EXPECT_EQ(value["time"], 2.6);
  EXPECT_EQ(value["steps"][5]["stage"], "oll");
  EXPECT_EQ(value["steps"][5]["case"], "oll-27");
  EXPECT_EQ(value["steps"][6]["skipped"], true);
  EXPECT_EQ(value["pauses"].dump(), R"([{"before":6,"start":0.5,"time":1.5}])");
  EXPECT_EQ(value["findings"][0]["kind"], "pause");
}

TEST(ReviewCommand, HasTheUsualStatuses) {
  EXPECT_EQ(run_cli({"review", "--scramble", "R U", "U'"}).status, 0);
  EXPECT_EQ(run_cli({"review", "R U"}).status, 1);
  EXPECT_EQ(run_cli({"review", "--scramble", "-", "-"}).status, 2);
  EXPECT_EQ(run_cli({"review", "--scramble", "R", "(R U)9000"}).status, 3);
  const Outcome outcome = run_cli({"review", "--scramble", "R", "R' Q"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_NE(outcome.err.find("SOLUTION:1:4"), std::string::npos);
  EXPECT_NE(run_cli({"review", "--scramble", "R", "R'@-5"}).err.find("no time"), std::string::npos);
  EXPECT_NE(run_cli({"review", RUBIK_SOURCE_FOLDER "/README.md"}).err.find("review - < FILE"),
            std::string::npos);
}

}  // namespace
}  // namespace rubik::test
