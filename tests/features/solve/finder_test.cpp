#include <nlohmann/json.hpp>

#include <set>

#include "features/solve/logic/finder_words.h"
#include "features/solve/solve_fixture.h"
#include "rubik/notation/macro.h"
#include "rubik/notation/state.h"
#include "support/started.h"

namespace rubik::app {
namespace {

class FinderPage : public SolveTab {
 protected:
  using Phase = FinderSearch::Phase;
  using Wanted = FinderOptions::Wanted;

  FinderPage() {
    search.memory = 4 << 20;
    press("F", {.control = true, .shift = true});
  }

  void ask(std::string_view scramble, std::string moves, std::string_view goal_text = "solved") {
    controller.paste(scramble);
    options.read_moves(std::move(moves));
    ASSERT_FALSE(goal.read(goal_text));
    press("Enter");
  }
  void find(std::string_view scramble, std::string moves, std::string_view goal_text = "solved") {
    ask(scramble, std::move(moves), goal_text);
    settle();
  }
  /// Its answers come at once, and it would take hours to end.
  void start_long_search() {
    options.wanted = Wanted::UpToLength;
    options.max_length = 30;
    ask("R U", "R U F");
    await("the first answer", [&] { return !search.answers().empty(); });
  }

  Cube pictured() const { return controller.scene().arrangement.cube; }
  static bool has_cross(const Cube& cube) {
    const Facelets stickers = cube.facelets();
    return std::ranges::all_of(std::array{Face::F, Face::R, Face::B, Face::L}, [&](Face side) {
      const Cell edge = normal(side) + normal(Face::D);
      return stickers[sticker_at(edge, side)] == side &&
             stickers[sticker_at(edge, Face::D)] == Face::D;
    });
  }

