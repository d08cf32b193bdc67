// Cube states as text. Every printed form describes the cube as it is now held, and none ends
// with a line break.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rubik/core/cube.h"
#include "rubik/notation/diagnostic.h"
#include "rubik/notation/painting.h"

namespace rubik::notation {

/// The order in which stickers are written: face after face, or by the rows of the unfolded net.
struct Layout {
  std::array<Face, 6> faces = kFaces;
  bool is_net = false;

  friend bool operator==(const Layout&, const Layout&) = default;
};

/// Reads "net" or an order of the six faces such as "ULFRBD", in either case.
std::optional<Layout> layout_named(std::string_view text);
std::string layout_name(const Layout& layout);

struct StateOptions {
  /// Without it, the usual layouts are tried.
  std::optional<Layout> layout;
  /// For 48 stickers: the symbols of the centres in the order U R F D L B. Without them, the
  /// built-in schemes are tried.
  std::string centres;
  /// Lends its colours to symbols that are not colour initials.
  Scheme scheme = kClassicScheme;
};

/// Whether `centres` is six different symbols.
bool are_valid_centres(std::string_view centres);

struct State {
  Cube cube;
  /// The colours of the centres, if the text was written in colours.
  std::optional<Scheme> scheme;
  /// What was assumed, for the user to see.
  std::vector<std::string> notes;
};

/// A solvable cube, from any of the forms that docs/states.md lists. The error for an impossible
/// one is its diagnosis on one line.
Parsed<State> parse_state(std::string_view text, const StateOptions& options = {});
/// The same, for a caller that wants only the cube.
Parsed<Cube> parse_cube(std::string_view text);
/// A state, or an algorithm to apply to a solved cube. A mistyped state is an error even though
/// its letters are turns.
Parsed<State> parse_state_or_scramble(std::string_view text, const StateOptions& options = {});

/// One way of reading a text as stickers, which need not make a solvable cube.
struct StickerReading {
  Painting painting;
  ColourNames names;
  bool in_colours = false;
  Layout layout;
  std::vector<std::string> notes;
};

/// The layouts that give different solvable cubes, or else the one reading that is nearest to a
/// cube. Only if there are several must the user choose.
Parsed<std::vector<StickerReading>> parse_stickers(std::string_view text,
                                                   const StateOptions& options = {});

enum class StateFormat : std::uint8_t { Facelets, Perm, Cycles, Net };

std::string format_state(const Cube& cube, StateFormat format);

/// 54 letters: faces in the order U R F D L B, each sticker named after the centre of its colour.
std::string format_facelets(const Cube& cube);
/// The 48 places where facets 0 to 47 end up.
std::string format_perm(const Permutation& permutation);
/// "(0 2 7 5) (1 4 6 3)", or "()" for the identity.
std::string format_cycles(const Permutation& permutation);
/// Lays out 54 characters, given in the order U R F D L B, as the nine rows of the unfolded net.
std::string format_net(std::string_view stickers);

}  // namespace rubik::notation
