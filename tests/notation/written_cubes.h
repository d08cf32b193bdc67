// Cubes written out in each layout, without the help of the code that reads them.
#pragma once

#include <string>

#include "rubik/core/random.h"
#include "rubik/notation/painting.h"

namespace rubik::testing {

inline constexpr std::array<std::string_view, 5> kLayoutNames{"URFDLB", "ULFRBD", "UFRBLD",
                                                              "URFLBD", "net"};

inline Cube random_cube(Random& random) { return Cube{permutation_of(random_pieces(random))}; }

inline std::string initials_of(const notation::Painting& painting) {
  std::string text;
  for (const std::optional<Colour> colour : painting) text += colour ? initial(*colour) : '.';
  return text;
}

/// `stickers` are in the order URFDLB.
inline std::string written_in(std::string_view layout, const std::string& stickers,
                              bool with_centres = true) {
  std::string text;
  const auto write_row = [&](char face, std::size_t row) {
    std::string three = stickers.substr(9 * std::string_view{"URFDLB"}.find(face) + 3 * row, 3);
    text += row == 1 && !with_centres ? three.erase(1, 1) : three;
  };
  if (layout != "net") {
    for (std::size_t i = 0; i < 18; ++i) write_row(layout[i / 3], i % 3);
    return text;
  }
  for (const std::string_view band : {"U", "LFRB", "D"}) {
    for (std::size_t row = 0; row < 3; ++row) {
      for (const char face : band) write_row(face, row);
    }
  }
  return text;
}

}  // namespace rubik::testing
