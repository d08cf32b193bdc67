#include <gtest/gtest.h>

#include <cstring>
#include <future>
#include <map>

#include "finding.h"

namespace rubik::solver::testing {
namespace {

constexpr const char* kThreeFaces = "R U2 F' R2 U F2 R' U' F R U' F2 R U2";
/// Deep enough that no test waits for the end.
constexpr const char* kSixFaces = "F L D' U' R' F2 U R2 U D' L F' R2 L R U L' R D2 R2 U2 B2";

Question three_faces() {
  Question question = question_of(kThreeFaces, "solved", "R U F");
  question.all = true;
  return question;
}

class CacheInMemory final : public FinderCache {
 public:
  bool has(std::uint64_t key, std::size_t bytes) override {
    return files.contains(key) && files[key].size() == bytes;
  }
  bool load(std::uint64_t key, std::span<std::byte> bytes, const TableJob& /*job*/) override {
    ++loads;
    std::memset(bytes.data(), 0xff, bytes.size());
    if (!is_damaged) std::ranges::copy(files[key], bytes.begin());
    return !is_damaged;
  }
  void save(std::uint64_t key, std::span<const std::byte> bytes) override {
    ++saves;
    files[key].assign(bytes.begin(), bytes.end());
  }

  std::map<std::uint64_t, std::vector<std::byte>> files;
  int loads = 0;
  int saves = 0;
  bool is_damaged = false;
};

TEST(Threads, TheFindersSolutionsAndTheirOrderDependNeitherOnThreadsNorOnMemory) {
  Question cross = question_of(kSixFaces, "cross");
  cross.extra = 3;
  for (const Question& question : {three_faces(), cross}) {
    const std::vector<std::string> texts = ask(question, {.threads = 1}).texts();
    ASSERT_FALSE(texts.empty());
    EXPECT_EQ(ask(question, {.threads = 3}).texts(), texts);
    EXPECT_EQ(ask(question, {.threads = 3, .memory = 200'000}).texts(), texts);
  }
}

TEST(Threads, SearchesOfOneFinderTakeTurns) {
  NoTables tables;
  Finder finder{tables};
  const Question cross = question_of(kSixFaces, "cross");
  auto other = std::async(std::launch::async, [&] { return ask(finder, three_faces()).texts(); });
  const std::vector<std::string> own = ask(finder, cross).texts();
  finder.release();
  EXPECT_EQ(own, ask(cross).texts());
  EXPECT_EQ(other.get(), ask(three_faces()).texts());
}

TEST(FinderLimits, FindsWithNoMemoryAtAll) {
  const Question question = question_of("R U F' D2", "cross");
  EXPECT_EQ(ask(question, {.memory = 0}).texts(), ask(question).texts());
}

TEST(FinderLimits, KeepsItsTablesWithinTheMemory) {
  NoTables tables;
  CacheInMemory cache;
  Finder finder{tables, &cache, 0};
  ask(finder, three_faces(), {.memory = 700'000, .more_to_come = 1000});
  std::size_t total = 0;
  for (const auto& [key, bytes] : cache.files) total += bytes.size();
  EXPECT_GT(total, 300'000U);
  EXPECT_LE(total, 700'000U);
}

TEST(FinderLimits, StoresOnlySlowTablesAndSurvivesDamagedOnes) {
  NoTables tables;
  CacheInMemory cache;
  const auto run = [&](double slow_seconds) {
    Finder finder{tables, &cache, slow_seconds};
    return ask(finder, three_faces()).texts();
  };
  const std::vector<std::string> texts = run(1e9);
  EXPECT_EQ(cache.saves, 0);
  EXPECT_EQ(run(0), texts);
  const int tables_made = std::exchange(cache.saves, 0);
  EXPECT_GT(tables_made, 0);
  EXPECT_EQ(run(0), texts);
  EXPECT_EQ(cache.loads, tables_made);
  EXPECT_EQ(cache.saves, 0);
  cache.is_damaged = true;
  EXPECT_EQ(run(0), texts);
  EXPECT_GE(cache.saves, tables_made);
}

TEST(FinderLimits, ProvesThatNoneIsThatShort) {
  for (const char* moves : {"R U F", ""}) {
    const Findings findings =
        ask(question_of(kThreeFaces, "solved", moves), {.max_length = 11}).findings;
    EXPECT_EQ(findings.outcome, FindOutcome::NoneThatShort);
    EXPECT_GE(findings.lower_bound, 12);
    EXPECT_EQ(findings.count, 0U);
  }
  Question cross = question_of("F R", "cross");
  cross.extra = 9;
  const Found found = ask(cross, {.max_length = 4});
  EXPECT_EQ(found.findings.outcome, FindOutcome::Done);
  EXPECT_EQ(found.solutions.back().length, 4);
}

TEST(FinderLimits, EndsWhenItIsCancelledOrTheTimeIsUpAndCanGoOnLater) {
  NoTables tables;
  Finder finder{tables};
  for (const char* goal : {"oll", "solved"}) {
    const Question deep = question_of(kSixFaces, goal);
    std::stop_source stop;
    int length = 0;
    const Findings cancelled = finder.find(
        deep, {.stop = stop.get_token(), .on_progress = [&](const FindProgress& progress) {
                 length = progress.length;
                 stop.request_stop();
               }});
    EXPECT_EQ(cancelled.outcome, FindOutcome::Cancelled);
    EXPECT_GE(cancelled.lower_bound, length);
    ASSERT_TRUE(cancelled.unproved);
    EXPECT_TRUE(
        shows(deep.cube.after(cancelled.unproved->moves), deep.goal.patterns[0].stickers()));
    EXPECT_EQ(finder.find(deep, {.seconds = 0.02}).outcome, FindOutcome::TimeUp);
  }
  const Question sune = question_of("R U2 R' U' R U' R'", "oll");
  EXPECT_EQ(ask(finder, sune).findings.lower_bound, 7);
}

TEST(FinderLimits, StopsAmidEndlessSolutions) {
  NoTables tables;
  Finder finder{tables};
  Question question = question_of("F", "eo");
  question.extra = 50;
  int count = 0;
  const Findings findings =
      finder.find(question, {.on_solution = [&](const Solution&) { return ++count < 300; }});
  EXPECT_EQ(findings.outcome, FindOutcome::Done);
  EXPECT_EQ(findings.count, 300U);
}

TEST(FinderLimits, RefusesARotationAsAMove) {
  EXPECT_THROW(ask(question_of("R", "solved", "R y")), std::invalid_argument);
}

}  // namespace
}  // namespace rubik::solver::testing
