#include <gtest/gtest.h>

#include <atomic>
#include <cstring>
#include <fstream>

#include "platform/memory.h"
#include "rubik/storage/solvers.h"
#include "storage/tables/table_file.h"
#include "storage/threads.h"
#include "support/temporary_folder.h"

namespace rubik::storage {
namespace {

namespace fs = std::filesystem;
using solver::Effort;

/// The quickest to build.
constexpr solver::TableId kId = solver::TableId::SmallQuarterTurn;

/// The cache does not look at what a table means, so this serves wherever none need be built.
solver::Table marked_table() {
  solver::Table table{kId};
  table.bytes().front() = std::byte{1};
  table.bytes().back() = std::byte{2};
  return table;
}

bool are_equal(const solver::Table& a, const solver::Table& b) {
  return a.id() == b.id() && std::memcmp(a.bytes().data(), b.bytes().data(), a.bytes().size()) == 0;
}

void flip_bit(const fs::path& path, std::uintmax_t offset) {
  std::fstream file{path, std::ios::binary | std::ios::in | std::ios::out};
  const int byte = file.seekg(static_cast<std::streamoff>(offset)).get();
  file.seekp(static_cast<std::streamoff>(offset)).put(static_cast<char>(byte ^ 1));
}

class TableCache : public ::testing::Test {
 protected:
  Solvers::Notes noting() {
    return [this](const std::string& note) { notes.push_back(note); };
  }
  std::ptrdiff_t file_count() const { return std::distance(fs::directory_iterator{folder}, {}); }

