// Macro files such as Rubik.txt, whose lines run from right to left.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rubik/core/cube.h"
#include "rubik/core/scheme.h"
#include "rubik/notation/diagnostic.h"

namespace rubik::notation {

enum class MacroMode : std::uint8_t { Colour, Face, Standard };

struct MacroOptions {
  Scheme scheme = kClassicScheme;
  /// Start with face letters, unless the lines before the first directive use o, w, y or g.
  bool face_start = false;
  /// Read colour letters with the opposite case, as the original program's code did.
  bool swap_case = false;
  /// Pass over unknown characters with a warning.
  bool skip_unknown = false;
};

struct MacroTurn {
  Move move;
  /// A colour letter: the move's face names a centre, wherever that now is.
  bool names_centre = false;
  /// The letters that wrote it.
  SourceRange source;

  /// The move to apply to `cube` as it is now held.
  Move on(const Cube& cube) const {
    return names_centre ? turn(cube.side_of(leading_face(move.layer)), move.quarter_turns) : move;
  }
};

/// A line that turns the cube.
struct MacroLine {
  /// Counted from 1.
  std::uint32_t number = 0;
  std::uint32_t first_turn = 0;
  std::uint32_t turn_count = 0;
  /// A directive starts its line, so a line has one mode.
  MacroMode mode = MacroMode::Colour;
};

struct Macro {
  /// All the file's turns in the order in which they run.
  std::vector<MacroTurn> turns;
  std::vector<MacroLine> lines;
  std::vector<Diagnostic> warnings;

  std::span<const MacroTurn> turns_of(const MacroLine& line) const {
    return std::span{turns}.subspan(line.first_turn, line.turn_count);
  }
};

/// Checks the whole of `text`, which is what decode_text gives.
Parsed<Macro> parse_macro(std::string_view text, const MacroOptions& options = {});

/// Macro lines that play `moves` in their order, starting with the directive that they need.
/// Each line of `comment` is written above them.
std::string write_macro(std::span<const Move> moves, std::string_view comment = {});

}  // namespace rubik::notation
