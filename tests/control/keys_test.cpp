#include <gtest/gtest.h>

#include "control/player.h"

namespace rubik::control {
namespace {

using test::Player;

TEST(Keys, ColourKeysFollowTheirCentreAndTheScheme) {
  Player player;
  player.type("orwbygORWBYG");
  EXPECT_TRUE(player.is_at("F B U D L R F' B' U' D' L' R'"));

  Player western;
  western.workspace.settings.scheme = kWesternScheme;
  western.controller.turn({Layer::Y});
  western.type("gr");
  EXPECT_TRUE(western.is_at("y L F"));
}

TEST(Keys, FaceKeysHaveTheOppositeCaseRule) {
  Player player;
  player.workspace.settings.key_mode = KeyMode::Face;
  player.type("FBUDLRfbudlrow");
  EXPECT_TRUE(player.is_at("F B U D L R F' B' U' D' L' R'"));
}

TEST(Keys, SpeedcuberKeysAreThoseOfCsTimer) {
  Player player;
  player.workspace.settings.key_mode = KeyMode::Speedcuber;
  player.type("125690qwertyuiopasdfghjkl;zxcvbnm,./");
  EXPECT_EQ(to_string(player.workspace.session.history().turns_since_jump()),
            "S' E M M E' S z' B L' Lw' x x Rw R B' z y' D L U' F' F U R' D' y Dw M' Uw' Lw x' x' "
            "Rw' Uw M' Dw'");
  EXPECT_EQ(player.workspace.view.name(), "cube");
  EXPECT_EQ(player.workspace.keys.label_of(Action::ToggleMechanism), "F3");
}

TEST(Keys, NoUsualKeyHasARivalAndAReboundOneShowsIt) {
  Player player;
  const KeyMap& keys = player.workspace.keys;
  for (const Binding& binding : KeyMap::bindings())
    EXPECT_EQ(keys.rival_of(binding), nullptr) << binding.id;

  player.workspace.settings.rebound_keys = {{"colour-green", "k"}, {"mirror", "w"}};
  player.type("gk");
  EXPECT_TRUE(player.is_at("R"));
  const Binding* rival = keys.rival_of(KeyMap::binding_of(Action::ToggleMirror));
  ASSERT_NE(rival, nullptr);
  EXPECT_EQ(rival->id, "colour-white");
}

TEST(Keys, TheStateChangesAtOnceAndThePictureCatchesUp) {
  Player player;
  for (int count = 0; count < 105; ++count) player.type("gw");
  EXPECT_TRUE(player.cube().is_solved());
  player.type("o");
  for (int frame = 0; frame < 60; ++frame) player.pass(1.0 / 60);
  EXPECT_EQ(player.controller.scene().arrangement.cube, player.cube());
  EXPECT_FALSE(player.controller.scene().arrangement.turning);
}

}  // namespace
}  // namespace rubik::control