  FinderActivity& finder = features.solve.finder;
  GoalActivity& goal_page = features.solve.goal_page;
  FinderSearch& search = finder.search();
  FinderOptions& options = finder.options;
  GoalEditor& goal = finder.goal;
};

TEST_F(FinderPage, ListsWhatIsWantedInTheChosenMovesAndMetric) {
  find("(R2 U2)3", "R2 U2");
  EXPECT_EQ(search.answers().size(), 1U);
  options.wanted = Wanted::AllShortest;
  options.metric = TurnMetric::Quarter;
  find("(R2 U2)3", "R2 U2");
  EXPECT_EQ(finder.all_answers(), search.answers()[0].moves[0].layer == Layer::R
                                      ? "R2 U2 R2 U2 R2 U2\nU2 R2 U2 R2 U2 R2\n"
                                      : "U2 R2 U2 R2 U2 R2\nR2 U2 R2 U2 R2 U2\n");
  EXPECT_EQ(finder.answer().length, 12);

  // These two moves go round a ring of 12 positions.
  options.metric = TurnMetric::Half;
  const auto lengths = [&] {
    find("R2 U2", "R2 U2");
    std::vector<int> found;
    for (const solver::Solution& each : search.answers()) found.push_back(each.length);
    return found;
  };
  options.wanted = Wanted::Longer;
  options.extra = 7;
  EXPECT_EQ(lengths(), std::vector{2});
  options.extra = 8;
  EXPECT_EQ(lengths(), (std::vector{2, 10}));
  EXPECT_EQ(words_for(search).detail, "These are all up to 10 HTM.");
  options.wanted = Wanted::UpToLength;
  options.max_length = 10;
  EXPECT_EQ(lengths(), (std::vector{2, 10}));
  options.max_length = 9;
  EXPECT_EQ(lengths(), std::vector{2});
  options.max_length = 1;
  EXPECT_EQ(lengths(), std::vector<int>{});
  EXPECT_EQ(words_for(search).detail, "Every answer is longer than 1 HTM.");
}

TEST_F(FinderPage, SaysWhenItIsImpossibleOrThereIsNothingToDo) {
  find("F", "R U");
  EXPECT_EQ(search.phase(), Phase::Impossible);
  EXPECT_FALSE(words_for(search).detail.empty());
  options.wanted = Wanted::UpToLength;
  options.max_length = 30;
  find("U", "R U F", "cross");
  EXPECT_EQ(search.phase(), Phase::NothingToDo);
  EXPECT_TRUE(search.answers().empty());
}

TEST_F(FinderPage, DoesNotSearchWithMovesThatCannotBeReadOrWithNone) {
  find("R", "R Q");
  EXPECT_EQ(options.moves_error()->range.begin, 2U);
  EXPECT_EQ(search.phase(), Phase::Idle);
  options.read_moves("R");
  options.toggle(Layer::R);
  press("Enter");
  EXPECT_EQ(search.phase(), Phase::Idle);
  options.toggle(Layer::M);
  options.toggle(Layer::Rw);
  EXPECT_EQ(options.moves_text(), "M Rw");
  EXPECT_TRUE(finder.can_find());
}

TEST_F(FinderPage, EveryAnswerIsWatchedFromTheCubeThatWasAskedAboutWhichIsLeftAlone) {
  options.wanted = Wanted::Longer;
  find("R F D L B", "U D R L F B", "cross");
  ASSERT_GT(search.answers().size(), 2U);
  const std::uint64_t revision = session.revision();
  for (std::size_t number = 0; number < 3; ++number) {
    press("Down");
    EXPECT_EQ(pictured(), cube());
    settle();
    EXPECT_EQ(pictured(), cube().after(search.answers()[number].moves));
    EXPECT_TRUE(has_cross(pictured()));
  }
  press("Up");
  press("Right");
  press("Right");
  press("Left");
  type("w");
  settle();
  EXPECT_EQ(pictured(), cube().after(search.answers()[1].moves[0]));
  EXPECT_TRUE(was_told("Close the answer"));
  press("Esc");
  EXPECT_EQ(pictured(), cube());
  EXPECT_EQ(session.revision(), revision);
  EXPECT_TRUE(finder.is_open());
}

TEST_F(FinderPage, AnAnswerOnTheInverseIsWatchedSavedAndAppliedAfterItsPremoves) {
  options.wanted = Wanted::AllShortest;
  options.niss = true;
  find("R F D L B", "U D R L F B", "cross");
  const auto answers = search.answers();
  const auto on_both = std::ranges::find_if(answers, [](const solver::Solution& each) {
    return !each.moves.empty() && !each.on_inverse.empty();
  });
  ASSERT_NE(on_both, answers.end());
  const Cube start = Cube{}.after(inverse(on_both->on_inverse)).after(moves_of("R F D L B"));
  finder.watch(on_both - answers.begin());
  EXPECT_EQ(pictured().facelets(), start.facelets());

  const std::string text = finder.macro_text();
  EXPECT_NE(text.find(notation::format_facelets(start)), std::string::npos);
  const auto macro = notation::parse_macro(text);
  Cube played = start;
  for (const notation::MacroTurn& turn : macro->turns) played.apply(turn.on(played));
  EXPECT_TRUE(has_cross(played));
  press("Enter", {.control = true});
  EXPECT_EQ(cube().facelets(), played.facelets());
  EXPECT_TRUE(search.answers().empty());
}

TEST_F(FinderPage, AnswersOutlastATurnAsHelpButNotANewCase) {
  EXPECT_FALSE(controller.is_helping());
  find("R U", "R U");
  turn_by_hand(moves_of("U'"));
  EXPECT_TRUE(finder.has_cube_changed());
  EXPECT_TRUE(controller.is_helping());
  press("Down");
  EXPECT_EQ(pictured(), Cube{}.after(moves_of("R U")));
  press("F1");
  EXPECT_FALSE(finder.has_cube_changed());
  EXPECT_EQ(finder.playback(), nullptr);

  options.read_moves("U R");
  EXPECT_FALSE(finder.has_question_changed());
  goal.choose("eo");
  EXPECT_TRUE(finder.has_question_changed());

  controller.paste("R U Q");
  EXPECT_TRUE(finder.case_error());
  EXPECT_TRUE(is_at("R U"));
  EXPECT_EQ(finder.all_answers(), "U' R'\n");
  controller.paste(notation::format_facelets(Cube{}.after(moves_of("F"))));
  EXPECT_EQ(cube().facelets(), Cube{}.after(moves_of("F")).facelets());
  EXPECT_TRUE(search.answers().empty());
  EXPECT_FALSE(controller.is_helping());
}

TEST_F(FinderPage, EscCancelsAndKeepsWhatWasFoundAndThenCloses) {
  start_long_search();
  EXPECT_FALSE(finder.can_find());
  press("Down");
  press("Esc");
  EXPECT_EQ(search.phase(), Phase::Cancelled);
  EXPECT_EQ(to_string(finder.answer()), "U' R'");
  EXPECT_NE(finder.playback(), nullptr);
  press("Esc");
  EXPECT_TRUE(finder.is_open());
  press("Esc");
  EXPECT_FALSE(finder.is_open());
  EXPECT_FALSE(controller.is_helping());
}

TEST_F(FinderPage, CancellingADeepSearchGivesALongAnswer) {
  ask("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2", "U D R L F B", "oll");
  await("a long answer", [&] { return search.progress().unproved.has_value(); });
  press("Esc");
  ASSERT_EQ(search.answers().size(), 1U);
  EXPECT_TRUE(words_for(search).detail.starts_with("Cancelled: the shortest has at least"));
  finder.apply();
  EXPECT_TRUE(has_cross(cube()));
}

TEST_F(FinderPage, GivesWayToAnotherPage) {
  start_long_search();
  press("G", {.control = true});
  press("N", {.control = true});
  type("w");
  EXPECT_EQ(entry.entered_count(), 1);
  settle();
  EXPECT_EQ(search.phase(), Phase::Idle);
  press("Esc");
  EXPECT_FALSE(finder.is_open());
}

TEST_F(FinderPage, AFullListEndsTheSearch) {
  options.wanted = Wanted::UpToLength;
  options.max_length = 30;
  search.most_answers = 50;
  find("F", "U D R L F B", "eo");
  EXPECT_EQ(search.phase(), Phase::ListFull);
  EXPECT_EQ(search.answers().size(), 50U);
}

TEST_F(FinderPage, EveryPresetHasItsOwnWordsAndPicture) {
  press("G", {.control = true});
  std::set<std::string> titles;
  std::vector<std::array<glm::vec3, kStickerCount>> pictures;
  for (const auto& [name, suffixes] : solver::goal_names()) {
    goal_page.choose(name);
    EXPECT_FALSE(words_for(goal).detail.empty()) << name;
    EXPECT_EQ(std::ranges::count(pictures, controller.scene().sticker_colours), 0) << name;
    pictures.push_back(controller.scene().sticker_colours);
    for (const std::string_view suffix : suffixes) {
      goal_page.choose(name, suffix);
      EXPECT_TRUE(titles.insert(words_for(goal).headline).second) << name << suffix;
    }
  }
  goal_page.choose("cross");
  EXPECT_EQ(words_for(goal).headline, "Cross on D");
  EXPECT_LT(workspace.view.destination().pitch, 0);
  press("Enter");
  EXPECT_GT(workspace.view.destination().pitch, 0);
}

TEST_F(FinderPage, APaintedGoalIsReachedInTheColoursThatWereShown) {
  controller.paste("x y");
  press("G", {.control = true});
  goal.use_painted(true);
  const std::size_t place = sticker_at({0, 1, 1}, Face::U);
  type("g");
  goal_page.on_click(geometry::Hit{.sticker = place});
  const glm::vec3 green = workspace.settings.paint(Colour::Green);
  EXPECT_EQ(controller.scene().sticker_colours[place], green);
  press("Enter");
  press("Enter");
  settle();
  ASSERT_EQ(search.phase(), Phase::Done);
  finder.apply();
  EXPECT_EQ(session.paint_of_side(cube().facelets()[place]), green);
}

TEST_F(FinderPage, AGoalIsCopiedPastedAndUndoneByTheStroke) {
  press("G", {.control = true});
  controller.paste(" Cross:u\n");
  EXPECT_EQ(goal.text(), "cross:U");
  goal.paint_all(goal.picture().stickers);
  const std::string cross = goal.text();
  goal.paint(1, Face::U);
  goal.paint(0, Face::U, true);
  goal.paint(2, Face::U, true);
  const std::string painted = goal.text();
  EXPECT_EQ(painted.substr(0, 9), "UUUUUU?U?");
  press("F1");
  EXPECT_EQ(goal.text(), cross);

  for (const std::string& bad : {painted.substr(1), std::string{"cross:Q"}, std::string{}}) {
    controller.paste(bad);
    EXPECT_TRUE(goal_page.error()) << bad;
    EXPECT_EQ(goal.text(), cross);
  }
  controller.paste(painted);
  EXPECT_EQ(goal.text(), painted);
  controller.paste("R U");
  EXPECT_EQ(goal.text(), notation::format_facelets(Cube{}.after(moves_of("R U"))));
  EXPECT_TRUE(session.is_new());
}

TEST_F(FinderPage, TurnsTheCentresOfAPictureCube) {
  goal.set_spins({std::nullopt, 2});
  find("U", "R U", "cross");
  ASSERT_EQ(search.phase(), Phase::Done);
  finder.apply();
  EXPECT_TRUE(has_cross(cube()));
  EXPECT_EQ(cube().spins()[index(Face::R)], 2);
}

TEST(FinderChoices, ComeBackAtTheNextStart) {
  const test::TemporaryFolder folder;
  FinderQuery before;
  {
    test::Started program{folder.path()};
    FinderActivity& finder = program.features.solve.finder;
    finder.goal.choose("eo", "ud");
    finder.goal.paint(0, Face::B);
    finder.goal.paint(centre_sticker(Face::F), std::nullopt);
    finder.goal.set_spins({1, std::nullopt, 3});
    finder.options.read_moves("r U2 M");
    finder.options.metric = TurnMetric::Slice;
    finder.options.wanted = FinderOptions::Wanted::Longer;
    finder.options.extra = 3;
    finder.options.max_length = 14;
    finder.options.niss = true;
    before = finder.options.query({}, finder.goal.goal());
    ASSERT_TRUE(program.autosave.flush());
  }
  test::Started program{folder.path()};
  FinderActivity& finder = program.features.solve.finder;
  EXPECT_TRUE(finder.options.query({}, finder.goal.goal()).asks_the_same_as(before));
  EXPECT_EQ(finder.options.max_length, 14);
  finder.goal.use_painted(false);
  EXPECT_EQ(finder.goal.text(), "eo:ud");

  storage::Json sound;
  finder.save(sound);
  for (const auto& [where, value] :
       std::initializer_list<std::pair<const char*, storage::Json>>{{"/moves", "x"},
                                                                    {"/metric", 3},
                                                                    {"/wanted", 4},
                                                                    {"/goal/name", "zb"},
                                                                    {"/goal/stickers", "UU"},
                                                                    {"/goal/spins/0", -1}}) {
    storage::Json damaged = sound;
    damaged[storage::Json::json_pointer{where}] = value;
    EXPECT_ANY_THROW(finder.restore(damaged)) << where;
  }
}

}  // namespace
}  // namespace rubik::app
