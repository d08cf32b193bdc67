// What the finder's tests share. The judges here work on stickers and Cube alone.
#pragma once

#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "rubik/core/random.h"
#include "rubik/solver/find.h"

namespace rubik::solver::testing {

/// Reads turns as to_string() prints them.
inline Moves moves_in(std::string_view text) {
  Moves moves;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    for (std::size_t layer = 0; layer < kLayerCount; ++layer) {
      for (const int amount : {1, 2, -1}) {
        const Move move{static_cast<Layer>(layer), static_cast<std::int8_t>(amount)};
        if (rubik::to_string(move) == word) moves.push_back(move);
      }
    }
  }
  return moves;
}

inline Cube cube_after(std::string_view text) { return Cube{}.after(moves_in(text)); }

/// Every amount that the generators allow.
inline Moves turns_of(const Moves& generators) {
  Moves turns;
  for (const Move move : generators) {
    turns.push_back({move.layer, 2});
    if (move.quarter_turns == 2) continue;
    turns.insert(turns.end(), {{move.layer, 1}, {move.layer, -1}});
  }
  return turns;
}

inline Moves walk_among(const Moves& turns, int count, Random& random) {
  Moves moves;
  while (std::cmp_less(moves.size(), count)) {
    moves.push_back(turns[random.below(turns.size())]);
    moves = simplified(moves);
  }
  return moves;
}

/// Each sticker is named after the side where it was on the new cube, centres too.
inline Facelets colours_in_space(const Cube& cube) {
  Facelets colours = cube.facelets();
  for (Face& colour : colours) colour = cube.centre_on(colour);
  return colours;
}

inline bool shows(const Cube& cube, const PartialFacelets& stickers) {
  return std::ranges::equal(stickers, colours_in_space(cube),
                            [](auto wanted, Face seen) { return wanted.value_or(seen) == seen; });
}

/// Keeps each sticker with a chance of `sixths` in 6.
inline PartialFacelets some_stickers_of(const Cube& cube, unsigned sixths, Random& random) {
  const Facelets colours = colours_in_space(cube);
  PartialFacelets stickers;
  for (std::size_t i = 0; i < kStickerCount; ++i) {
    if (random.below(6) < sixths) stickers[i] = colours[i];
  }
  return stickers;
}

struct Found {
  Findings findings;
  std::vector<Solution> solutions;

  std::vector<std::string> texts() const {
    std::vector<std::string> lines(solutions.size());
    std::ranges::transform(solutions, lines.begin(), [](auto& one) { return to_string(one); });
    return lines;
  }
};

inline Found ask(Finder& finder, const Question& question, FindRequest request = {}) {
  Found found;
  request.on_solution = [&](const Solution& solution) {
    found.solutions.push_back(solution);
    return true;
  };
  found.findings = finder.find(question, request);
  return found;
}

inline Found ask(const Question& question, const FindRequest& request = {}) {
  NoTables tables;
  Finder finder{tables};
  return ask(finder, question, request);
}

inline Question question_of(std::string_view scramble, std::string_view goal,
                            std::string_view moves = "") {
  return {cube_after(scramble), goal_named(goal).value(), moves_in(moves)};
}

}  // namespace rubik::solver::testing
