#include <exception>
#include <new>

#include "cli/commands/commands.h"
#include "cli/console.h"
#include "cli/parser/dispatch.h"
#include "rubik/storage/paths.h"

int main(int argc, char** argv) {
  using namespace rubik::cli;
  Console console;
  Status status = Status::Done;
  try {
    status = dispatch(all_commands(), rubik::storage::utf8_arguments(argc, argv), console);
  } catch (const std::bad_alloc&) {
    status = console.fail({Status::LimitReached, "there is not enough memory"});
  } catch (const std::exception& error) {
    status = console.fail({Status::BadInput, error.what()});
  }
  return static_cast<int>(console.finish(status));
}
