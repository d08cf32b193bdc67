#include "rubik/storage/paths.h"

#include <gtest/gtest.h>

#include <cstdlib>

namespace rubik::storage {
namespace {

TEST(Paths, FollowTheXdgVariables) {
  setenv("XDG_CONFIG_HOME", "/a", 1);
  setenv("XDG_DATA_HOME", "/b", 1);
  setenv("XDG_CACHE_HOME", "/c/", 1);
  EXPECT_EQ(config_folder(), "/a/rubik");
  EXPECT_EQ(data_folder(), "/b/rubik");
  EXPECT_EQ(cache_folder(), "/c/rubik");
}

TEST(Paths, AnUnsetEmptyOrRelativeVariableMeansTheDefault) {
  setenv("HOME", "/nonexistent", 1);
  unsetenv("XDG_CONFIG_HOME");
  setenv("XDG_DATA_HOME", "", 1);
  setenv("XDG_CACHE_HOME", "relative", 1);
  EXPECT_EQ(config_folder(), "/nonexistent/.config/rubik");
  EXPECT_EQ(data_folder(), "/nonexistent/.local/share/rubik");
  EXPECT_EQ(cache_folder(), "/nonexistent/.cache/rubik");
}

TEST(Paths, TheExecutableIsInItsFolder) {
  EXPECT_TRUE(exists(executable_folder() / "storage_test"));
}

TEST(Paths, AnyNameSurvivesConversion) {
  for (const std::string name : {"ルービック/été.txt", "caf\xe9"}) {
    EXPECT_EQ(utf8_of(path_from_utf8(name)), name);
  }
}

}  // namespace
}  // namespace rubik::storage
