#include "session/saving/play_store.h"

#include <gtest/gtest.h>
#include <sys/stat.h>

#include "session/saving/saved_play.h"
#include "support/random_moves.h"
#include "support/random_text.h"
#include "support/started.h"
#include "support/temporary_folder.h"

namespace rubik::app {
namespace {

class KeptPlay : public ::testing::Test {
 protected:
  /// Enough for changes to go to the journal.
  static void play_long(test::Started& program) {
    Random random{1};
    program.workspace.session.turn(testing::random_moves(random, 20'000), kByCommand);
    ASSERT_TRUE(program.autosave.flush());
  }
  static storage::Json history_of(const test::Player& player) {
    return history_to_json(player.workspace.session.history());
  }
  bool has_damaged_files() const {
    return std::ranges::any_of(std::filesystem::directory_iterator{folder.path()},
                               [](const auto& entry) {
                                 return entry.path().string().find("damaged") != std::string::npos;
                               });
  }

  test::TemporaryFolder folder;
  std::filesystem::path document = folder.path() / "play.json";
  std::filesystem::path journal = folder.path() / "play.jsonl";
};

TEST_F(KeptPlay, ATurnOrACameraMoveAddsALineAndRewritesNothing) {
  test::Started program{folder.path()};
  program.write_draft(std::string(100'000, 'w'));
  play_long(program);
  const std::string before = test::contents_of(document);
  program.type("g");
  program.autosave.flush();
  program.workspace.view.orbit(1, 0);
  program.autosave.flush();
  EXPECT_TRUE(test::contents_of(document) == before);
  EXPECT_EQ(std::ranges::count(test::contents_of(journal), '\n'), 2);
  EXPECT_LT(file_size(journal), 500U);
}

TEST_F(KeptPlay, AnyRunOfChangesComesBack) {
  Random random{5};
  storage::Json history;
  std::string draft;
  float yaw = 0;
  for (int run = 0; run < 8; ++run) {
    test::Started program{folder.path()};
    Session& session = program.workspace.session;
    if (run == 0) {
      play_long(program);
    } else {
      ASSERT_TRUE(history_of(program) == history) << run;
      ASSERT_EQ(program.features.macro.draft.text(), draft);
      ASSERT_FLOAT_EQ(program.workspace.view.camera().yaw, yaw);
    }
    for (int change = 0; change < 30; ++change) {
      const std::size_t size = session.history().size();
      switch (random.below(6)) {
        case 0: session.seek(size - random.below(9), kByHand); break;
        case 1: session.jump(session.cube(), {"entered"}, kByCommand, kWesternScheme); break;
        case 2:
          session.jump(Cube{}, {"explore", 1}, kByCommand);
          program.autosave.flush();
          session.extend_jump(testing::random_move(random), kByExplorer);
          break;
        case 3: program.write_draft(testing::random_text(random, 2000)); break;
        case 4: program.workspace.view.orbit(0.01F, 0); break;
        default: session.turn(testing::random_moves(random, 3), kByHand);
      }
      if (random.below(2) == 0) program.autosave.flush();
    }
    ASSERT_TRUE(program.autosave.flush());
    ASSERT_LT(FileStamp::of(journal).size, file_size(document) + 20'000);
    history = history_of(program);
    draft = program.features.macro.draft.text();
    yaw = program.workspace.view.camera().yaw;
  }
  EXPECT_FALSE(has_damaged_files());
}

TEST_F(KeptPlay, AnyUnicodeComesBackFromEverySavedText) {
  Random random{8};
  for (int round = 0; round < 20; ++round) {
    const test::TemporaryFolder own;
    const auto text = [&] { return "a" + testing::random_text(random, 40); };
    std::string line = text();
    std::erase(line, '\n');
    std::string name = text();
    std::erase(name, '\0');
    std::vector<storage::Json> saved;
    const auto everything = [](const test::Started& program) {
      std::vector<storage::Json> parts{history_of(program),
                                       settings_to_json(program.workspace.settings)};
      for (const Activity* each : program.controller.activities()) each->save(parts.emplace_back());
      return parts;
    };
    {
      test::Started first{own.path()};
      if (round % 10 == 0) play_long(first);
      first.features.macro.draft.begin(own.path() / name, text());
      first.features.macro.draft.set_text(text());
      first.workspace.session.jump(Cube{}, {text()}, kByCommand);
      first.workspace.settings.rebound_keys["undo"] = text();
      first.lab.run("X := R U # \u2028\u0085");
      first.lab.run(line);
      first.settle();
      ASSERT_TRUE(first.autosave.flush());
      saved = everything(first);
    }
    const test::Started second{own.path()};
    ASSERT_FALSE(second.was_told("damaged"));
    ASSERT_TRUE(everything(second) == saved) << round;
  }
}

TEST_F(KeptPlay, Version1WithALineSeparatorOpensAndMigrates) {
  std::string old = test::contents_of("tests/session/fixtures/play-1.json");
  old.replace(old.find("# not saved"), 11, "# not\u2028saved\u0085");
  folder.write("play.json", old);
  for (int run = 0; run < 2; ++run) {
    test::Started program{folder.path()};
    EXPECT_TRUE(program.is_at("R U x M'"));
    EXPECT_EQ(program.workspace.session.history().size(), 7U);
    EXPECT_EQ(program.features.macro.draft.text(), "# not\u2028saved\u0085\nwo");
    EXPECT_TRUE(program.autosave.flush());
    EXPECT_NE(test::contents_of(document).find("\"version\": 2"), std::string::npos);
  }
  EXPECT_FALSE(has_damaged_files());
}

TEST_F(KeptPlay, Version2OpensWithItsJournal) {
  folder.write("play.json", test::contents_of("tests/session/fixtures/play-2.json"));
  folder.write("play.jsonl", test::contents_of("tests/session/fixtures/play-2.jsonl"));
  test::Started program{folder.path()};
  EXPECT_TRUE(program.is_at("F2 D"));
  EXPECT_EQ(program.workspace.session.scheme(), kWesternScheme);
  EXPECT_EQ(program.workspace.session.history().size(), 5U);
  EXPECT_EQ(program.features.macro.draft.text(), "wo # first");
  program.features.macro.draft.close();
  EXPECT_EQ(program.features.macro.draft.text(), "gb # second");
}

TEST_F(KeptPlay, AFileThatWasSetAsideCanBeOpenedForItsWork) {
  {
    test::Started first{folder.path()};
    first.type("gw");
    first.write_draft("wo # mine");
    first.lab.run("X := R; Y := U");
    first.settle();
    first.autosave.flush();
  }
  std::filesystem::rename(document, folder.path() / "play.json.damaged-1");
  test::Started second{folder.path()};
  second.lab.run("X := R U");
  second.controller.open(folder.path() / "play.json.damaged-1");
  second.settle();
  EXPECT_TRUE(second.is_at("R U"));
  EXPECT_EQ(second.features.macro.draft.text(), "wo # mine");
  second.lab.run("order(X) + order(Y)");
  second.settle();
  EXPECT_EQ(second.lab.console().transcript().back().printed(), "109");
}

TEST_F(KeptPlay, ALineCutShortCostsOnlyItself) {
  storage::Json history;
  {
    test::Started first{folder.path()};
    play_long(first);
    first.type("g");
    first.autosave.flush();
    history = history_of(first);
    first.type("w");
    first.autosave.flush();
  }
  resize_file(journal, file_size(journal) - 20);
  {
    test::Started second{folder.path()};
    EXPECT_TRUE(second.was_told("play.jsonl is damaged at line 2"));
    EXPECT_TRUE(history_of(second) == history);
    second.type("b");
    second.autosave.flush();
    history = history_of(second);
  }
  const test::Started third{folder.path()};
  EXPECT_FALSE(third.was_told("damaged"));
  EXPECT_TRUE(history_of(third) == history);
}

// As after a crash between writing the document and removing the journal.
TEST_F(KeptPlay, AJournalOfAnEarlierDocumentIsPassedOver) {
  {
    test::Started first{folder.path()};
    first.type("g");
    first.autosave.flush();
    const std::uintmax_t with_one_turn = file_size(document);
    play_long(first);
    first.type("g");
    first.autosave.flush();
    const std::string stale = test::contents_of(journal);
    first.workspace.session.jump(Cube{}, {"reset"}, kByHand);
    first.workspace.session.clear_history();
    first.autosave.flush();
    EXPECT_LE(file_size(document), with_one_turn);
    EXPECT_FALSE(exists(journal));
    folder.write("play.jsonl", stale);
  }
  const test::Started second{folder.path()};
  EXPECT_EQ(second.workspace.session.history().size(), 0U);
  EXPECT_FALSE(has_damaged_files());
}

TEST_F(KeptPlay, FilesRemovedDuringARunAreWrittenAgain) {
  for (const std::filesystem::path& victim : {document, journal}) {
    storage::Json history;
    {
      test::Started first{folder.path()};
      play_long(first);
      first.type("g");
      first.autosave.flush();
      std::filesystem::remove(victim);
      first.type("w");
      EXPECT_TRUE(first.autosave.flush());
      history = history_of(first);
    }
    EXPECT_TRUE(history_of(test::Started{folder.path()}) == history);
  }
}

TEST_F(KeptPlay, AFileThatCouldNotBeReadAtTheStartIsNeverOverwritten) {
  const std::string precious = test::contents_of("tests/session/fixtures/play-1.json");
  // Permissions would not stop root. The file is out of reach, and then the whole folder.
  ASSERT_EQ(mkfifo(document.c_str(), 0600), 0);
  const std::filesystem::path obstacle = folder.write("obstacle", "");
  for (const auto& [blocked, place] : {std::pair{document, folder.path()}, {obstacle, obstacle}}) {
    test::Started program{place};
    EXPECT_TRUE(program.was_told("cannot read"));
    std::filesystem::remove(blocked);
    folder.write(place / "play.json", precious);
    program.type("g");
    EXPECT_TRUE(program.autosave.flush());
    EXPECT_EQ(test::contents_of(place / "play.json"), precious);

    test::Player other;
    other.controller.open(place / "play-2.json");
    other.settle();
    EXPECT_TRUE(other.is_at("R"));
  }
}

TEST_F(KeptPlay, OneWindowShowsTheDraftsOfAllThatHaveClosedOnce) {
  {
    std::array<std::optional<test::Started>, 3> windows;
    for (std::size_t number = 0; number < windows.size(); ++number) {
      windows[number].emplace(folder.path());
      EXPECT_FALSE(windows[number]->features.macro.draft.is_open());
      windows[number]->write_draft("# " + std::to_string(number));
      windows[number]->type("g");
      windows[number]->autosave.flush();
    }
  }
  EXPECT_EQ(test::Started{folder.path()}.features.macro.draft.drafts_waiting(),
            2U);  // and is killed
  for (const char* text : {"# 0", "# 1", "# 2", ""}) {
    test::Started alone{folder.path()};
    EXPECT_EQ(alone.features.macro.draft.text(), text);
    alone.features.macro.draft.close();
    alone.autosave.flush();
  }
  const test::Started one{folder.path()};
  EXPECT_TRUE(test::Started{folder.path()}.is_at("R"));
}

}  // namespace
}  // namespace rubik::app
