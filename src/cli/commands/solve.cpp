#include "cli/commands/commands.h"

namespace rubik::cli {

std::unique_ptr<Command> solve_command() { return nullptr; }

}  // namespace rubik::cli
