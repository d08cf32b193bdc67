#pragma once

#include <memory>

#include "cli/command.h"

namespace rubik::cli {

std::unique_ptr<Command> apply_command();
std::unique_ptr<Command> alg_command();
std::unique_ptr<Command> macro_command();
std::unique_ptr<Command> check_command();
std::unique_ptr<Command> scan_command();
std::unique_ptr<Command> solve_command();
std::unique_ptr<Command> find_command();
std::unique_ptr<Command> scramble_command();
std::unique_ptr<Command> stats_command();
std::unique_ptr<Command> calc_command();
std::unique_ptr<Command> diagram_command();
std::unique_ptr<Command> review_command();
std::unique_ptr<Command> mesh_command();
std::unique_ptr<Command> tables_command();

}  // namespace rubik::cli
