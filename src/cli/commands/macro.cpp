#include "cli/commands/commands.h"

namespace rubik::cli {

std::unique_ptr<Command> macro_command() { return nullptr; }

}  // namespace rubik::cli
