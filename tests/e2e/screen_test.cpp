#include <nlohmann/json.hpp>

#include <csignal>

#include "e2e/services.h"

namespace rubik::test {
namespace {

using SavedSize = std::array<int, 2>;

SavedSize size_after_a_run(Desktop& desk) {
  desk.start_at_its_own_size();
  EXPECT_EQ(desk.end(SIGTERM), 0);
  const std::string settings = contents_of(desk.path() / "config/rubik/settings.json");
  return nlohmann::json::parse(settings).at("data").at("window_size").get<SavedSize>();
}

TEST(WindowScreen, FitsAWaylandScreenAtScale2) {
  Desktop desk{{1440, 900}, 2};
  start_weston(desk);
  EXPECT_EQ(size_after_a_run(desk), (SavedSize{1280, 800}));

  desk.write(
      "config/rubik/settings.json",
      R"({"format": "rubik-settings", "version": 1, "data": {"window_size": [2560, 1600]}})");
  EXPECT_EQ(size_after_a_run(desk), (SavedSize{1350, 843}));
}

TEST(WindowScreen, HasTwiceThePixelsOnX11At192DotsAnInch) {
  Desktop desk{{1440, 900}, 2};
  desk.run({"xprop", "-root", "-format", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER",
            "Xft.dpi: 192"});
  EXPECT_EQ(size_after_a_run(desk), (SavedSize{2560, 1600}));
}

TEST(WindowScreen, HiddenOnWaylandItGoesOnSavingAndEndsWhenAsked) {
  Desktop desk{{800, 600}};
  std::string macro;
  for (int line = 0; line < 500; ++line) macro += "-n: R U\n";
  desk.write("Rubik.txt", macro);
  // A second after the last key Weston fades out, and then gives no window a turn to draw.
  start_weston(desk, {"--idle-time=1"});
  // A key that is held keeps it awake, however long the start takes.
  desk.run({"xdotool", "keydown", "Num_Lock"});
  desk.start();
  desk.press("F5 space");
  ASSERT_TRUE(desk.wait_until("the first turns", [&] { return desk.states().size() > 2; }));
  desk.run({"xdotool", "keyup", "Num_Lock"});
  // It is hidden once the macro goes on and the screen does not.
  const auto screen = [&] {
    return desk.run({"sh", "-c", "xwd -root -silent -out screen && cksum screen"});
  };
  const Process::Deadline deadline = patience();
  std::vector<std::string> before;
  for (auto now = screen(); now != before; before = std::exchange(now, screen())) {
    ASSERT_LT(std::chrono::steady_clock::now(), deadline) << "Weston stayed awake";
    const std::size_t states = desk.states().size();
    ASSERT_TRUE(desk.wait_until("more turns", [&] { return desk.states().size() > states + 2; }));
  }

  const std::filesystem::path play = desk.path() / "data/rubik/play.json";
  const std::string saved = contents_of(play);
  EXPECT_TRUE(desk.wait_until("the play to be saved", [&] { return contents_of(play) != saved; }));
  EXPECT_EQ(desk.end(SIGTERM), 0);
}

/// The program is frozen, as by a very slow frame, and gets all the keys at once afterwards.
void expect_a_time_from_the_keys_own_stamps(Desktop& desk) {
  // A timer's export opens the page, even one with no solves.
  desk.start({desk.write("cstimer.txt", R"({"session1": []})")});
  ASSERT_TRUE(desk.wait_for_text("Scramble: "));
  desk.send(SIGSTOP);
  const auto start = std::chrono::steady_clock::now();
  desk.run({"xdotool", "keydown", "space", "sleep", "0.4", "keyup", "space", "sleep", "0.6", "key",
            "Shift_L"});
  const auto longest = (std::chrono::steady_clock::now() - start) / std::chrono::milliseconds{1};
  desk.send(SIGCONT);
  ASSERT_TRUE(desk.wait_for_file("data/rubik/results.jsonl", "turns"));
  const auto solve = nlohmann::json::parse(contents_of(desk.path() / "data/rubik/results.jsonl"));
  EXPECT_GE(solve.at("time_ms"), 500);
  EXPECT_LE(solve.at("time_ms"), longest - 300);
}

TEST(WindowScreen, ARealCubeIsTimedByTheKeysOwnStampsOnX11) {
  Desktop desk;
  expect_a_time_from_the_keys_own_stamps(desk);
}

TEST(WindowScreen, ARealCubeIsTimedByTheKeysOwnStampsOnWayland) {
  Desktop desk{{800, 600}};
  start_weston(desk, {});
  expect_a_time_from_the_keys_own_stamps(desk);
}

TEST(WindowScreen, AScreenshotGoesToTheUsersFolderOfPictures) {
  Desktop desk;
  for (const char* folder : {"Pictures", "Mes images", "Other"})
    std::filesystem::create_directory(desk.path() / folder);
  desk.set_variable("XDG_PICTURES_DIR=" + (desk.path() / "Other").string());
  desk.start();
  desk.press("F12");
  ASSERT_TRUE(desk.wait_for_text("/Other/rubik-"));

  desk.write("config/user-dirs.dirs", R"(# XDG_PICTURES_DIR="$HOME/Pictures"
XDG_MUSIC_DIR="$HOME/Musique"
XDG_PICTURES_DIR="$HOME/Mes images"
)");
  desk.press("F12");
  ASSERT_TRUE(desk.wait_for_text("/Mes images/rubik-"));
  EXPECT_FALSE(is_empty(desk.path() / "Mes images"));
  EXPECT_TRUE(is_empty(desk.path() / "Pictures"));
}

}  // namespace
}  // namespace rubik::test