  test::TemporaryFolder home;
  fs::path folder = home.path() / "tables";
  fs::path file = table_path(folder, kId);
  std::vector<std::string> notes;
};

TEST_F(TableCache, GoesNoFurtherThanTheEffortAskedFor) {
  Solvers solvers{folder, noting()};
  EXPECT_EQ(solvers.status(kId).state, TableState::Missing);
  EXPECT_EQ(solvers.table(kId, Effort::Load, {}), nullptr);
  EXPECT_FALSE(fs::exists(folder));

  ASSERT_FALSE(write_table_file(folder, marked_table()));
  EXPECT_EQ(solvers.status(kId).state, TableState::OnDisk);
  EXPECT_EQ(solvers.table(kId, Effort::InMemory, {}), nullptr);
  const auto loaded = solvers.table(kId, Effort::Build, {});
  EXPECT_TRUE(are_equal(*loaded, marked_table()));
  EXPECT_EQ(solvers.table(kId, Effort::InMemory, {}), loaded);

  solvers.release(kId);
  EXPECT_EQ(solvers.status(kId).state, TableState::OnDisk);
  EXPECT_EQ(notes, std::vector<std::string>{});
}

TEST_F(TableCache, RefusesAFileWithAnyPartChangedOrMissing) {
  ASSERT_FALSE(write_table_file(folder, marked_table()));
  const std::uintmax_t size = fs::file_size(file);
  // In the magic word, the table's number, its version, its size, the checksum and the contents.
  for (const std::uintmax_t offset :
       std::array<std::uintmax_t, 8>{0, 8, 12, 16, 24, 32, size / 2, size - 1}) {
    flip_bit(file, offset);
    EXPECT_FALSE(read_table_file(folder, kId, {})) << offset;
    flip_bit(file, offset);
  }
  EXPECT_TRUE(read_table_file(folder, kId, {}));
  for (const std::uintmax_t length : std::array<std::uintmax_t, 4>{size - 1, size / 2, 20, 0}) {
    fs::resize_file(file, length);
    EXPECT_FALSE(read_table_file(folder, kId, {})) << length;
    EXPECT_EQ(Solvers{folder}.status(kId).state, TableState::Missing);
  }
}

TEST_F(TableCache, BuildsADamagedTableAgainAndSaysSoOnce) {
  ASSERT_FALSE(write_table_file(folder, marked_table()));
  flip_bit(file, 1000);
  Solvers solvers{folder, noting()};
  EXPECT_EQ(solvers.table(kId, Effort::Load, {}), nullptr);
  EXPECT_EQ(solvers.status(kId).state, TableState::Missing);

  // Two searches ask at once, and share one build.
  std::shared_ptr<const solver::Table> built;
  std::shared_ptr<const solver::Table> other;
  test::run_together("two searches to get the table",
                     {[&] { built = solvers.table(kId, Effort::Build, {}); },
                      [&] { other = solvers.table(kId, Effort::Build, {}); }});
  ASSERT_NE(built, nullptr);
  EXPECT_EQ(other, built);
  EXPECT_TRUE(are_equal(read_table_file(folder, kId, {}).value(), *built));
  ASSERT_EQ(notes.size(), 1U);
  EXPECT_NE(notes[0].find(file.string() + " is damaged"), std::string::npos) << notes[0];
}

// Permissions do not bind the superuser, but nobody can make a folder inside a file.
TEST_F(TableCache, ServesFromMemoryWhereItCannotWrite) {
  Solvers solvers{home.write("file", "") / "tables", noting()};
  EXPECT_NE(solvers.table(kId, Effort::Build, {}), nullptr);
  EXPECT_EQ(solvers.status(kId).state, TableState::InMemory);
  ASSERT_EQ(notes.size(), 1U);
  EXPECT_TRUE(notes[0].starts_with("cannot write")) << notes[0];
  EXPECT_TRUE(solvers.build(kId).value_or("").starts_with("cannot write"));
}

TEST_F(TableCache, ReadsAReadOnlyFile) {
  ASSERT_FALSE(write_table_file(folder, marked_table()));
  fs::permissions(file, fs::perms::owner_read);
  EXPECT_EQ(Solvers{folder}.build(kId), std::nullopt);
  EXPECT_TRUE(are_equal(*Solvers{folder}.table(kId, Effort::Load, {}), marked_table()));
}

TEST_F(TableCache, AStoppedBuildLeavesNothing) {
  Solvers solvers{folder, noting()};
  std::stop_source stop;
  const auto on_progress = [&](double /*share*/) {
    EXPECT_EQ(solvers.status(kId).state, TableState::Building);
    stop.request_stop();
  };
  EXPECT_EQ(solvers.build(kId, {.stop = stop.get_token(), .on_progress = on_progress}),
            std::nullopt);
  EXPECT_EQ(solvers.status(kId).state, TableState::Missing);
  EXPECT_FALSE(fs::exists(folder));
  EXPECT_EQ(notes, std::vector<std::string>{});
}

TEST_F(TableCache, AReaderNeverSeesWhatOthersHaveHalfWritten) {
  const solver::Table table = marked_table();
  ASSERT_FALSE(write_table_file(folder, table));
  std::atomic<int> writers = 2;
  const auto write = [&] {
    EXPECT_FALSE(write_table_file(folder, table));
    --writers;
  };
  const auto read = [&] {
    do {
      ASSERT_TRUE(read_table_file(folder, kId, {}));
    } while (writers > 0);
  };
  test::run_together("two writers and a reader", {write, write, read});
  EXPECT_EQ(file_count(), 1);
}

TEST_F(TableCache, ThreadsThatWaitShareOneLoadOrCanBeStopped) {
  ASSERT_FALSE(write_table_file(folder, marked_table()));
  Solvers solvers{folder, noting()};
  std::atomic<bool> is_loading = false;
  std::atomic<bool> one_waits = false;
  std::atomic<bool> one_gave_up = false;
  std::shared_ptr<const solver::Table> loaded;
  std::shared_ptr<const solver::Table> shared;
  const auto load = [&] {
    const auto hold = [&](double /*share*/) {
      is_loading = true;
      test::wait_until("the others to ask", [&] { return one_waits && one_gave_up; });
    };
    loaded = solvers.table(kId, Effort::Load, {.on_progress = hold});
  };
  const auto ask_during_load = [&](const solver::TableJob& job) {
    test::wait_until("the load to begin", [&] { return is_loading.load(); });
    return solvers.table(kId, Effort::Load, job);
  };
  const auto wait = [&] {
    shared = ask_during_load({.on_progress = [&](double) { one_waits = true; }});
  };
  const auto give_up = [&] {
    std::stop_source stop;
    EXPECT_EQ(ask_during_load(
                  {.stop = stop.get_token(), .on_progress = [&](double) { stop.request_stop(); }}),
              nullptr);
    EXPECT_EQ(solvers.status(kId).state, TableState::Loading);
    one_gave_up = true;
  };
  test::run_together("a load and two threads that wait for it", {load, wait, give_up});
  ASSERT_NE(loaded, nullptr);
  EXPECT_EQ(shared, loaded);
}

TEST_F(TableCache, ThreadsMayLoadReleaseAndAskForTheStatusAtOnce) {
  ASSERT_FALSE(write_table_file(folder, marked_table()));
  Solvers solvers{folder, noting()};
  std::atomic<int> users = 3;
  const auto use = [&] {
    for (int round = 0; round < 4; ++round) {
      // It is null if another thread has just released it.
      const auto table = solvers.table(kId, Effort::Load, {});
      solvers.release(kId);
      EXPECT_TRUE(!table || table->bytes().back() == std::byte{2});
    }
    --users;
  };
  const auto ask = [&] {
    test::wait_until("the table's users to end", [&] {
      EXPECT_TRUE(solvers.status(kId).is_built());
      return users == 0;
    });
  };
  test::run_together("three users of the table", {use, use, use, ask});
  EXPECT_EQ(notes, std::vector<std::string>{});
}

TEST_F(TableCache, ClearRemovesTablesAndDraftsButNothingElse) {
  ASSERT_FALSE(write_table_file(folder, marked_table()));
  home.write("tables/htm-default-v0.table", "of an old release");
  home.write("tables/.rubik-draft-1", "of a program that was killed");
  const fs::path other = home.write("tables/notes.txt", "the user's");
  Solvers solvers{folder};
  const auto in_use = solvers.table(kId, Effort::Load, {});
  EXPECT_EQ(solvers.clear(), std::nullopt);
  EXPECT_EQ(solvers.status(kId).state, TableState::Missing);
  EXPECT_EQ(file_count(), 1);
  EXPECT_TRUE(fs::exists(other));
  EXPECT_TRUE(are_equal(*in_use, marked_table()));
}

TEST_F(TableCache, FreeMemoryIsTheLesserOfTheMachinesAndTheContainers) {
  EXPECT_EQ(platform::free_memory(home.path()), std::nullopt);
  home.write("proc/meminfo", "MemTotal: 9000 kB\nMemFree: 10 kB\nMemAvailable: 4000 kB\n");
  home.write("sys/fs/cgroup/memory.max", "max\n");
  home.write("sys/fs/cgroup/memory.stat", "anon 300000\nfile 600000\n");
  EXPECT_EQ(platform::free_memory(home.path()), 4000U * 1024);
  home.write("sys/fs/cgroup/memory.max", "1000000\n");
  EXPECT_EQ(platform::free_memory(home.path()), 700'000U);
}

TEST_F(TableCache, FreeMemoryIsTheLeastInTheProcessesCgroupAndEveryOneAboveIt) {
  home.write("proc/meminfo", "MemAvailable: 4000 kB\n");
  home.write("proc/self/cgroup", "0::/user.slice/app.slice/a:b.scope\n");
  home.write("sys/fs/cgroup/system.slice/memory.max", "1\n");
  const std::string user = "sys/fs/cgroup/user.slice/";
  const std::string own = user + "app.slice/a:b.scope/";
  home.write(own + "memory.max", "max\n");
  home.write(own + "memory.high", "max\n");
  home.write(own + "memory.stat", "anon 1000\nfile 600000\nshmem 200\nanon_thp 7\n");
  EXPECT_EQ(platform::free_memory(home.path()), 4000U * 1024);
  home.write(own + "memory.max", "900000\n");
  EXPECT_EQ(platform::free_memory(home.path()), 898'800U);
  home.write(own + "memory.high", "800000\n");
  EXPECT_EQ(platform::free_memory(home.path()), 798'800U);

  // A higher limit further up, of which other processes have left less.
  home.write(user + "memory.max", "2000000\n");
  home.write(user + "memory.stat", "anon 1500000\n");
  EXPECT_EQ(platform::free_memory(home.path()), 500'000U);
  home.write(user + "memory.high", "1000000\n");
  EXPECT_EQ(platform::free_memory(home.path()), 0U);
  fs::remove(home.path() / "proc/meminfo");
  EXPECT_EQ(platform::free_memory(home.path()), 0U);
}

TEST_F(TableCache, FreeMemoryKeepsToTheLimitsOfTheFirstVersionOfCgroups) {
  home.write("proc/meminfo", "MemAvailable: 4000 kB\n");
  home.write("proc/self/cgroup", "5:cpu:/other\n4:blkio,memory:/jobs/7\n0::/\n");
  const std::string top = "sys/fs/cgroup/memory/";
  home.write(top + "other/memory.limit_in_bytes", "1\n");
  home.write(top + "jobs/7/memory.limit_in_bytes", "9223372036854771712\n");
  EXPECT_EQ(platform::free_memory(home.path()), 4000U * 1024);
  home.write(top + "jobs/memory.limit_in_bytes", "900000\n");
  home.write(top + "jobs/memory.stat", "rss 5\nshmem 5\ntotal_rss 1000\ntotal_shmem 200\n");
  EXPECT_EQ(platform::free_memory(home.path()), 898'800U);
  home.write(top + "jobs/7/memory.stat", "hierarchical_memory_limit 50000\ntotal_rss 1000\n");
  EXPECT_EQ(platform::free_memory(home.path()), 49'000U);
}

TEST_F(TableCache, FreeMemoryFindsTheCgroupsWhereverTheyAreMounted) {
  home.write("proc/meminfo", "MemAvailable: 4000 kB\n");
  home.write("proc/self/cgroup", "4:memory:/docker/abc/job\n0::/unit\n");
  // As in a container, which is shown its own group alone.
  home.write("proc/self/mountinfo",
             "20 1 8:1 / / rw - ext4 /dev/sda1 rw\n"
             "30 20 0:26 / /cpu rw - cgroup cgroup rw,cpu\n"
             "31 20 0:27 /docker/abc /my\\040groups rw shared:9 - cgroup cgroup rw,memory\n"
             "32 20 0:27 /docker/ab /neighbour rw - cgroup cgroup rw,memory\n"
             "33 20 0:28 / /unified rw - cgroup2 none rw\n");
  home.write("cpu/memory.limit_in_bytes", "1\n");
  home.write("neighbour/memory.limit_in_bytes", "1\n");
  home.write("my groups/memory.limit_in_bytes", "900000\n");
  EXPECT_EQ(platform::free_memory(home.path()), 900'000U);
  home.write("my groups/job/memory.limit_in_bytes", "800000\n");
  EXPECT_EQ(platform::free_memory(home.path()), 800'000U);
  home.write("unified/unit/memory.max", "700000\n");
  EXPECT_EQ(platform::free_memory(home.path()), 700'000U);
}

}  // namespace
}  // namespace rubik::storage
