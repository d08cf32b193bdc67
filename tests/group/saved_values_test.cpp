#include <gtest/gtest.h>

#include "group/repl.h"

namespace rubik::group {
namespace {

TEST(SavedValues, EveryKindComesBack) {
  Repl before;
  ASSERT_EQ(before("X := R U'; σ := (0 1); G := <X^2, alg(\"R\")>; n := -48!; r := norm(F - E);"
                   "t := R == U; M := matrix(F) - 3 E; S := F - E; T := table(<R^2>); e := E"),
            "");
  Repl after;
  EXPECT_EQ(after.calculator.restore(before.calculator.save()), 0U);
  EXPECT_EQ(after.calculator.save(), before.calculator.save());
  for (const char* statement : {"X", "σ", "G", "n", "r", "t", "M", "S R", "T", "e"}) {
    EXPECT_EQ(after(statement), before(statement));
  }
}

TEST(SavedValues, ADamagedLineCostsOnlyItself) {
  Repl repl;
  EXPECT_EQ(repl.calculator.restore("a integer 1\nb element 0 0 0\nR integer 2\nc group 99999\n"
                                    "d root -4\n1x true\n\"\" true\nz text \"a \\\"b\\\"\"\n"),
            6U);
  EXPECT_EQ(repl("names"), "a z");
  EXPECT_EQ(repl("z"), "a \"b\"");
}

TEST(SavedValues, CentresThatAreDamagedOrDisagreeWithTheTurnsAreRefused) {
  Repl before;
  before("M := alg(\"M\")");
  const std::string saved = before.calculator.save();
  for (const auto& [centres, damaged] :
       {std::pair{"FRDBLU", 0U}, {"FFDBLU", 1U}, {"FRDBL", 1U}, {"FLDBRU", 1U}, {"", 1U}}) {
    std::string line = saved;
    EXPECT_EQ(Calculator{}.restore(line.replace(line.find("FRDBLU"), 6, centres)), damaged) << line;
  }
}

TEST(SavedValues, KeepANameThatHasSinceBecomeAFunction) {
  Repl repl;
  EXPECT_EQ(repl.calculator.restore("distances integer 7\n"), 0U);
  EXPECT_EQ(repl("distances + 1"), "8");
  EXPECT_EQ(repl("distances(R)"), "0 1\n1 2\n2 1");
}

TEST(SavedValues, ACopyIsIndependent) {
  Repl first;
  first("X := R");
  Repl second{first.calculator};
  second("X := U");
  EXPECT_EQ(first("X == R"), "true");
}

}  // namespace
}  // namespace rubik::group
