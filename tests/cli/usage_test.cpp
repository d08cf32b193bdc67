#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "cli/program.h"

namespace rubik::test {
namespace {

TEST(Usage, HelpAndVersionAreResults) {
  for (const char* option : {"--help", "--version"}) {
    const Outcome outcome = run_cli({option});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_NE(outcome.out.find("rubik-cli "), std::string::npos);
    EXPECT_EQ(outcome.err, "");
  }
}

TEST(Usage, NoCommandShowsTheHelpAsAnError) {
  const Outcome outcome = run_cli({});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_EQ(outcome.err, "error: no command was given\n\n" + run_cli({"--help"}).out);
  EXPECT_NE(outcome.err.find("rubik-cli [OPTIONS]"), std::string::npos);
}

TEST(Usage, AnUnknownCommandIsNamed) {
  const Outcome outcome = run_cli({"sovle"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.err, "error: unknown command \"sovle\"; see \"rubik-cli --help\"\n");
}

TEST(Usage, AMistakeIsJsonTooEvenIfItIsNotUtf8) {
  const Outcome outcome = run_cli({"caf\xe9", "--json"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(nlohmann::json::parse(outcome.out).at("error").at("status"), 2);
}

TEST(Usage, LostOutputIsAnError) {
  const Outcome outcome = Program{}.run({"--version"}, "", "/dev/full");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.err, "error: cannot write the results: No space left on device\n");
}

TEST(Usage, NoEscapeSequenceReachesTheTerminal) {
  const std::string trick = "\x1B]0;title\a\u009B2J";
  const Program program;
  program.write(trick, "R U # " + trick + "\n" + trick);
  const std::vector<std::vector<std::string>> runs{{"macro", trick},
                                                   {"macro", trick + "absent", "--json"},
                                                   {"solve", "--batch", trick},
                                                   {"calc", "--json", "--file", trick},
                                                   {"solve", "--metric", trick},
                                                   {trick}};
  for (const std::vector<std::string>& arguments : runs) {
    const Outcome outcome = program.run(arguments);
    const std::string shown = outcome.out + outcome.err;
    EXPECT_NE(shown.find("\\u001b]0;title\\u0007\\u009b2J"), std::string::npos) << shown;
    EXPECT_EQ(shown.find_first_of("\x1B\a\x9B"), std::string::npos) << arguments[0];
  }
}

}  // namespace
}  // namespace rubik::test
