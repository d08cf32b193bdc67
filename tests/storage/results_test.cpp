#include "rubik/storage/results.h"

#include <gtest/gtest.h>

#include "rubik/storage/files.h"
#include "storage/results/result_store.h"
#include "storage/threads.h"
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

  /// A file of version 1 with the solves 1 to `count`.
  std::string many(int count) const {
    const std::string one = fixture();
    const std::size_t begin = one.find('{', one.find("solves"));
    const std::size_t end = one.find('}', begin) + 1;
    std::string text = one.substr(0, begin);
    for (int id = 1; id <= count; ++id) {
      std::string record = one.substr(begin, end - begin);
      text += record.replace(record.find("\"id\": 7"), 7, "\"id\": " + std::to_string(id));
      if (id < count) text += ",\n";
    }
    return text + one.substr(end);
  }

  test::TemporaryFolder folder;
  std::filesystem::path file = folder.path() / "results.json";
  std::filesystem::path journal = folder.path() / "results.jsonl";
};

TEST_F(Results, Version1IsRead) {
  ASSERT_FALSE(write_atomically(file, fixture()));
  EXPECT_EQ(saved(), Solves{solve_numbered(7)});
}

TEST_F(Results, Version1IsMigratedByAnUpdateButNotByARead) {
  folder.write("results.json", many(200));
  const Solves before = saved();
  EXPECT_EQ(before.size(), 200U);
  EXPECT_EQ(test::contents_of(file), many(200));
  EXPECT_TRUE(ResultStore{file}.update({}).saved);
  EXPECT_EQ(test::contents_of(file), test::contents_of("tests/storage/fixtures/results-3.json"));
  EXPECT_EQ(saved(), before);
}

TEST_F(Results, Version2IsRead) {
  folder.write("results.json", test::contents_of("tests/storage/fixtures/results-2.json"));
  folder.write("results.jsonl", test::contents_of("tests/storage/fixtures/results-2.jsonl"));
  EXPECT_EQ(saved(), (Solves{solve_numbered(7), solve_numbered(9)}));
}

TEST_F(Results, Version2IsMigratedWithItsJournalUntouched) {
  const std::string lines = test::contents_of("tests/storage/fixtures/results-2.jsonl");
  folder.write("results.json", test::contents_of("tests/storage/fixtures/results-2.json"));
  folder.write("results.jsonl", lines);
  EXPECT_TRUE(ResultStore{file}.update({}).saved);
  EXPECT_EQ(test::contents_of(file), test::contents_of("tests/storage/fixtures/results-3.json"));
  EXPECT_EQ(test::contents_of(journal), lines);
  EXPECT_EQ(saved(), (Solves{solve_numbered(7), solve_numbered(9)}));
}

TEST_F(Results, Version3IsRead) {
  folder.write("results.json", test::contents_of("tests/storage/fixtures/results-3.json"));
  folder.write("results.jsonl", test::contents_of("tests/storage/fixtures/results-3.jsonl"));
  const play::Solve imported{.id = 8,
                             .time = 9876,
                             .penalty = play::Penalty::DidNotFinish,
                             .session = 40,
                             .comment = "a pop",
                             .place = 1,
                             .unread_scramble = "top layer left",
                             .splits = {2000}};
  EXPECT_EQ(saved(), (Solves{imported, solve_numbered(7)}));
}

