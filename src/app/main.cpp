#include <exception>

#include "app/application.h"
#include "app/failure.h"
#include "app/platform.h"
#include "app/still.h"
#include "rubik/storage/paths.h"

namespace rubik::app {
namespace {

void run(const Arguments& arguments) {
  if (!arguments.answer.empty()) {
    print_line(arguments.answer);
    return;
  }
  const Opening opening{arguments};
  if (arguments.render) {
    render_still(opening, arguments.size.value_or(kUsualSize),
                 storage::path_from_utf8(*arguments.render));
  } else {
    catch_requests_to_end();
    Application{arguments, opening}.run();
  }
}

}  // namespace
}  // namespace rubik::app

int main(int argc, char** argv) {
  using namespace rubik::app;
  try {
    run(parse_arguments(start_process(argc, argv)));
    return static_cast<int>(Status::Done);
  } catch (const Failure& failure) {
    report_failure(failure.what());
    return static_cast<int>(failure.status());
  } catch (const std::exception& error) {
    report_failure(error.what());
    return static_cast<int>(Status::BadInput);
  }
}
