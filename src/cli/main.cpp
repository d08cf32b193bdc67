#include <exception>
#include <new>

#include "cli/commands/commands.h"
#include "rubik/storage/paths.h"

// NOLINTNEXTLINE(bugprone-exception-escape): the throw that it finds in nlohmann::json is never run
int main(int argc, char** argv) {
  using namespace rubik::cli;
  Console console;
  Status status = Status::Done;
  try {
    Commands commands;
    // In the order in which --help lists them.
    for (const auto make :
         {apply_command, alg_command, macro_command, check_command, scan_command, solve_command,
          find_command, scramble_command, stats_command, calc_command, diagram_command,
          review_command, mesh_command, tables_command}) {
      commands.push_back(make());
    }
    status = dispatch(commands, rubik::storage::utf8_arguments(argc, argv), console);
  } catch (const Failure& failure) {
    status = console.fail(failure);
  } catch (const std::bad_alloc&) {
    status = console.fail({Status::LimitReached, rubik::tr("there is not enough memory")});
  } catch (const std::exception& error) {
    status = console.fail({Status::BadInput, error.what()});
  }
  return static_cast<int>(console.finish(status));
}
