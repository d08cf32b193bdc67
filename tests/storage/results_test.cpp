#include "rubik/storage/results.h"

#include <gtest/gtest.h>

#include <thread>

#include "rubik/storage/files.h"
#include "support/temporary_folder.h"

namespace rubik::storage {
namespace {

using Solves = std::vector<play::Solve>;

play::Solve solve_numbered(std::uint64_t id) {
  return {.id = id,
          .date = 1741529100,
          .mirror_blocks = true,
          .scramble = {turn(Face::R), turn(Face::U, 2)},
          .turns = {{{Layer::Y, 1}, 0}, {{Layer::U, -2}, 0}, {{Layer::F, -1}, 1234}},
          .time = 1230,
          .penalty = play::Penalty::PlusTwo};
}

class Results : public ::testing::Test {
 protected:
  std::string fixture() const {
    return *read_file("tests/storage/fixtures/results-1.json", kMaxDocumentBytes);
  }

  Solves saved() const {
    Solves solves;
    EXPECT_EQ(load_results(file, solves).found, Found::Loaded);
    return solves;
  }

  test::TemporaryFolder folder;
  std::filesystem::path file = folder.path() / "results.json";
};

TEST_F(Results, Version1IsRead) {
  ASSERT_FALSE(write_atomically(file, fixture()));
  EXPECT_EQ(saved(), Solves{solve_numbered(7)});
}

TEST_F(Results, TwoWindowsKeepEachOthersSolves) {
  const auto window = [&](std::uint64_t first_id) {
    Solves known;
    for (std::uint64_t id = first_id; id < first_id + 5; ++id) {
      EXPECT_TRUE(update_results(file, {.added = {solve_numbered(id)}}, known).saved);
    }
  };
  std::thread other{window, ~std::uint64_t{0} - 5};
  window(0);
  other.join();
  EXPECT_EQ(saved().size(), 10U);
}

TEST_F(Results, ASolveDeletedInOneWindowIsNotBroughtBackByAnother) {
  Solves first;
  ASSERT_TRUE(update_results(file, {.added = {solve_numbered(1)}}, first).saved);
  Solves second = first;
  ASSERT_TRUE(update_results(file, {.removed_ids = {1}}, first).saved);
  ASSERT_TRUE(update_results(file, {.added = {solve_numbered(2)}}, second).saved);
  EXPECT_EQ(second, Solves{solve_numbered(2)});
  EXPECT_EQ(saved(), second);
}

TEST_F(Results, AFileDamagedDuringARunIsWrittenAgainFromMemory) {
  Solves known{solve_numbered(1)};
  ASSERT_FALSE(write_atomically(file, "{"));
  EXPECT_NE(update_results(file, {.added = {solve_numbered(2)}}, known).message, "");
  EXPECT_EQ(saved().size(), 2U);
}

TEST_F(Results, ImpossibleValuesAreDamage) {
  const std::vector<std::pair<std::string, std::string>> edits{
      {"1230", "-1"},       {"1230", "1e300"},       {"1741529100", "9223372036854775807"},
      {"\"+2\"", "\"+3\""}, {"[0, 0, 1234]", "[0]"}, {"R U2", "(R U)999"},
      {"R U2", "Q"},        {"mirror", "pyramid"}};
  for (const auto& [good, bad] : edits) {
    std::string text = fixture();
    ASSERT_FALSE(write_atomically(file, text.replace(text.find(good), good.size(), bad)));
    Solves solves;
    EXPECT_EQ(load_results(file, solves).found, Found::Damaged) << bad;
    EXPECT_TRUE(solves.empty());
  }
}

}  // namespace
}  // namespace rubik::storage
