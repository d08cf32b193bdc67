#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "cli/program.h"

namespace rubik::test {
namespace {

TEST(Stats, GivesASessionALineAndReportsTheRest) {
  const std::string file =
      R"({"session1": [[[0, 10019]], [[2000, 9000]], 7, [[0, 12500]], [[0, 8000]], [[-1, 1]]],
    "session2": [[[0, 1]]], "properties": {"sessionData":
    {"1": {"name": "\u001b[2JMain"}, "2": {"name": "Mega", "opt": {"scrType": "mgmp"}}}}})";
  const Outcome outcome = run_cli({"stats", "-"}, file);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out,
            "[2JMain: 5 solves, best 8.00, mo3 DNF, ao5 11.17, ao12 -, ao50 -, ao100 -\n");
  EXPECT_NE(outcome.err.find("solve 3: it has no time"), std::string::npos);
  EXPECT_NE(outcome.err.find("\"Mega\" is of another puzzle"), std::string::npos);

  const auto value = nlohmann::json::parse(run_cli({"stats", "--json", "-"}, file).out);
  EXPECT_EQ(value.at("solves"), 5);
  EXPECT_EQ(value.at("best"), 8.0);
  EXPECT_EQ(value.at("ao5"), 11.17);
  EXPECT_EQ(value.at("best_mo3"), 10.5);
  EXPECT_TRUE(value.at("mo3").is_null() && value.at("ao100").is_null());
  EXPECT_EQ(value.at("dnf"), nlohmann::json::array({"mo3"}));
  EXPECT_EQ(run_cli({"stats", "-"}, "R U R' U'").status, 1);
}

TEST(Stats, ReadsTheSavedResultsOfEveryVersion) {
  const auto lines = [](const char* name) {
    return lines_of(
        run_cli({"stats", std::filesystem::absolute("tests/storage/fixtures") / name}).out);
  };
  EXPECT_TRUE(
      lines("results-1.json").at(0).starts_with("Mirror blocks on screen: 1 solve, best 3.23"));
  EXPECT_TRUE(lines("results-2.json").at(0).starts_with("Mirror blocks on screen: 2 solves"));
  EXPECT_TRUE(lines("results-3.jsonl").at(0).starts_with("One hand: 1 solve, best DNF"));
  EXPECT_EQ(lines("results-3.json").size(), 2U);
}

}  // namespace
}  // namespace rubik::test
