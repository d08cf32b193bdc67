// A table does not say which puzzle it is of, but its scrambles do.
#include <algorithm>

#include "storage/results/saved_solve.h"
#include "storage/timers/readers.h"

namespace rubik::storage {
namespace {

bool turns_only(const Moves& moves, std::initializer_list<Face> faces) {
  return std::ranges::all_of(
      moves, [&](Move move) { return std::ranges::count(faces, leading_face(move.layer)) > 0; });
}

/// Many are written in the 3x3x3's notation.
bool is_of_another_puzzle(const Moves& scramble) {
  const auto wide =
      std::ranges::count_if(scramble, [](Move move) { return reach(move.layer) != Reach::Outer; });
  const bool has_half_turn =
      std::ranges::any_of(scramble, [](Move move) { return move.quarter_turns % 2 == 0; });
  const bool is_big_cube = scramble.size() >= 35 && wide >= 5;
  const bool is_2x2x2 = scramble.size() <= 11 && wide == 0 &&
                        turns_only(scramble, {Face::R, Face::U, Face::F}) &&
                        !turns_only(scramble, {Face::R, Face::U});
  const bool is_pyraminx_or_skewb = !has_half_turn &&
                                    turns_only(scramble, {Face::R, Face::U, Face::L, Face::B}) &&
                                    !turns_only(scramble, {Face::R, Face::U, Face::L});
  return is_big_cube || (scramble.size() >= 7 && (is_2x2x2 || is_pyraminx_or_skewb));
}

}  // namespace

void set_scramble(play::Solve& solve, std::string_view text) {
  if (std::optional<Moves> moves = written_out_moves(text); moves && !moves->empty()) {
    solve.scramble = *std::move(moves);
  } else if (text.find_first_not_of(" \t\n") != std::string_view::npos) {
    solve.unread_scramble = text;
  }
}

void add_judged_by_scrambles(play::NamedSolves session, TimerFile& file) {
  if (session.solves.empty()) return;
  std::ptrdiff_t majority = 0;
  for (const play::Solve& solve : session.solves) {
    if (!solve.unread_scramble.empty()) ++majority;
    if (!solve.scramble.empty()) majority += is_of_another_puzzle(solve.scramble) ? 1 : -1;
  }
  if (majority > 0) {
    file.left_out.push_back(std::move(session.name));
  } else {
    file.sessions.push_back(std::move(session));
  }
}

}  // namespace rubik::storage
