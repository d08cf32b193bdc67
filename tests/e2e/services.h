// What users have between the keyboard and the program. Each is started before the program is.
#pragma once

#include <string>
#include <vector>

#include "e2e/desktop.h"

namespace rubik::test {

inline constexpr const char* kEnglishEngine = "xkb:us::eng";

void start_ibus(Desktop& desk, const std::string& engine = kEnglishEngine);
void start_fcitx(Desktop& desk);
/// It covers the screen, at the desktop's scale. A window of the same size lies exactly on it.
void start_weston(Desktop& desk, const std::vector<std::string>& options = {});

}  // namespace rubik::test
