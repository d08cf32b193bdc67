#pragma once

#include <array>
#include <cstdlib>
#include <optional>
#include <string>

#include "support/temporary_folder.h"

namespace rubik::test {

/// While it lasts, it is the home folder, and every folder that the programs save in is inside it.
class OwnHome : public TemporaryFolder {
 public:
  OwnHome() {
    for (std::size_t i = 0; i < kVariables.size(); ++i) {
      if (const char* value = std::getenv(kVariables[i])) former_[i] = value;
      unsetenv(kVariables[i]);
    }
    setenv("HOME", path().c_str(), 1);
  }
  OwnHome(const OwnHome&) = delete;
  OwnHome& operator=(const OwnHome&) = delete;
  ~OwnHome() {
    for (std::size_t i = 0; i < kVariables.size(); ++i) {
      former_[i] ? setenv(kVariables[i], former_[i]->c_str(), 1) : unsetenv(kVariables[i]);
    }
  }

 private:
  static constexpr std::array kVariables{"HOME",           "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                         "XDG_CACHE_HOME", "XDG_STATE_HOME",  "XDG_PICTURES_DIR"};

  std::array<std::optional<std::string>, kVariables.size()> former_;
};

}  // namespace rubik::test