TEST_F(Results, AJournalThatIsNearlyFullHasNoRoomForAnImport) {
  const ResultChanges changes{.added = {solve_numbered(1)}};
  EXPECT_TRUE(has_room_for(file, changes));
  resize_file(folder.write("results.jsonl", ""), kMaxDocumentBytes - 100'000);
  EXPECT_FALSE(has_room_for(file, changes));
}

TEST_F(Results, ANewerFileIsLeftAlone) {
  const std::string newer = R"({"format": "rubik-results", "version": 4, "data": 0})";
  folder.write("results.json", newer);
  EXPECT_FALSE(ResultStore{file}.update({.added = {solve_numbered(1)}}).saved);
  EXPECT_EQ(test::contents_of(file), newer);
  EXPECT_FALSE(exists(journal));
}

TEST_F(Results, ASolveAddsALineAndAWindowReadsOnlyWhatIsNew) {
  folder.write("results.json", many(200));
  ResultStore one{file};
  ResultStore two{file};
  one.update({});
  two.update({});
  const std::string before = test::contents_of(journal);
  EXPECT_TRUE(one.update({.added = {solve_numbered(201)}}).news.empty());
  EXPECT_TRUE(test::contents_of(journal).starts_with(before));
  EXPECT_LT(file_size(journal), before.size() + 300);
  EXPECT_EQ(two.read().news.added, Solves{solve_numbered(201)});
}

TEST_F(Results, OneBadRecordCostsOnlyItself) {
  for (const bool migrated : {false, true}) {
    for (const char* damage : {"\"+3\"", "\"+2", "[]"}) {
      std::filesystem::remove_all(folder.path());
      folder.write("results.json", many(200));
      if (migrated) ResultStore{file}.update({});
      const std::filesystem::path victim = migrated ? journal : file;
      std::string text = test::contents_of(victim);
      folder.write(victim, text.replace(text.find("\"+2\"", text.size() / 2), 4, damage));

      Solves solves;
      const LoadReport report = load_results(file, solves);
      EXPECT_EQ(report.found, Found::Damaged);
      EXPECT_NE(report.message.find("the other solves are safe"), std::string::npos);
      EXPECT_EQ(solves.size(), 199U) << report.message;
      EXPECT_EQ(saved(), solves);
      EXPECT_EQ(test::contents_of(victim.string() + ".damaged-1"), text);
    }
  }
}

TEST_F(Results, ASolveIsAddedAfterALineThatLacksItsEnd) {
  for (const std::size_t cut : {1, 10}) {
    std::filesystem::remove_all(folder.path());
    ResultStore{file}.update({.added = {solve_numbered(1), solve_numbered(2)}});
    resize_file(journal, file_size(journal) - cut);
    EXPECT_TRUE(ResultStore{file}.update({.added = {solve_numbered(3)}}).saved);
    EXPECT_EQ(saved().size(), cut == 1 ? 3U : 2U);
  }
}

TEST_F(Results, AJournalInUtf16IsConvertedByWritingAndNotByReading) {
  ResultStore{file}.update({.added = {solve_numbered(1)}});
  std::string utf16 = "\xff\xfe";
  for (const char character : test::contents_of(journal)) utf16 += {character, '\0'};
  ASSERT_FALSE(write_atomically(journal, utf16));

  ResultStore store{file};
  ResultStore other{file};
  EXPECT_EQ(store.read().news.added, Solves{solve_numbered(1)});
  EXPECT_EQ(other.read().news.added, Solves{solve_numbered(1)});
  EXPECT_TRUE(store.read().news.empty());
  EXPECT_EQ(test::contents_of(journal), utf16);

  EXPECT_TRUE(store.update({.added = {solve_numbered(2)}}).saved);
  EXPECT_TRUE(other.update({.added = {solve_numbered(3)}}).saved);
  EXPECT_EQ(test::contents_of(journal).find('\0'), std::string::npos);
  EXPECT_EQ(saved(), (Solves{solve_numbered(1), solve_numbered(2), solve_numbered(3)}));
}

TEST_F(Results, ALaterChangeCanBringASolveBackOrRemoveIt) {
  ResultChanges changes{.added = {solve_numbered(1)}, .removed_ids = {2}};
  merge_changes(changes, {.added = {solve_numbered(2)}, .removed_ids = {1}});
  Solves solves;
  changes.apply_to(solves);
  EXPECT_EQ(solves, Solves{solve_numbered(2)});
}

TEST_F(Results, TwoWindowsKeepEachOthersSolves) {
  const auto window = [&](std::uint64_t first_id) {
    Solves known;
    for (std::uint64_t id = first_id; id < first_id + 5; ++id) {
      EXPECT_TRUE(update_results(file, {.added = {solve_numbered(id)}}, known).saved);
    }
  };
  test::run_together("two windows", {[&] { window(0); }, [&] { window(~std::uint64_t{0} - 5); }});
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
