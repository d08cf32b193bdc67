#include <gtest/gtest.h>

#include "notation/algorithm/move_set.h"
#include "notation/state/partial_state.h"
#include "support/random_moves.h"

namespace rubik::notation {
namespace {

std::string move_set_in(std::string_view text) {
  const Parsed<Moves> moves = parse_move_set(text);
  return moves ? to_string(*moves) : describe(moves.error(), "");
}

std::string partial_state_in(std::string_view text) {
  const Parsed<PartialFacelets> stickers = parse_partial_state(text);
  return stickers ? format_partial_state(*stickers) : describe(stickers.error(), "");
}

TEST(MoveSet, IsReadAsPeopleWriteIt) {
  for (const char* text : {"R,U,M", "<R, U, M>", "⟨R,U,M⟩", "RUM", "R U' M R2", "Ｒ，Ｕ，Ｍ\n"}) {
    EXPECT_EQ(move_set_in(text), "R U M") << text;
  }
  EXPECT_EQ(move_set_in("R2,r,U2',Rw2,U"), "R2 Rw U");
}

TEST(MoveSet, NamesItsFault) {
  EXPECT_TRUE(move_set_in("R, y").starts_with("1:4: a rotation cannot"));
  EXPECT_TRUE(move_set_in("R4").starts_with("1:1: this turn changes nothing"));
  EXPECT_TRUE(move_set_in("R,Q").starts_with("1:3: \"Q\" is not a move"));
  EXPECT_TRUE(move_set_in("<>").starts_with("no move is named"));
}

TEST(PartialState, ReadsBackInLettersInColoursAndAsANet) {
  Random random{5};
  for (unsigned round = 0; round < 100; ++round) {
    std::string letters = format_facelets(Cube{}.after(testing::random_moves(random, 20)));
    std::string colours;
    std::string wide;
    for (std::size_t i = 0; i < kStickerCount; ++i) {
      if (facet_of_sticker(i) && random.below(10) < round % 11) letters[i] = '?';
      const std::optional<Face> face = face_of_letter(letters[i]);
      colours += face ? "yogwrb"[index(*face)] : '?';
      wide += face ? std::string{letters[i]} : "？";
    }
    for (const std::string& text : {letters, colours, wide, format_net(letters)}) {
      EXPECT_EQ(partial_state_in(text), letters) << text;
    }
  }
}

TEST(PartialState, NamesItsFault) {
  EXPECT_TRUE(partial_state_in("w" + std::string(53, '?')).starts_with("1:1: \"W\" is not a face"));
  EXPECT_TRUE(partial_state_in(std::string(55, '?')).starts_with("this has 55 stickers"));
  // A whole cube must be one that can be solved, whatever its comment asks.
  const std::string flipped = "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB # why?";
  EXPECT_TRUE(partial_state_in(flipped).starts_with("this cube cannot be solved"));
}

}  // namespace
}  // namespace rubik::notation
