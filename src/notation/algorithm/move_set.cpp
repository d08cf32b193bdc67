#include "notation/algorithm/move_set.h"

#include <algorithm>

#include "notation/algorithm/turn_syntax.h"
#include "notation/text/report.h"
#include "rubik/notation/text.h"

namespace rubik::notation {

Parsed<Moves> parse_move_set(std::string_view text) {
  if (text.size() > kMaxTextBytes) return size_refusal();
  Moves moves;
  for (Cursor cursor{text}; !cursor.at_end();) {
    if (cursor.take_one_of(U" \n,;<>(){}[]\"⟨⟩〈〉、")) continue;
    const std::uint32_t begin = cursor.offset();
    std::optional<Move> move = take_layer(cursor);
    if (!move) {
      return located(text, at_character(cursor, tr_later("{character} is not a move"),
                                        tr("list them as in R,U,M or R2,U,Rw")));
    }
    const Amount amount = take_amount(cursor);
    if (is_rotation(*move)) {
      return diagnostic_at(text, cursor.since(begin), tr("a rotation cannot be one of the moves"),
                           tr("name the faces that it would bring to hand"));
    }
    if (amount.count % 4 == 0) {
      return diagnostic_at(text, cursor.since(begin), tr("this turn changes nothing"));
    }
    move->quarter_turns = amount.count % 2 == 0 ? 2 : 1;
    const auto known = std::ranges::find(moves, move->layer, &Move::layer);
    if (known == moves.end()) {
      moves.push_back(*move);
    } else if (move->quarter_turns == 1) {
      *known = *move;
    }
  }
  if (moves.empty()) {
    return Diagnostic{.cause = tr("no move is named"),
                      .fix = tr("list them as in R,U,M or R2,U,Rw")};
  }
  return moves;
}

}  // namespace rubik::notation
