#include "play/sessions.h"

#include "i18n/tr.h"

namespace rubik::play {

std::string usual_session_name(std::uint64_t id) {
  if (id == kScreenSession) return tr("On screen");
  return id == kMirrorScreenSession ? tr("Mirror blocks on screen") : tr("Main session");
}

std::string tidy_session_name(std::string_view name, std::size_t most_characters) {
  std::string tidy;
  std::size_t characters = 0;
  for (const unsigned char byte : name) {
    const bool starts_character = (byte & 0xC0U) != 0x80U;
    if (byte <= ' ' && tidy.empty()) continue;
    if (starts_character && ++characters > most_characters) break;
    tidy += byte < ' ' ? ' ' : static_cast<char>(byte);
  }
  tidy.erase(tidy.find_last_not_of(' ') + 1);
  return tidy;
}

std::string scramble_text(const Solve& solve) {
  return solve.scramble.empty() ? solve.unread_scramble : to_string(solve.scramble);
}

Cube start_of(const Solve& solve) {
  const Cube scrambled = Cube{}.after(solve.scramble);
  Moves moves;
  for (const TimedTurn& turn : solve.turns) moves.push_back(turn.move);
  if (solve.penalty != Penalty::None || scrambled.after(moves).is_solved()) return scrambled;
  return Cube{Cube{}.after(inverse(moves)).held()};
}

}  // namespace rubik::play
