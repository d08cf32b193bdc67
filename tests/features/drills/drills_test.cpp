#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "features/drills/logic/case_scramble.h"
#include "support/player.h"

namespace rubik::app {
namespace {

using tutor::cfop::Case;
using tutor::cfop::CaseSet;

const Case& case_named(std::string_view id) { return *tutor::cfop::case_with_id(id); }

struct Driller : test::Player {
  explicit Driller(const std::filesystem::path& folder = {}) : Player(folder) {
    features.drills.show();
    settle();
  }

  Moves answer() const {
    return recognise(cube(), drill.dealt().set, features.cfop_algorithms).value().moves();
  }
  const CaseRecord& record(std::string_view id) const {
    return record_of(notebook.notes().records_on(drill.cube), case_named(id));
  }
  void key_down(const std::string& key, std::int64_t stamp) {
    controller.key_edge({KeyEdge::Kind::Down, key[0], stamp, key});
    if (!controller.holds_keyboard()) press(key);
  }
  void key_up(const std::string& key, std::int64_t stamp) {
    controller.key_edge({KeyEdge::Kind::Up, key[0], stamp, key});
  }

  Drill& drill = features.drills.drill;
  Notebook& notebook = features.drills.notebook;
  CaseViewer& viewer = features.drills.viewer;
};

TEST(CaseDrill, OnScreenRecognitionEndsAtTheFirstTurnThatIsNoRotation) {
  Driller user;
  user.drill.start({&case_named("pll-t")});
  user.pass(1);
  user.press("Left");
  user.pass(0.5);
  const Moves moves = user.answer();
  user.turn_by_hand(moves, 0.25);
  ASSERT_EQ(user.record("pll-t").tries.size(), 1U);
  EXPECT_EQ(user.record("pll-t").tries[0],
            (CaseTry{1'700'000'000, 1500, 250 * (std::ssize(moves) - 1)}));
  EXPECT_TRUE(user.features.practice.practice.timer() == std::nullopt);
  EXPECT_FALSE(user.features.learn.teacher.is_teaching());

  user.press("Backspace");
  EXPECT_EQ(user.record("pll-t").misses(), 1U);
  user.drill.discard_latest();
  EXPECT_TRUE(user.record("pll-t").tries.empty());
}

TEST(CaseDrill, EveryCaseEndsWithItsAlgorithmAndNoSooner) {
  Driller user;
  user.drill.on_any_colour = true;
  for (const CaseSet set : tutor::cfop::kCaseSets) {
    for (const Case* which : cases_of(set)) {
      user.drill.start({which});
      Moves moves = user.answer();
      // A last turn of the top does not matter before the last step.
      while (is_rotation(moves.back()) ||
             (which->set != CaseSet::Pll && moves.back().layer == Layer::U))
        moves.pop_back();
      for (const Move move : moves) {
        EXPECT_TRUE(user.drill.is_live()) << which->id;
        user.controller.turn(move);
      }
      EXPECT_EQ(user.drill.outcomes().size(), 1U) << which->id;
    }
  }
}

TEST(CaseDrill, AskingForTheAnswerIsOneMissAndIsHelp) {
  Driller user;
  user.drill.start({&case_named("pll-aa")});
  const Cube dealt = user.cube();
  user.controller.turn(turn(Face::F));
  user.press("Space");
  EXPECT_FALSE(user.controller.is_helping());
  user.press("F7");
  EXPECT_EQ(user.cube(), dealt);
  EXPECT_TRUE(user.controller.is_helping());
  for (std::size_t turns = user.drill.answer()->size(); turns > 0; --turns) user.press("F7");
  EXPECT_TRUE(user.cube().is_solved());
  EXPECT_EQ(user.record("pll-aa").tries.size(), 1U);
  EXPECT_FALSE(user.record("pll-aa").times());
}

TEST(CaseDrill, ATryThatIsInterruptedOrNotByHandCountsForNothing) {
  const std::vector<std::function<void(Driller&)>> ways{
      [](Driller& user) { user.press("R", {.control = true}); },
      [](Driller& user) { user.press("F1"); }, [](Driller& user) { user.features.play.show(); },
      [](Driller& user) { user.features.learn.set_page(nullptr); },
      [](Driller& user) { user.session.turn(user.answer(), kByCommand); }};
  for (const auto& way : ways) {
    Driller user;
    user.drill.start({&case_named("oll-27")});
    way(user);
    user.settle();
    EXPECT_FALSE(user.drill.is_live());
    EXPECT_TRUE(user.record("oll-27").tries.empty());
  }
}

TEST(CaseDrill, ARealCubeIsTimedFromTheKeysStampsByAHoldOrByTaps) {
  Driller user;
  user.drill.cube = DrillCube::Real;
  user.drill.start({&case_named("pll-h"), &case_named("f2l-1"), &case_named("oll-27")});
  const auto ready = [&] {
    user.settle();
    const Case& dealt = user.drill.dealt();
    EXPECT_EQ(recognise(Cube{}.after(user.drill.scramble()), dealt.set).value().which, &dealt);
    return dealt.id;
  };
  const std::string_view held = ready();
  user.key_down("Space", 1000);
  user.controller.press({.key = "Space", .is_repeat = true});
  user.key_up("Space", 1730);
  user.key_down("F8", 3000);
  user.key_up("F8", 3100);
  EXPECT_EQ(user.record(held).tries.at(0), (CaseTry{1'700'000'000, 730, 1270}));

  const std::string_view tapped = ready();
  for (const std::int64_t stamp : {5000, 5900, 8000}) {
    user.key_down("Space", stamp);
    user.key_up("Space", stamp + 80);
  }
  user.key_down("Backspace", 9000);
  EXPECT_EQ(user.record(tapped).tries.at(0), (CaseTry{1'700'000'000, 900, 2100, true}));

  const std::string_view given_up = ready();
  user.key_down("Space", 10'000);
  user.key_up("Space", 11'000);
  user.key_down("Backspace", 12'000);
  EXPECT_TRUE(user.record(given_up).tries.back().missed);
  user.type("w");
  EXPECT_TRUE(user.session.is_new());
  EXPECT_TRUE(user.notebook.notes().records_on(DrillCube::OnScreen).empty());

  // These have short solutions, which would give them away.
  Random random{5};
  for (const std::string_view id : {"f2l-4", "oll-45", "pll-h", "pll-ua"}) {
    const Permutation position = position_of(case_named(id), Face::D).held();
    const Moves scramble = disguised_scramble(position, random, user.workspace.solvers);
    EXPECT_EQ(Cube{}.after(scramble).held(), position);
    EXPECT_TRUE(scramble.size() >= 16 && scramble.size() <= 22) << to_string(scramble);
  }
}

TEST(CaseDealer, SlowAndMissedCasesComeBackSoonerAndNoneIsLeftOut) {
  const CaseList cases = cases_in(CaseGroup::Pll, {});
  Dealer dealer{cases};
  Random random{3};
  CaseRecords records;
  std::map<std::string_view, std::vector<int>> deals;
  constexpr int kMissedVisit = 5;
  for (int deal = 0; deal < 1000; ++deal) {
    const std::string_view id = dealer.deal(records, random).id;
    EXPECT_TRUE(deals[id].empty() || deals[id].back() < deal - 1);
    records[id].add(
        {0, 500, id == "pll-v" ? 3500 : 1500, id == "pll-f" && deals[id].size() == kMissedVisit});
    deals[id].push_back(deal);
  }
  EXPECT_LE(deals["pll-f"][kMissedVisit + 1] - deals["pll-f"][kMissedVisit], 5);
  EXPECT_GT(deals["pll-v"].size(), 2 * deals["pll-t"].size());
  for (const Case* which : cases) EXPECT_GT(deals[which->id].size(), 30U) << which->id;

  Dealer hopeless{cases};
  std::set<std::string_view> seen;
  records.clear();
  for (int deal = 0; deal < 100; ++deal) {
    records[*seen.insert(hopeless.deal(records, random).id).first].add({.missed = true});
  }
  EXPECT_EQ(seen.size(), cases.size());
}

TEST(CaseViewing, PlaysTheAlgorithmInForceAndHelpsOnlyWithItsOwnCase) {
  Driller user;
  const Case& sune = case_named("oll-27");
  user.viewer.open(&sune);
  user.session.jump(position_of(case_named("oll-26"), Face::D), {"position"}, kByCommand);
  EXPECT_FALSE(user.controller.is_helping());
  user.session.jump(position_of(sune, Face::R).after(Move{Layer::X, 1}), {"position"}, kByCommand);
  EXPECT_TRUE(user.controller.is_helping());

  ASSERT_FALSE(user.notebook.set_own(sune, "L U L’ U  L U2' L' // from the back"));
  EXPECT_NE(user.viewer.card().recognition(), sune.recognition());
  user.press("Space");
  user.settle();
  EXPECT_TRUE(is_finished(user.cube(), CaseSet::Oll));
  EXPECT_EQ(to_string(user.session.history().turns_since_jump()), "L U L' U L U2' L'");
  user.press("Left");
  EXPECT_EQ(user.viewer.turns_made(), 6U);
  user.controller.turn(turn(Face::B));
  EXPECT_FALSE(user.viewer.turns_made());
}

TEST(CaseViewing, AnOwnAlgorithmIsReadInAnyNotationOrRefusedWithItsPlace) {
  tutor::cfop::Algorithms own;
  const Case& which = case_named("oll-44");
  for (const char* text :
       {"[f: [R, U]]", "f (R U R' U') f'",
        "https://alpha.twizzle.net/edit/?alg=f+R+U+R%27+U%27+f%27&setup-anchor=end"}) {
    own.reset(which);
    EXPECT_FALSE(set_algorithm(own, which, text)) << text;
    EXPECT_EQ(to_string(own.of(which)), "Fw R U R' U' Fw'");
  }
  EXPECT_EQ(set_algorithm(own, which, "F U Q").value().column, 5U);
  EXPECT_TRUE(set_algorithm(own, which, "((R U)999)999").value().is_limit);
  EXPECT_TRUE(set_algorithm(own, which, std::string(100'000, 'R')));
  EXPECT_EQ(to_string(own.of(which)), "Fw R U R' U' Fw'");
}

TEST(CaseSheet, HasEveryCaseOfItsListOnceWithADiagramAndTheAlgorithmInForce) {
  CaseNotes notes;
  ASSERT_FALSE(set_algorithm(notes.algorithms, case_named("oll-44"), "f R U R' U' f'"));
  notes.chosen = {"oll-44", "oll-27", "pll-t"};
  const std::map<CaseGroup, std::size_t> counts{{CaseGroup::F2l, 41},
                                                {CaseGroup::TwoLook, 16},
                                                {CaseGroup::Oll, 57},
                                                {CaseGroup::Pll, 21},
                                                {CaseGroup::Chosen, 3}};
  for (const auto& [group, count] : counts) {
    std::multimap<std::string, std::string> printed;
    for (const auto& section : case_sheet(group, notes, Face::U, {}).sections) {
      for (const auto& step : section.steps) {
        EXPECT_TRUE(step.drawing);
        printed.emplace(step.title, step.paragraphs[0].turns);
        EXPECT_EQ(printed.count(step.title), 1U);
      }
    }
    EXPECT_EQ(printed.size(), count);
    if (group != CaseGroup::Chosen) continue;
    EXPECT_EQ(*printed.rbegin(), (std::pair<const std::string, std::string>{
                                     "T perm", "R U R' U' R' F R2 U' R' U' R U R' F'"}));
    EXPECT_EQ(std::next(printed.begin())->second, "Fw R U R' U' Fw'");
  }
}

std::string cases_fixture() {
  return test::contents_of(RUBIK_SOURCE_FOLDER "/tests/features/drills/fixtures/cases-1.json");
}

TEST(CaseFile, Version1OpensAndIsWrittenBackTheSame) {
  const test::TemporaryFolder folder;
  folder.write("cases.json", cases_fixture());
  const Driller user{folder.path()};
  EXPECT_EQ(to_string(user.features.cfop_algorithms.of(case_named("oll-44"))), "Fw R U R' U' Fw'");
  EXPECT_TRUE(user.features.drills.has(case_named("pll-t")));
  const CaseRecord::Times times = user.record("pll-t").times().value();
  EXPECT_EQ(std::tuple(times.recognition, times.execution, times.best),
            std::tuple(750, 3500, 3500));
  EXPECT_EQ(case_notes_to_json(user.notebook.notes()),
            storage::Json::parse(cases_fixture())["data"]);
}

TEST(CaseFile, TwoWindowsKeepEachOthersWorkEvenIfTheyCloseAtOnce) {
  const test::TemporaryFolder folder;
  {
    Driller first{folder.path()};
    Driller second{folder.path()};
    EXPECT_FALSE(exists(folder.path() / "cases.json"));
    first.features.drills.add(case_named("f2l-7"));
    EXPECT_TRUE(first.was_told("F2L 7"));
    first.notebook.add_try(DrillCube::OnScreen, case_named("pll-t"), {1, 2, 3});
    first.pass(0);
    first.notebook.add_try(DrillCube::OnScreen, case_named("pll-t"), {4, 5, 6});
    ASSERT_FALSE(second.notebook.set_own(case_named("oll-44"), "f R U R' U' f'"));
    second.notebook.add_try(DrillCube::OnScreen, case_named("pll-t"), {7, 8, 9});
  }
  const Driller user{folder.path()};
  EXPECT_TRUE(user.features.drills.has(case_named("f2l-7")));
  EXPECT_EQ(user.features.cfop_algorithms.own().size(), 1U);
  EXPECT_EQ(user.record("pll-t").tries.size(), 3U);
}

TEST(CaseFile, ABadEntryCostsOnlyItselfAndIsNamed) {
  std::string text = cases_fixture();
  text.replace(text.find("Fw'"), 3, "B");
  text.replace(text.find("4000"), 4, "-1");
  const test::TemporaryFolder folder;
  folder.write("cases.json", text);
  {
    Driller user{folder.path()};
    EXPECT_TRUE(user.was_told("2 entries were left out, from oll-44/algorithm on"));
    user.features.drills.add(case_named("f2l-7"));
    user.settle();
    EXPECT_TRUE(user.was_told("cases.json.damaged-1"));
  }
  EXPECT_EQ(test::contents_of(folder.path() / "cases.json.damaged-1"), text);
  const Driller user{folder.path()};
  EXPECT_FALSE(user.was_told("damaged"));
  EXPECT_EQ(user.notebook.notes().chosen.size(), 3U);
  EXPECT_EQ(user.record("pll-t").tries.size(), 2U);
}

TEST(CaseFile, ANewerOneIsLeftAloneAndWorkWaitsUntilItCanBeSaved) {
  std::string text = cases_fixture();
  text.replace(text.find(": 1,"), 4, ": 2,");
  const test::TemporaryFolder folder;
  folder.write("cases.json", text);
  {
    Driller user{folder.path()};
    user.features.drills.add(case_named("f2l-7"));
    user.settle();
    EXPECT_TRUE(user.was_told("newer version"));
    EXPECT_TRUE(user.features.drills.has(case_named("f2l-7")));
    EXPECT_EQ(test::contents_of(folder.path() / "cases.json"), text);
    folder.write("cases.json", cases_fixture());
  }
  EXPECT_EQ(Driller{folder.path()}.notebook.notes().chosen.size(), 3U);
}

}  // namespace
}  // namespace rubik::app
