#include <gtest/gtest.h>

#include "shell/user.h"

namespace rubik::app {
namespace {

TEST(ReviewPage, OneClickReplaysWatchesTriesAgainOrDrills) {
  test::User user;
  user.click("Practice");
  user.click("Review");
  // An OLL in two looks, with a pause between them.
  user.controller.paste(
      "Scramble: M2 U M2 U2 M2 U M2 R U2 R' U' R U' R' U' F U R U' R' F'\n"
      "F@0 R@100 U@200 R'@300 U'@400 F'@500 U@2000 R@2100 U@2200 R'@2300 U@2400 R@2500 U2@2600 "
      "R'@2700");
  EXPECT_TRUE(user.sees("Pause of 1.5 s"));
  const Reviewer& reviewer = user.features.review.reviewer;
  const review::Review& review = *reviewer.review();
  ASSERT_EQ(review.findings.size(), 2U);

  user.click("Drill");
  EXPECT_TRUE(user.features.drills.has(*tutor::cfop::case_with_id("oll-27")));
  user.click("Replay");
  EXPECT_TRUE(user.is_at("M2 U M2 U2 M2 U M2"));
  user.click("Watch " + to_string(review.findings[1].better));
  EXPECT_EQ(user.workspace.session.cube(), review.attempt.start.after(review.findings[1].better));
  user.click("Try again");
  EXPECT_EQ(user.workspace.session.cube(), review.attempt.start);
  EXPECT_TRUE(user.sees("Your turn"));
  user.click("Close the review");
  EXPECT_TRUE(user.sees("Review the text"));
}

}  // namespace
}  // namespace rubik::app
