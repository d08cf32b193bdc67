#include "rubik/notation/state.h"

#include <fmt/core.h>

#include "notation/characters.h"
#include "rubik/core/pieces.h"

namespace rubik::notation {

Parsed<Cube> parse_cube(std::string_view text) {
  Facelets facelets{};
  std::size_t count = 0;
  for (Cursor cursor{text}; !cursor.at_end(); cursor.advance()) {
    if (is_one_of(cursor.peek(), U" \n")) continue;
    const auto face = face_of_letter(static_cast<char>(to_upper(cursor.peek())));
    if (!face) return diagnostic_at(text, cursor.here(), "this is not a face letter");
    if (count < kStickerCount) facelets[count] = *face;
    ++count;
  }
  if (count != kStickerCount) {
    return Diagnostic{.cause = fmt::format("a cube has 54 stickers, not {}", count)};
  }
  const std::optional<Pieces> pieces = pieces_of(facelets);
  if (!pieces || !invariants_of(*pieces).solvable()) {
    return Diagnostic{.cause = "no turns give this cube"};
  }
  return Cube{permutation_of(*pieces)};
}

}  // namespace rubik::notation
