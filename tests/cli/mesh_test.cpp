#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "program.h"
#include "rubik/geometry/stl.h"

namespace rubik::test {
namespace {

TEST(MeshCommand, WritesAFileForEachKindOfPartAndNamesIt) {
  const Program program;
  const Outcome outcome = program.run({"mesh", "--out", "new/stl parts"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  std::vector<std::string> paths;
  for (const geometry::StlFile& file : geometry::stl_files(geometry::Puzzle::Cube)) {
    paths.push_back("new/stl parts/" + file.name);
    EXPECT_TRUE(contents_of(program.path() / paths.back()) == file.bytes) << file.name;
  }
  EXPECT_EQ(lines_of(outcome.out), paths);
}

TEST(MeshCommand, MirrorFilesHoldEveryDistinctBlock) {
  const Outcome outcome = run_cli({"mesh", "--out", ".", "--view", "mirror", "--json"});
  const auto edges = nlohmann::json::parse(lines_of(outcome.out).at(3));
  EXPECT_EQ(edges["file"], "./mirror-edge.stl");
  EXPECT_EQ(edges["solids"], 12);
  EXPECT_EQ(edges["copies"], 1);
}

TEST(MeshCommand, SaysWhyItCannotWrite) {
  const Program program;
  program.write("taken", "a file");
  const Outcome outcome = program.run({"mesh", "--out", "taken"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_NE(outcome.err.find("taken"), std::string::npos) << outcome.err;
  EXPECT_EQ(contents_of(program.path() / "taken"), "a file");
  EXPECT_EQ(program.run({"mesh"}).status, 2);
  EXPECT_EQ(program.run({"mesh", "--out", ""}).status, 2);
}

}  // namespace
}  // namespace rubik::test
