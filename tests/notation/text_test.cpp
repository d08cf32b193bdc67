#include "rubik/notation/text.h"

#include <gtest/gtest.h>

#include <sstream>

namespace rubik::notation {
namespace {

using namespace std::string_view_literals;

TEST(Text, LosesItsMarkAndOddLineEnds) {
  EXPECT_EQ(decode_text("\xEF\xBB\xBFw\r\no\rr\n\u2028g\x1A"), "w\no\nr\n\ng");
  EXPECT_EQ(decode_text(""), "");
}

TEST(Text, ReadsUtf16AndUtf32) {
  EXPECT_EQ(decode_text("\xFF\xFEw\0\r\0\n\0\x37\xFF\x3D\xD8\0\xDE"sv), "w\nＷ😀");
  EXPECT_EQ(decode_text("\xFE\xFF\0w\xFF\x37"sv), "wＷ");
  EXPECT_EQ(decode_text("w\0o\0"sv), "wo");
  EXPECT_EQ(decode_text("\xFF\xFE\0\0w\0\0\0"sv), "w");
  EXPECT_EQ(decode_text("\xFF\xFE\x3D\xD8w\0o"sv), "\uFFFDw\uFFFD");
}

TEST(Text, ReadsShiftJis) {
  // The second byte of 表 is a backslash, and that of Ｗ a letter.
  EXPECT_EQ(decode_text("\x82\x76\x81\x40\x82\x8F # \x83\x65\x83\x58\x83\x67\r\n#\x95\x5C"),
            "Ｗ　ｏ # テスト\n#表");
}

TEST(Text, ReadsLatin1EvenWhereItIsValidShiftJis) {
  EXPECT_EQ(decode_text("# W\xFCrfel, caf\xE9\n"), "# Würfel, café\n");
  EXPECT_EQ(decode_text("R\x92U\x92R\xB2"), "R’U’R²");
}

TEST(Text, ReadsUtf8TurnsBesideAnOlderComment) {
  EXPECT_EQ(decode_text("Ｗ # caf\xE9"), "Ｗ # café");
}

TEST(Text, SaysWhyAFileCannotBeRead) {
  EXPECT_EQ(read_text_file("macros/absent.txt").error().cause, "there is no such file");
  EXPECT_EQ(read_text_file("tests").error().cause, "this is a folder, not a file");
  std::istringstream large{std::string(kMaxTextBytes + 1, 'w')};
  EXPECT_TRUE(read_text(large).error().is_limit);
}

}  // namespace
}  // namespace rubik::notation
