// What the program is for, on each kind of desktop.
#include <csignal>

#include "e2e/services.h"

namespace rubik::test {
namespace {

struct DesktopKind {
  const char* name;
  void (*set_up)(Desktop&);
  int scale = 1;
};

std::ostream& operator<<(std::ostream& stream, const DesktopKind& kind) {
  return stream << kind.name;
}

class WindowMainJob : public ::testing::TestWithParam<DesktopKind> {};

TEST_P(WindowMainJob, IsDoneAndFoundAgain) {
  Desktop desk{{900, 640}, GetParam().scale};
  desk.write("Rubik.txt", "WO\now\n-f:FBFB\n");
  GetParam().set_up(desk);
  desk.start();
  desk.give_focus();

  desk.press_places("orwbyg");
  ASSERT_TRUE(desk.wait_for_cube(cube_after("F B U D L R")));
  desk.press_places("GYBWRO");
  ASSERT_TRUE(desk.wait_for_cube(Cube{}));
  EXPECT_EQ(desk.states().size(), 1U + 12);
  desk.press("F1");
  ASSERT_TRUE(desk.wait_for_cube(cube_after("F")));
  desk.press("ctrl+" + code_of_place('z'));
  ASSERT_TRUE(desk.wait_for_cube(cube_after("F B")));

  ASSERT_TRUE(desk.wait_for_rest());
  desk.drag({283, 420}, {283, 265});
  ASSERT_TRUE(desk.wait_for_cube(cube_after("F B R")));
  desk.click("Undo");
  ASSERT_TRUE(desk.wait_for_cube(cube_after("F B")));

  desk.press("ctrl+" + code_of_place('r'));
  desk.press_places("t");
  ASSERT_TRUE(desk.wait_for_line("macro: next is line 2: U F"));
  ASSERT_TRUE(desk.wait_for_cube(cube_after("F' U'")));
  desk.press_places("s");
  ASSERT_TRUE(desk.wait_for_cube(Cube{}));
  desk.press_places("se");
  ASSERT_TRUE(desk.wait_for_line("macro: finished"));
  ASSERT_TRUE(desk.wait_for_line("view mechanism"));
  ASSERT_TRUE(desk.wait_for_cube(cube_after("B F B F")));
  EXPECT_EQ(desk.end(SIGTERM), 0);

  desk.start();
  EXPECT_TRUE(desk.wait_for_line("view mechanism"));
  EXPECT_TRUE(desk.wait_for_cube(cube_after("B F B F")));
}

const std::array<DesktopKind, 5> kDesktopKinds{{
    {"X11", [](Desktop&) {}},
    {"IBus", [](Desktop& desk) { start_ibus(desk); }},
    {"Fcitx", start_fcitx},
    {"Russian",
     [](Desktop& desk) {
       desk.run({"setxkbmap", "ru"});
     }},
    {"WestonAtScale2", [](Desktop& desk) { start_weston(desk); }, 2},
}};

INSTANTIATE_TEST_SUITE_P(On, WindowMainJob, ::testing::ValuesIn(kDesktopKinds),
                         ::testing::PrintToStringParamName());

}  // namespace
}  // namespace rubik::test
