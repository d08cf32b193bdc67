#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "control/action.h"
#include "control/exports.h"
#include "control/key_map.h"
#include "control/notices.h"
#include "control/session.h"
#include "control/view.h"
#include "rubik/storage/solvers.h"

namespace rubik::control {

/// What every activity shares. It belongs to the window's thread.
struct Workspace {
  Workspace() = default;
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  Settings settings;
  KeyMap keys{settings};
  Session session{settings};
  View view{settings};
  Notices notices;
  Exports exports;
  /// The one member that jobs on other threads may use. It has no cache until it is given a folder.
  storage::Solvers solvers;
  /// Counts the times that a solver's answer or a hint was shown, which voids a timed solve.
  std::uint64_t assists = 0;
  TabId tab = TabId::Play;
  /// Seconds since the start, as of this frame.
  double now = 0;
  /// Writes a line to standard output.
  std::function<void(std::string_view)> print = [](std::string_view) {};
};

}  // namespace rubik::control
