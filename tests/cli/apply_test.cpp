// apply, macro and check.
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "cli/program.h"

namespace rubik::test {
namespace {

const std::string kStateAfterR = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";
const std::string kSolvedState = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";

TEST(Apply, PrintsTheCubeInEachFormat) {
  EXPECT_EQ(run_cli({"apply"}).out, kSolvedState + '\n');
  EXPECT_EQ(run_cli({"apply", "-"}, "R\r\n").out, kStateAfterR + '\n');
  EXPECT_EQ(run_cli({"apply", "[y: B]", "--format", "cycles"}).out,
            "(0 16 40 39) (3 19 43 36) (5 21 45 34) (8 10 15 13) (9 12 14 11)\n");
  EXPECT_TRUE(run_cli({"apply", "U", "--format", "perm"}).out.starts_with("2 4 7 1 6 0 3 5 32 "));
  EXPECT_EQ(lines_of(run_cli({"apply", "--format", "net"}).out).size(), 9U);
  EXPECT_EQ(nlohmann::json::parse(run_cli({"apply", "R", "--json"}).out).at("facelets"),
            kStateAfterR);
}

TEST(Apply, RunsTheMacroAndThenTheAlgorithmFromAState) {
  const Outcome outcome =
      run_cli({"apply", "F", "R'", "--from", kStateAfterR, "--macro", "-"}, "O");
  EXPECT_EQ(outcome.out, kSolvedState + '\n');
  EXPECT_EQ(outcome.err, "");
}

TEST(Apply, KeepsWarningsAndErrorsOffStandardOutput) {
  const Outcome doubtful = run_cli({"apply", "(R2)x2"});
  EXPECT_EQ(doubtful.out, kSolvedState + '\n');
  EXPECT_TRUE(doubtful.err.starts_with("warning: ALG:1:5: ")) << doubtful.err;

  const Outcome wrong = run_cli({"apply", "R Q"});
  EXPECT_EQ(wrong.status, 1);
  EXPECT_EQ(wrong.out, "");
  EXPECT_TRUE(wrong.err.starts_with("error: ALG:1:3: ")) << wrong.err;
  EXPECT_EQ(run_cli({"apply", "(R)99999999"}).status, 3);
  EXPECT_EQ(run_cli({"apply", "-", "--from", "-"}).status, 2);
}

TEST(MacroCommand, TranslatesEachLineThatTurns) {
  const Outcome outcome = run_cli({"macro", std::filesystem::absolute("macros/Rubik.txt")});
  EXPECT_EQ(outcome.out,
            "2\tF' U'\n3\tU F\n4\tB F B F\n5\tB' F' B' F'\n7\tD' D' U' U'\n8\tU U D D\n");
  EXPECT_EQ(run_cli({"macro", "-"}, "-n: x\n-o: o").out, "1\tx\n2\tU\n");
}

TEST(MacroCommand, TakesItsFlags) {
  EXPECT_EQ(run_cli({"macro", "-", "-F"}, "Rb").out, "1\tB' R\n");
  EXPECT_EQ(run_cli({"macro", "-", "--swap-case", "--scheme", "western"}, "Rb").out, "1\tB' R\n");
  EXPECT_EQ(run_cli({"macro", "-", "--skip-unknown", "--json"}, "w?").out,
            "{\"line\":1,\"moves\":\"U\"}\n");
}

TEST(MacroCommand, PrintsNothingOfAFileWithAnError) {
  const Program program;
  program.write("bad.txt", "wo\nwF\n");
  const Outcome outcome = program.run({"macro", "bad.txt"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_EQ(outcome.err,
            "error: bad.txt:2:2: \"F\" is not a colour letter: use o r w b y g in either case, or "
            "put # before a comment\n");
}

TEST(Check, SaysWhichLayoutItUsed) {
  const std::string net = run_cli({"apply", "R", "--format", "net"}).out;
  const Outcome outcome = run_cli({"check", "-"}, net);
  EXPECT_EQ(outcome.out, kStateAfterR + '\n');
  EXPECT_EQ(outcome.err, "note: read as the rows of the unfolded net\n");
  EXPECT_EQ(run_cli({"check", net, "--layout", "net"}).err, "");
  EXPECT_EQ(run_cli({"check", net, "--layout", "cross"}).status, 2);
  EXPECT_EQ(run_cli({"check", net, "--centres", "wwrgob"}).status, 2);
}

TEST(Check, ExplainsAnImpossibleCubeAndOffersACorrection) {
  const std::string mistyped = 'D' + kStateAfterR.substr(1);
  const Outcome outcome = run_cli({"check", mistyped});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(outcome.out.starts_with("there are 8 U and 10 D stickers")) << outcome.out;
  EXPECT_NE(outcome.out.find("change the up face's top left sticker from D to U"),
            std::string::npos);

  const auto report = nlohmann::json::parse(run_cli({"check", mistyped, "--json"}).out);
  EXPECT_EQ(report.at("faults").at(0).at("stickers"), nlohmann::json::array({0}));
  EXPECT_EQ(report.at("corrections").at(0).at("facelets"), kStateAfterR);
}

}  // namespace
}  // namespace rubik::test
