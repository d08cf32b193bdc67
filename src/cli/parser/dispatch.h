#pragma once

#include <string>
#include <vector>

#include "cli/command.h"
#include "cli/console.h"

namespace rubik::cli {

/// Runs the command that `arguments` name, or answers --help, --version or a mistake in them.
Status dispatch(const Commands& commands, std::vector<std::string> arguments, Console& console);

}  // namespace rubik::cli
