#include "notation/algorithm/mistakes.h"

#include <algorithm>
#include <bitset>

#include "notation/algorithm/turn_syntax.h"
#include "notation/state/batch.h"
#include "notation/state/sticker_text.h"
#include "notation/text/report.h"

namespace rubik::notation {
namespace {

struct Mistake {
  std::u32string_view characters;
  Message cause;
  Message fix;
};

constexpr Message kNotATurn = tr_later("{character} is not a turn");
constexpr Message kWhatTurnsAre =
    tr_later("turns are U R F D L B, M E S and x y z; put // before a comment");
constexpr Message kWhereStatesGo = tr_later("paste it on the Solve tab, or give it to --from");
constexpr std::array<Mistake, 9> kMistakes{
    {{U"'-", tr_later("this prime follows no turn"),
      tr_later("write one prime, right after its turn, as in R'")},
     {U"\"”″", tr_later("{character} is not an amount"), tr_later("a half turn is R2")},
     {U"×", tr_later("{character} repeats a group"), tr_later("write it as in (R U)*3")},
     {U"*", tr_later("{character} marks an insertion or a repeat"),
      tr_later("write the inserted turns in its place, or repeat a group as in (R U)*3")},
     {U"+@$%&†‡", tr_later("{character} looks like the mark of an insertion"),
      tr_later("write the inserted turns in its place")},
     {U"^", tr_later("{character} needs a power or a group after it"),
      tr_later("write R^2, or ^(R U) for turns on the inverse, or an insertion's turns here")},
     {U"/", tr_later("a single \"/\" belongs in square brackets, as in [A/B]"),
      tr_later("a comment starts with //")},
     {U"{}<", tr_later("{character} does not group turns"), tr_later("use ( and )")},
     {U"wW", kNotATurn, tr_later("it makes a capital face letter wide, as in Rw")}}};

Diagnostic stray_number(const Cursor& cursor) {
  Cursor ahead = cursor;
  ahead.skip_digits();
  if (ahead.take('-')) ahead.skip_digits();
  if (is_one_of(to_upper(ahead.peek()), kFaceLetters)) {
    return at_character(
        cursor, tr_later("this number counts no layer of a 3x3x3"),
        tr("2R, after a space, is the second layer; an amount follows its turn, as in R2"));
  }
  return at_character(cursor, tr_later("this number follows no turn"),
                      tr("write it right after one, as in R2, or repeat a group as in (R U)3"));
}

/// The languages share letters with English and give them to other faces, so neither is guessed.
const char* foreign_faces(const Cursor& stray) {
  const char32_t code = to_upper(stray.peek());
  bool french = is_one_of(code, U"APG");
  bool german = is_one_of(code, U"VO");
  if (code == 'H') {
    for (Cursor cursor{stray.text()}; !cursor.at_end(); cursor.advance()) {
      if (cursor.at_comment()) cursor.skip_to_line_end();
      if (is_lower(cursor.next())) continue;
      french = french || is_one_of(cursor.peek(), U"APGDB");
      german = german || is_one_of(cursor.peek(), U"VLROU");
    }
    if (french == german) {
      return tr(
          "it is the up face in French and the back face in German: write all the turns "
          "with U R F D L B");
    }
  }
  if (french) return tr("if this is French notation, write its A P G D H B as F B L R U D");
  return german ? tr("if this is German notation, write its V H L R O U as F B L R U D") : nullptr;
}

/// Empty unless the letters round `stray` are a word rather than turns written without spaces.
std::optional<SourceRange> word_round(const Cursor& stray, std::uint32_t word_begin) {
  Cursor cursor{stray.text(), word_begin};
  int small = 0;
  for (; is_letter(cursor.peek()); cursor.advance()) small += is_lower(cursor.peek()) ? 1 : 0;
  if (small < 2 || cursor.offset() <= stray.offset()) return std::nullopt;
  return cursor.since(word_begin);
}

}  // namespace

Diagnostic stray_character(const Cursor& cursor, std::uint32_t word_begin) {
  const char32_t code = cursor.peek();
  if (is_amount_digit(code)) return stray_number(cursor);
  if (const std::optional<SourceRange> word = word_round(cursor, word_begin)) {
    return {.range = *word,
            .cause = tr("\"{word}\" is not a turn", "word"_a = excerpt(cursor.text(), *word)),
            .fix = tr("put // before a comment, or a colon after a label")};
  }
  const bool follows_turn =
      cursor.offset() > 0 && static_cast<unsigned char>(cursor.text()[cursor.offset() - 1]) > ' ';
  if (code == '@' && follows_turn && cursor.next() > ' ') {
    return at_character(cursor, tr_later("{character} has no time after it"),
                        tr("write the milliseconds since the start, as in R@120"));
  }
  for (const Mistake& mistake : kMistakes) {
    if (is_one_of(code, mistake.characters))
      return at_character(cursor, mistake.cause, tr(mistake.fix));
  }
  const bool is_alone = is_upper(code) || cursor.offset() == word_begin;
  if (const char* fix = is_alone ? foreign_faces(cursor) : nullptr) {
    return at_character(cursor, kNotATurn, fix);
  }
  return at_character(cursor, kNotATurn,
                      is_one_of(code, U"mes")
                          ? tr("the slice is written {turn}", "turn"_a = utf8_of(to_upper(code)))
                          : tr(kWhatTurnsAre));
}

Diagnostic with_likelier_cause(std::string_view text, Diagnostic error) {
  if (error.is_limit) return error;
  if (is_meant_as_state(text) && find_stickers(text)) {
    error.cause = tr("this is the state of a cube, not turns");
    error.fix = tr(kWhereStatesGo);
  } else if (starts_like_csv(text)) {
    error.cause = tr("this looks like a timer's CSV file");
    error.fix = tr("copy one scramble from it, or give it with its header line to --batch");
  }
  return error;
}

std::optional<Diagnostic> doubt_of_state(std::string_view text, const SyntaxTree& tree) {
  // Up to six more, for the faces' labels or a slip.
  if (tree.turns.size() < kFacetCount || tree.turns.size() > kStickerCount + 6) return {};
  std::bitset<kLayerCount> layers;
  for (const Move move : tree.turns) {
    if (move.quarter_turns != 1 || reach(move.layer) > Reach::Wide) return {};
    layers.set(static_cast<std::size_t>(move.layer));
  }
  if (layers.count() < kFaces.size()) return {};
  return Diagnostic{
      .range = {0, static_cast<std::uint32_t>(text.size())},
      .cause = tr("this looks like the state of a cube, but each letter is read as a turn"),
      .fix = tr(kWhereStatesGo)};
}

}  // namespace rubik::notation
