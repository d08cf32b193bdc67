// Finds the stickers in a text, before anything is known of their layout or colours.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "rubik/core/scheme.h"
#include "rubik/notation/state.h"

namespace rubik::notation {

struct Symbol {
  /// Letters are capitals, unless only their case tells six colours apart. A colour's name or
  /// coloured square is its initial.
  char32_t code = 0;
  SourceRange range;
};

struct StickerText {
  /// 54, or 48 without the centres.
  std::vector<Symbol> symbols;
  /// Known if the faces are labelled or the lines have the shape of the net.
  std::optional<Layout> layout;
  bool is_labelled = false;
};

/// More than any way of writing one state needs.
inline constexpr std::size_t kMaxStateBytes = 1U << 16U;

Parsed<StickerText> find_stickers(std::string_view text);
/// Those outside comments, however many there are.
std::vector<Symbol> symbols_of(std::string_view text);
/// Each code once, in the order in which they come.
std::u32string kinds_of(const std::vector<Symbol>& symbols);

inline constexpr std::u32string_view kColourInitials = U"WYROGB";
inline constexpr std::u32string_view kFaceLetters = U"URFDLB";

/// The sticker places in the order in which `layout` writes them.
std::array<std::size_t, kStickerCount> writing_order(const Layout& layout);

}  // namespace rubik::notation
