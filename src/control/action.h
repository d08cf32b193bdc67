#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace rubik::control {

enum class TabId : std::uint8_t { Play, Macro, Solve, Learn, Inside, Lab };

inline constexpr std::array<std::string_view, 6> kTabNames{"Play",  "Macro",  "Solve",
                                                           "Learn", "Inside", "Lab"};

/// What a key or its button asks for, other than a turn.
enum class Action : std::uint8_t {
  Undo,
  Redo,
  Reset,
  Scramble,
  Stop,
  StartMacro,
  StepMacro,
  ToggleMechanism,
  ToggleMirror,
  ResetView,
  Open,
  Save,
  Screenshot,
  Copy,
  Paste,
  Help,
  Settings,
  // These mean whatever the tab on show makes of them.
  Next,
  Back,
  PlayPause,
  Replay,
  Hint,
  // In the order of TabId.
  ShowPlay,
  ShowMacro,
  ShowSolve,
  ShowLearn,
  ShowInside,
  ShowLab,
};

constexpr Action action_showing(TabId tab) {
  return static_cast<Action>(static_cast<int>(Action::ShowPlay) + static_cast<int>(tab));
}

}  // namespace rubik::control
