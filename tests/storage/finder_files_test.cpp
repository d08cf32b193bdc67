#include "storage/tables/finder_files.h"

#include <gtest/gtest.h>

#include "support/temporary_folder.h"

namespace rubik::storage {
namespace {

std::vector<std::byte> filled_with(int value) { return {1000, static_cast<std::byte>(value)}; }

TEST(FinderFiles, GiveBackWhatWasSavedUnlessItIsDamaged) {
  const test::TemporaryFolder folder;
  std::vector<std::string> notes;
  FinderFiles files{folder.path() / "new", [&](const std::string& note) { notes.push_back(note); }};
  EXPECT_FALSE(files.has(7, 1000));
  files.save(7, filled_with(1));
  EXPECT_FALSE(files.has(7, 992));
  ASSERT_TRUE(files.has(7, 1000));
  std::vector<std::byte> bytes = filled_with(0);
  EXPECT_TRUE(files.load(7, bytes, {}));
  EXPECT_EQ(bytes, filled_with(1));

  const std::filesystem::path file = "new/finder-0000000000000007.table";
  std::string contents = test::contents_of(folder.path() / file);
  contents.back() = 2;
  folder.write(file, contents);
  EXPECT_FALSE(files.load(7, bytes, {}));
  EXPECT_FALSE(files.has(7, 1000));
  EXPECT_EQ(notes.size(), 1U);
}

TEST(FinderFiles, ThatHaveGoneLongestUnusedMakeRoom) {
  const test::TemporaryFolder folder;
  const std::filesystem::path other = folder.write("htm-small-v1.table", std::string(5000, 'x'));
  FinderFiles files{folder.path(), {}, 2500};
  files.save(1, filled_with(1));
  files.save(2, filled_with(2));
  // Well before any tick of the file system's clock.
  for (const auto& entry : std::filesystem::directory_iterator{folder.path()}) {
    std::filesystem::last_write_time(entry, entry.last_write_time() - std::chrono::hours{1});
  }
  std::vector<std::byte> bytes = filled_with(0);
  ASSERT_TRUE(files.load(1, bytes, {}));
  files.save(3, filled_with(3));
  EXPECT_TRUE(files.has(1, 1000));
  EXPECT_FALSE(files.has(2, 1000));
  EXPECT_TRUE(files.has(3, 1000));
  EXPECT_TRUE(std::filesystem::exists(other));

  EXPECT_FALSE(Solvers{folder.path()}.clear());
  EXPECT_EQ(files.bytes(), 0U);
}

TEST(FinderFiles, ThatCannotBeWrittenAreMentionedOnce) {
  const test::TemporaryFolder folder;
  int notes = 0;
  FinderFiles files{folder.write("file", "") / "tables", [&](const std::string&) { ++notes; }};
  files.save(1, filled_with(1));
  files.save(2, filled_with(2));
  EXPECT_EQ(notes, 1);
}

}  // namespace
}  // namespace rubik::storage
