#include "cli/commands/commands.h"

namespace rubik::cli {

Commands all_commands() {
  Commands commands;
  for (const auto make : {apply_command, macro_command, check_command, solve_command,
                          scramble_command, calc_command, mesh_command, tables_command}) {
    if (auto command = make()) commands.push_back(std::move(command));
  }
  return commands;
}

}  // namespace rubik::cli
