#include "review/review.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "core/rotation_turns.h"
#include "review/reconstruction.h"
#include "review/words.h"
#include "rubik/notation/algorithm.h"
#include "rubik/tutor/plan.h"
#include "support/random_moves.h"

namespace rubik::review {
namespace {

using tutor::cfop::CaseSet;

Moves moves_in(std::string_view text) { return notation::parse_algorithm(text)->moves; }

/// The scramble is whatever the turns solve.
Cube solved_by(const Moves& moves) { return Cube{}.after(inverse(moves)); }

Review review_solving(std::string_view solution) {
  return review_of(read_reconstruction(solution, solved_by(moves_in(solution)))->attempt);
}

/// "Cross 5, Pair 1 4, ...".
std::string steps_in(const Review& review) {
  std::string text;
  for (std::size_t step = 0; step < review.details.size(); ++step) {
    text += fmt::format("{}{} {}", step > 0 ? ", " : "", step_title(review, step),
                        review.details[step].turns);
  }
  return text;
}

/// By the poses of the pieces, which the review does not use.
bool keeps_home(const Cube& cube, const Cube& model, Face base, bool with_top) {
  std::array<std::size_t, kStickerCount> stickers{};
  std::iota(stickers.begin(), stickers.end(), 0);
  return std::ranges::all_of(stickers, [&](std::size_t sticker) {
    const Cell piece = sticker_cell(sticker);
    const auto is_home = [&](const Cube& each) { return each.pose(piece) == each.frame(); };
    const int height = dot(piece, normal(base));
    if (dot(piece, piece) == 1) return true;
    if (height < 0) {
      const Cell up = normal(opposite(base));
      return !with_top || cube.pose(piece)(up) == cube.frame()(up);
    }
    const Cell edge = piece + -height * normal(base);
    const bool is_cross = dot(edge, edge) == 1;
    const bool had_pair = !is_cross && model.pose(edge) == model.frame() &&
                          model.pose(edge + normal(base)) == model.frame();
    return !(is_cross || had_pair) || is_home(cube);
  });
}

void expect_sound(const Review& review) {
  std::size_t next = review.split.inspection();
  for (const Step& step : review.split.steps) EXPECT_EQ(std::exchange(next, step.end), step.begin);
  EXPECT_EQ(next, review.attempt.moves.size());
  for (const Finding& finding : review.findings) {
    EXPECT_FALSE(finding_text(review, finding).empty());
    if (finding.kind == Finding::Kind::Pause) continue;
    EXPECT_GT(finding.turns_lost, 0);
    EXPECT_EQ(finding.turns_lost, count_turns(review.attempt.between(finding.begin, finding.end)) -
                                      count_turns(finding.better));
    const Cube made = review.cube_after(finding.end);
    const Cube better = review.cube_after(finding.begin).after(finding.better);
    const Stage stage = review.split.steps[finding.step].target.stage;
    if (finding.kind == Finding::Kind::Waste) {
      EXPECT_EQ(better.facelets(), made.facelets());
      EXPECT_EQ(better.frame(), made.frame());
    } else if (made.is_solved()) {
      EXPECT_TRUE(better.is_solved());
    } else {
      EXPECT_TRUE(keeps_home(better, made, review.split.footing.base, stage == Stage::Oll))
          << finding_text(review, finding);
    }
  }
}

constexpr std::string_view kCross = "D' R F' L2 B ";
constexpr std::string_view kPairs = "U R U' R' y U R U' R' y R U R' y U R U2 R' U R U' R' ";
constexpr std::string_view kSune = "R U R' U R U2 R' ";
constexpr std::string_view kTPerm = "R U R' U' R' F R2 U' R' U' R U R' F' ";

template <typename... Parts>
Review review_of_parts(const Parts&... parts) {
  return review_solving((std::string{parts} + ...));
}

TEST(Review, FindsTheColourAndTheCasesThatASolveWasBuiltFrom) {
  Random random{16};
  for (const Rotation hold : Rotation::all()) {
    Moves moves = rotations_between({}, hold);
    std::ranges::copy(moves_in(kCross), std::back_inserter(moves));
    std::vector<const Case*> cases;
    for (const CaseSet set :
         {CaseSet::F2l, CaseSet::F2l, CaseSet::F2l, CaseSet::F2l, CaseSet::Oll, CaseSet::Pll}) {
      const auto all = tutor::cfop::cases_of(set);
      cases.push_back(all[random.below(all.size())]);
      moves.insert(moves.end(), {turn(Face::U, 1, Reach::Whole), turn(Face::U, 2)});
      const Moves& algorithm = cases.back()->algorithm;
      std::ranges::copy(algorithm, std::back_inserter(moves));
      std::ranges::copy(rotations_between(Cube{}.after(algorithm).frame(), {}),
                        std::back_inserter(moves));
    }
    SCOPED_TRACE(to_string(moves));
    const Cube start{solved_by(moves).held()};
    const Review review = review_of({start, moves});
    ASSERT_EQ(review.split.method, Method::Cfop);
    EXPECT_EQ(hold(review.split.footing.base), Face::D);
    ASSERT_EQ(review.details.size(), 7U);
    EXPECT_EQ(review.details[0].turns, 5);
    for (std::size_t i = 0; i < cases.size(); ++i) EXPECT_EQ(review.details[i + 1].which, cases[i]);
    expect_sound(review);
  }
}

TEST(Review, KnowsAnXCrossSkipsAndALastTurnOfTheTop) {
  const Review review = review_solving(
      "z2 F' L2 R U R' B D2 y U R U' R' y R U R' y U R U2 R' U R U' R' F R U R' U' F' U2 y");
  EXPECT_EQ(steps_in(review), "X-cross 7, Pair 1 0, Pair 2 4, Pair 3 3, Pair 4 8, OLL 7, PLL 0");
  EXPECT_EQ(review.split.inspection(), 1U);
  EXPECT_EQ(step_note(review, 1), "came with the x-cross");
  EXPECT_EQ(step_note(review, 5), "OLL 45");
  EXPECT_EQ(step_note(review, 6), "skipped");
  expect_sound(review);
}

TEST(Review, FollowsACrossThatIsLeftMisaligned) {
  const Review review = review_of_parts("D' R F' L2 B ", kPairs, "D ", kSune, kTPerm);
  // Each corner goes in beside the next slot's edge, so the first whole pair takes two inserts.
  EXPECT_EQ(steps_in(review), "Cross 5, Pair 1 8, Pair 2 3, Pair 3 9, Pair 4 0, OLL 7, PLL 14");
  EXPECT_EQ(step_note(review, 0), "cross left misaligned");
}

TEST(Review, NamesBothLooksAndOffersTheOneAlgorithm) {
  const Review review =
      review_of_parts(kCross, kPairs, "F R U R' U' F' U ", kSune, kTPerm, "U M2 U M2 U2 M2 U M2");
  for (const std::size_t step : {5, 6}) {
    ASSERT_EQ(review.details[step].looks.size(), 2U);
    EXPECT_NE(step_note(review, step).find("in two looks"), std::string::npos);
  }
  EXPECT_EQ(review.details[5].looks[1].which->id, "oll-27");
  EXPECT_EQ(review.details[6].looks[1].which->id, "pll-h");
  const auto found = std::ranges::find(review.findings, 6U, &Finding::step);
  ASSERT_NE(found, review.findings.end());
  EXPECT_EQ(found->which, review.details[6].which);
  expect_sound(review);

  // The Y perm is two OLL algorithms, and still one look.
  const Review one = review_of_parts(kCross, kPairs, "F R U' R' U' R U R' F' R U R' U' R' F R F'");
  EXPECT_EQ(step_note(one, 6), "Y perm");
}

TEST(Review, RanksPausesAndTurnsByTheTimeThatTheyCost) {
  const Moves moves = moves_in(fmt::format("F F' {}{}U U' {}{}", kCross, kPairs, kSune, kTPerm));
  Attempt attempt{solved_by(moves), moves};
  constexpr std::size_t kThirdPair = 17;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const bool is_free = i == 0 || is_rotation(moves[i]);
    attempt.times.push_back(attempt.time_after(i) + (i == kThirdPair ? 1400 : is_free ? 0 : 200));
  }
  const Review review = review_of(attempt);
  ASSERT_EQ(review.pauses.size(), 1U);
  EXPECT_EQ(review.details[3].recognition, 1400);
  EXPECT_EQ(review.details[3].time, 1800);
  ASSERT_GE(review.findings.size(), 3U);
  EXPECT_EQ(finding_text(review, review.findings[0]),
            "You looked for 1.4 s before the third pair.");
  EXPECT_EQ(review.findings[0].time_lost, 1200);
  const auto waste = std::ranges::find(review.findings, 5U, &Finding::step);
  ASSERT_NE(waste, review.findings.end());
  EXPECT_EQ(finding_text(review, *waste), "In OLL, U U' came to nothing.");
  EXPECT_EQ(waste->time_lost, 400);
  expect_sound(review);
}

TEST(Review, QuotesOnlyTheTurnsThatWereWasted) {
  const Review review = review_solving("F D R U U' L B");
  ASSERT_EQ(review.findings.size(), 1U);
  EXPECT_EQ(finding_text(review, review.findings[0]), "In the solve, U U' came to nothing.");
}

TEST(Review, ProvesAShorterCross) {
  const Review review = review_of_parts("R U F U' L D' R2 U2 B' F L' ", kPairs, kSune, kTPerm);
  ASSERT_FALSE(review.findings.empty());
  EXPECT_TRUE(finding_text(review, review.findings[0]).starts_with("Your cross took 11 turns; "));
  EXPECT_LE(review.findings[0].better.size(), 8U);
  expect_sound(review);
}

TEST(Review, EndsAnUnfinishedSolveInTheStepThatItReached) {
  const Moves moves = moves_in(fmt::format("{}{}{}{}U", kCross, kPairs, kSune, kTPerm));
  const auto cut = [&](std::ptrdiff_t count) {
    return review_of({solved_by(moves), {moves.begin(), moves.begin() + count}});
  };
  EXPECT_EQ(steps_in(cut(12)), "Cross 5, Pair 1 4, Pair 2 2");
  EXPECT_EQ(step_note(cut(12), 2), "unfinished");
  EXPECT_EQ(steps_in(cut(9)), "Cross 5, Pair 1 4");
  EXPECT_EQ(steps_in(cut(2)), "Whole solve 2");
  EXPECT_EQ(caveat_text(cut(std::ssize(moves) - 1)),
            "The cube ends one turn from solved: U is missing.");
}

TEST(Review, GivesOtherMethodsTheirOwnSteps) {
  EXPECT_EQ(steps_in(review_solving("F' D R2 B L' U F  R U' M U2 R' U r U' R2 U R  "
                                    "R U R' F' R U R' U' R' F R2 U' R'  "
                                    "M' U M U' M' U' M' U2 M2 U M' U2 M")),
            "First block 7, Second block 11, CMLL 13, Last six edges 13");
  EXPECT_EQ(steps_in(review_of_parts("F R' D B L D' ", "U R2 U' L U2 L2 U R' U L' U2 R U' L U R2 ",
                                     kSune, kTPerm)),
            "EOLine 6, F2L 16, OLL 7, PLL 14");
}

TEST(Review, TakesTheFirstLessonsSolvesForLayerByLayer) {
  Random random{3};
  for (const Face base : kFaces) {
    Attempt attempt{Cube{}.after(testing::random_moves(random, 40))};
    for (const tutor::Step& step : tutor::plan(attempt.start, base)) {
      std::ranges::copy(step.moves(), std::back_inserter(attempt.moves));
    }
    const Review review = review_of(attempt);
    EXPECT_EQ(review.split.method, Method::Beginner) << to_string(attempt.moves);
    EXPECT_EQ(review.split.footing.base, base);
    expect_sound(review);
  }
}

TEST(Review, InventsNoStepsForTurnsWithoutAMethod) {
  Random random{5};
  for (int trial = 0; trial < 40; ++trial) {
    const Moves moves = simplified(testing::random_moves(random, 36));
    const Review review = review_of({solved_by(moves), moves});
    EXPECT_EQ(review.split.method, Method::Other) << to_string(moves);
    expect_sound(review);
  }
}

TEST(Review, InventsNoneEitherForATurnTooManyAndCountsADoubledRotationOnce) {
  const Review overshot = review_of({Cube{}.after(moves_in("R U")), moves_in("U' R' F")});
  EXPECT_EQ(overshot.split.method, Method::Other);
  EXPECT_EQ(review_solving("R y y U R x").rotations, 2);
}

TEST(Reconstruction, IsReadInTheFormsInWhichItIsPassedOn) {
  const Attempt expected{Cube{}.after(moves_in("R U F")), moves_in("F' U' R'")};
  const std::string link = "https://alpha.twizzle.net/edit/?setup-alg=R+U+F&alg=F%27+U%27+R%27";
  for (const std::string& text :
       {std::string{"Scramble: R U F\r\n\r\nCross: F' // first\r\nU' R'\r\n"}, link,
        "R U F // scramble\nF' U' R'\n" + link, "F' U' R'\n\n" + link + '\n'}) {
    for (const std::optional<Cube>& given :
         {std::optional<Cube>{}, std::optional{expected.start}}) {
      const auto reading = read_reconstruction(text, given);
      ASSERT_TRUE(reading) << text;
      EXPECT_EQ(reading->attempt, expected) << text;
    }
  }
  const auto unsolved = read_reconstruction("R U F D L B R2 U2 F2 D2 L2 B2 R' U' F'\nx F U");
  EXPECT_EQ(to_string(unsolved->attempt.moves), "x F U");
}

TEST(Reconstruction, HasTimesOnlyIfTheyMakeSense) {
  const Cube start = Cube{}.after(turn(Face::R));
  const auto times = [&](std::string_view text) {
    return read_reconstruction(text, start)->attempt.times;
  };
  const std::vector<Milliseconds> expected{0, 0, 132, 1500};
  EXPECT_EQ(times("y@0 R@0 2-2Rw@132 // M'\nU'@1500"), expected);
  EXPECT_EQ(times("y R@0 M'@0.132 U'@1.5"), expected);
  EXPECT_EQ(times("y R@1700000000000 M'@1700000000132 U'@1700000001500"), expected);
  for (const char* text : {"R@0 U@200\nD F@100", "R@0 U@200\nD@199", "R@0 U@1\nD@99999999999999"}) {
    const auto reading = read_reconstruction(text, start);
    EXPECT_FALSE(reading->attempt.is_timed());
    ASSERT_EQ(reading->warnings.size(), 1U);
    EXPECT_EQ(reading->warnings[0].line, 2U);
    EXPECT_EQ(reading->warnings[0].column, 1U);
  }
}

TEST(Reconstruction, RefusesWhatIsNoSolveOrTooLong) {
  const Cube start = Cube{}.after(turn(Face::R));
  EXPECT_FALSE(read_reconstruction("R U R'"));
  EXPECT_FALSE(read_reconstruction("x y", start));
  EXPECT_FALSE(read_reconstruction("Scramble: F\nF'", start));
  EXPECT_EQ(read_reconstruction("Scramble: F\nF' Q").error().line, 2U);
  EXPECT_TRUE(read_reconstruction("(R U)5000", start));
  for (const std::string& text :
       {std::string{"(R U)5000 R"}, std::string{"(R U)4000000"}, std::string(300'000, ' ')}) {
    EXPECT_TRUE(read_reconstruction(text, start).error().is_limit);
  }
}

}  // namespace
}  // namespace rubik::review
