#include <gtest/gtest.h>

#include "shell/user.h"

namespace rubik::app {
namespace {

TEST(CasesPage, ACaseIsGivenAnAlgorithmChosenAndDrilled) {
  test::User user;
  user.click("Learn");
  user.click("Cases");
  user.click("OLL 27 (Sune)");
  EXPECT_TRUE(user.sees("Only the front left corner faces up."));
  user.click("Algorithm");
  user.type("R U2 R' U' R U' R'");
  user.press("Enter");
  EXPECT_TRUE(user.sees("That solves another case: OLL 26 (Antisune)."));
  user.click("Algorithm");
  user.press("A", {.control = true});
  user.type("L U L' U L U2 L'");
  user.press("Enter");
  EXPECT_TRUE(user.sees("Yours is in force"));

  user.click("Back to the list");
  user.press("PageDown");
  user.click("Choose OLL 27 (Sune)");
  EXPECT_TRUE(user.sees("Drill 1 case"));
  user.press("Space");
  const auto match = recognise(user.workspace.session.cube(), tutor::cfop::CaseSet::Oll);
  for (const Move move : match.value().moves()) user.controller.turn(move);
  EXPECT_TRUE(user.sees("1 try, 0 missed"));
  EXPECT_TRUE(user.sees("L U L' U L U2 L'"));
  user.click("I missed it");
  EXPECT_TRUE(user.sees("1 try, 1 missed"));

  user.press("Esc");
  user.click("Chosen");
  user.click("Clear these times…");
  user.click("Clear them for good");
  EXPECT_FALSE(user.sees("Clear"));
}

}  // namespace
}  // namespace rubik::app
