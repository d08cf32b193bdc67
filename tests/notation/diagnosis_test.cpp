#include "rubik/notation/diagnosis.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "notation/written_cubes.h"
#include "rubik/notation/state.h"

namespace rubik::notation {
namespace {

Painting random_painting(Random& random) {
  return painting_of(testing::random_cube(random), kWesternScheme);
}

void twist_clockwise(Painting& painting, std::size_t corner) {
  const auto& stickers = corner_stickers(corner);
  std::swap(painting[stickers[0]], painting[stickers[1]]);
  std::swap(painting[stickers[0]], painting[stickers[2]]);
}

void spoil(Painting& painting, FaultKind kind, Random& random) {
  const std::size_t place = random.below(kCornerCount - 1);
  const auto& corner = corner_stickers(place);
  const auto& edge = edge_stickers(place);
  const auto& next_edge = edge_stickers(place + 1);
  switch (kind) {
    case FaultKind::Centres: painting[centre_sticker(kFaces[place % 5 + 1])] = painting[4]; break;
    case FaultKind::ColourCount: painting[corner[0]] = painting[corner[1]]; break;
    case FaultKind::ImpossiblePiece: std::swap(painting[corner[0]], painting[corner[1]]); break;
    case FaultKind::RepeatedPiece:
      for (const std::size_t side : {0, 1}) painting[edge[side]] = painting[next_edge[side]];
      break;
    case FaultKind::TwistedCorner: twist_clockwise(painting, place); break;
    case FaultKind::FlippedEdge: std::swap(painting[edge[0]], painting[edge[1]]); break;
    case FaultKind::SwappedPieces:
      for (const std::size_t side : {0, 1})
        std::swap(painting[edge[side]], painting[next_edge[side]]);
      break;
  }
}

bool offers(const Painting& spoilt, const Painting& meant) {
  const std::vector<Correction> corrections = find_corrections(spoilt);
  for (const Correction& correction : corrections) EXPECT_TRUE(cube_of(correction.result));
  return std::ranges::count(corrections, meant, &Correction::result) == 1;
}

TEST(Diagnosis, FindsEveryKindOfFaultInEveryLayout) {
  Random random{9};
  for (const std::string_view layout : testing::kLayoutNames) {
    for (int trial = 0; trial < 28; ++trial) {
      const auto kind = static_cast<FaultKind>(trial % 7);
      const Painting meant = random_painting(random);
      EXPECT_TRUE(find_faults(meant).empty());
      Painting painting = meant;
      spoil(painting, kind, random);
      const bool with_centres = trial < 21 || kind == FaultKind::Centres;
      const std::string text =
          testing::written_in(layout, testing::initials_of(painting), with_centres);
      SCOPED_TRACE(text);

      ASSERT_EQ(parse_stickers(text)->at(0).painting, painting);
      const std::vector<Fault> faults = find_faults(painting);
      const auto fault = std::ranges::find(faults, kind, &Fault::kind);
      ASSERT_NE(fault, faults.end());
      EXPECT_NE(parse_state(text).error().cause.find(fault->cause), std::string::npos);
      if (kind < FaultKind::TwistedCorner) {
        EXPECT_TRUE((fault->marked & differences(painting, meant)).any());
      } else {
        EXPECT_TRUE(fault->marked.none());
        EXPECT_NE(fault->cause.find("can be blamed"), std::string::npos);
        EXPECT_EQ(find_corrections(painting).back().kind, CorrectionKind::Mended);
      }
    }
  }
}

TEST(Diagnosis, BlamesThePieceOnACubeThatIsOtherwiseSolved) {
  const Painting solved = painting_of({}, kWesternScheme);
  Random random{10};
  for (int trial = 0; trial < 15; ++trial) {
    Painting painting = solved;
    spoil(painting, static_cast<FaultKind>(4 + trial % 3), random);
    const std::vector<Fault> faults = find_faults(painting);
    ASSERT_EQ(faults.size(), 1U);
    EXPECT_TRUE((differences(painting, solved) & ~faults[0].marked).none());
    EXPECT_LE(faults[0].marked.count(), 4U);
    EXPECT_EQ(find_corrections(painting).at(0).result, solved);
  }
}

TEST(Diagnosis, SaysWhichWayToTwist) {
  // Seen from outside this corner, up, right and front go round clockwise.
  Painting painting = painting_of({}, kWesternScheme);
  constexpr Cell kCorner{1, 1, 1};
  painting[sticker_at(kCorner, Face::R)] = Colour::White;
  painting[sticker_at(kCorner, Face::F)] = Colour::Red;
  painting[sticker_at(kCorner, Face::U)] = Colour::Green;
  const Fault fault = find_faults(painting).at(0);
  EXPECT_EQ(fault.cause, "the white-red-green corner is twisted");
  EXPECT_EQ(fault.remedy, "twist it in its place a third of a turn anticlockwise");
}

TEST(Diagnosis, SaysWhyAPieceCannotExist) {
  Painting painting = blank_painting(kWesternScheme);
  painting[edge_stickers(1)[0]] = Colour::White;
  EXPECT_TRUE(find_faults(painting).empty());
  painting[edge_stickers(1)[1]] = Colour::Yellow;
  EXPECT_EQ(
      find_faults(painting).at(0).cause,
      "the up-front edge cannot exist: it has white and yellow, which belong to opposite sides");
  painting[edge_stickers(1)[1]] = Colour::White;
  EXPECT_EQ(find_faults(painting).at(0).cause,
            "the up-front edge cannot exist: it has white twice");
}

TEST(Diagnosis, SeesAMirroredSchemeAsOneFault) {
  Random random{11};
  const Painting meant = random_painting(random);
  Painting painting = meant;
  std::swap(painting[centre_sticker(Face::F)], painting[centre_sticker(Face::B)]);
  ASSERT_EQ(find_faults(painting).size(), 1U);
  EXPECT_EQ(find_faults(painting)[0].kind, FaultKind::Centres);
  EXPECT_TRUE(offers(painting, meant));
}

void rotate_face(Painting& painting, std::size_t face) {
  const Painting before = painting;
  for (std::size_t i = 0; i < 9; ++i)
    painting[9 * face + i] = before[9 * face + 6 - 3 * (i % 3) + i / 3];
}

TEST(Corrections, IncludeWhatWasMeant) {
  Random random{12};
  for (int trial = 0; trial < 100; ++trial) {
    const Painting meant = random_painting(random);
    Painting painting = meant;
    const std::size_t a = random.below(kStickerCount);
    const std::size_t b = random.below(kStickerCount);
    switch (trial % 5) {
      case 0: painting[a] = kColours[b % 6]; break;
      case 1: std::swap(painting[a], painting[a / 9 * 9 + b % 9]); break;
      case 2: rotate_face(painting, a / 9); break;
      case 3:
        rotate_face(painting, 0);
        rotate_face(painting, 3);
        break;
      default: painting[0] = painting[52] = kColours[b % 6];
    }
    if (cube_of(painting)) continue;
    EXPECT_TRUE(offers(painting, meant)) << trial << ' ' << testing::initials_of(painting);
  }
}

TEST(Corrections, NameTheSticker) {
  Painting painting = painting_of({}, kWesternScheme);
  painting[19] = Colour::Blue;
  const std::vector<Correction> corrections = find_corrections(painting);
  ASSERT_EQ(corrections.size(), 1U);
  EXPECT_EQ(corrections[0].description,
            "change the front face's top middle sticker from blue to green");
}

/// Tries every colour that is left on every blank.
void complete(Painting& painting, std::span<const std::size_t> blanks,
              std::vector<Painting>& cubes) {
  if (blanks.empty()) {
    if (cube_of(painting)) cubes.push_back(painting);
    return;
  }
  for (const Colour colour : kColours) {
    if (colour_counts(painting)[index(colour)] == 9) continue;
    painting[blanks[0]] = colour;
    complete(painting, blanks.subspan(1), cubes);
    painting[blanks[0]].reset();
  }
}

TEST(ForcedStickers, AreExactlyThoseOnWhichAllCompletionsAgree) {
  Random random{13};
  int undecided = 0;
  for (int trial = 0; trial < 60; ++trial) {
    Painting painting = random_painting(random);
    std::vector<std::size_t> blanks;
    const auto blank = [&](std::size_t sticker) {
      if (random.below(6) != 0) blanks.push_back(sticker);
    };
    for (int i = 0; i < 2 - trial % 2; ++i) std::ranges::for_each(corner_stickers(i), blank);
    for (int i = 0; i < 1 + trial % 2 + (trial % 4 == 0); ++i) {
      std::ranges::for_each(edge_stickers(i), blank);
    }
    for (const std::size_t sticker : blanks) painting[sticker].reset();

    std::vector<Painting> cubes;
    complete(painting, blanks, cubes);
    Painting agreed = cubes.at(0);
    for (const std::size_t sticker : blanks) {
      for (const Painting& cube : cubes) {
        if (cube[sticker] != cubes[0][sticker]) agreed[sticker].reset();
      }
    }
    undecided += is_complete(agreed) ? 0 : 1;
    EXPECT_EQ(with_forced_stickers(painting), agreed) << testing::initials_of(painting);
  }
  EXPECT_GT(undecided, 10);
  EXPECT_LT(undecided, 50);
}

TEST(ForcedStickers, AreNoneOnABlankOrImpossibleCube) {
  Painting painting = blank_painting(kClassicScheme);
  EXPECT_EQ(with_forced_stickers(painting), painting);
  painting = painting_of({}, kClassicScheme);
  twist_clockwise(painting, 0);
  painting[1].reset();
  EXPECT_EQ(with_forced_stickers(painting), painting);
}

TEST(Diagnosis, CanGiveItsBearingsByTheCentres) {
  Painting painting = painting_of({}, kWesternScheme);
  painting[9 * index(Face::F) + 1] = Colour::Yellow;
  EXPECT_EQ(find_faults(painting, colour_names(), Bearings::Centres).at(1).cause,
            "the edge between the white and green centres cannot exist: it has white and yellow, "
            "which belong to opposite sides");
  EXPECT_EQ(find_corrections(painting, colour_names(), Bearings::Centres).at(0).description,
            "change the green face's top middle sticker from yellow to green");
}

}  // namespace
}  // namespace rubik::notation
