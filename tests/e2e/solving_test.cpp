#include <fmt/format.h>

#include "e2e/desktop.h"
#include "e2e/picture.h"
#include "rubik/notation/state.h"
#include "support/photo_set.h"

namespace rubik::test {
namespace {

/// The colour initials of a shop cube, in the order in which the guide asks for the faces.
std::string colours_to_type(const Cube& cube) {
  const std::string facelets = notation::format_facelets(cube);
  const std::string_view faces = "URFDLB";
  std::string typed;
  for (const char face : std::string_view{"UFRBLD"}) {
    for (const std::size_t square : {0, 1, 2, 3, 5, 6, 7, 8}) {
      typed += "wrgyob"[faces.find(facelets[9 * faces.find(face) + square])];
    }
  }
  return typed;
}

TEST(WindowSolve, PhotographsGivenAtTheStartAreDrawnUprightBesideTheirCube) {
  Desktop desk{{1100, 800}};
  const std::filesystem::path pictures = desk.write("Pictures/.keep", "").parent_path();
  write_photo_set(desk, ".");
  desk.start({"1.jpg", "2.jpg", "3.jpg", "4.jpg", "5.jpg", "6.jpg"});
  ASSERT_TRUE(desk.wait_for_text("Every sticker fits"));
  ASSERT_TRUE(desk.wait_for_rest());
  const Shown net = *desk.find_text("Net of photographs");
  desk.press("F12");
  ASSERT_TRUE(desk.wait_for_text("Saved"));

  std::filesystem::remove(pictures / ".keep");
  const Picture picture{std::filesystem::directory_iterator{pictures} -> path()};
  // The net is 12 squares by 9, with equal gaps between the faces.
  const int gap = 3 * net.size.x - 4 * net.size.y;
  const int square = (net.size.y - 2 * gap) / 9;
  notation::Painting drawn;
  for (std::size_t sticker = 0; sticker < kStickerCount; ++sticker) {
    const glm::ivec2 cell{net_square(sticker).column, net_square(sticker).row};
    // Beside the dot in its middle, which is not of the photograph.
    drawn[sticker] = picture.colour_at(net.corner + cell * square + cell / 3 * gap + square / 4);
  }
  EXPECT_TRUE(is_same_cube(drawn, photographed_cube()));
}

TEST(WindowSolve, ACubeIsTypedInCorrectedAndFollowedToTheEnd) {
  const Cube real = cube_after("D' F R2 D' B U L2 F2 R' B2 U2 R2 B2 R2 B R2 F R2 F' D2");
  std::string typed = colours_to_type(real);
  ASSERT_EQ(std::exchange(typed[3], 'r'), 'g');

  Desktop desk{{1100, 800}};
  desk.start();
  desk.click("Solve");
  desk.click("Enter a cube");
  desk.type(typed);
  ASSERT_TRUE(desk.wait_for_text("Face 6 of 6"));
  const std::string correction = "Change the white face's middle left sticker from red to green";
  ASSERT_TRUE(desk.wait_for_text(correction));
  EXPECT_EQ(desk.states().size(), 1U) << "typing colours turns nothing";
  desk.click(desk.find_text(correction)->label);
  desk.click("Solve this cube");
  ASSERT_TRUE(desk.wait_for_cube(real));

  ASSERT_TRUE(desk.wait_for_text("Green centre facing you, white on top"));
  desk.click("Start");
  std::size_t turns = 0;
  while (desk.states().back() != notation::format_facelets({})) {
    ASSERT_LT(turns++, 22U);
    const std::size_t states = desk.states().size();
    ASSERT_TRUE(desk.wait_for_text(fmt::format("Turn {} of", turns)));
    desk.press("Right");
    ASSERT_TRUE(desk.wait_until("the next turn", [&] { return desk.states().size() > states; }));
  }
  EXPECT_TRUE(desk.wait_for_text(fmt::format("That took {} turns", turns)));
}

TEST(WindowLearn, AStageIsTriedWithAMistakeAndItsRecovery) {
  // The white layer is underneath and finished; one edge of the middle layer is left.
  const std::string position = "x2 R U R' U R U2 R' F' U' F U R U R'";
  Desktop desk{{1100, 800}};
  desk.start({"--alg", position, "-F"});
  desk.click("Learn");
  desk.click("Try it");
  ASSERT_TRUE(desk.wait_for_text("Stage 3: Middle layer"));

  desk.type("B");
  ASSERT_TRUE(desk.wait_for_text("You turned B, but the step wanted R."));
  ASSERT_TRUE(desk.wait_for_text("finished pieces out of place, now lit in red"));
  desk.click("Take it back");
  ASSERT_TRUE(desk.wait_for_cube(cube_after(position)));
  ASSERT_TRUE(desk.wait_for_text("Back on track"));

  desk.click("Hint: which sequence?");
  ASSERT_TRUE(desk.wait_for_text("Do the sequence \"Right edge (right insert)\""));
  desk.click("Hint: which turn?");
  ASSERT_TRUE(desk.wait_for_text("Next turn R"));
  desk.type("RurufUF");
  EXPECT_TRUE(desk.wait_for_text("Stage 3 is done"));
  EXPECT_TRUE(desk.wait_for_cube(cube_after("x2 R U R' U R U2 R'")));
}

}  // namespace
}  // namespace rubik::test
