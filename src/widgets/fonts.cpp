#include "widgets/fonts.h"

#include <algorithm>
#include <cmath>

#include "notation/text/characters.h"
#include "rubik/storage/files.h"
#include "widgets/font_coverage.h"

namespace rubik::app {
namespace {

struct Typeface {
  std::string_view file;
  float pixels;
};

constexpr std::string_view kTextFile = "Inter-Regular.otf";
constexpr std::string_view kStrongFile = "Inter-SemiBold.otf";
constexpr std::string_view kMonoFile = "JetBrainsMono-Medium.ttf";

/// In the order of Font.
constexpr std::array<Typeface, kFontCount> kTypefaces{{{kTextFile, 17},
                                                       {kTextFile, 15},
                                                       {kStrongFile, 17},
                                                       {kStrongFile, 24},
                                                       {kMonoFile, 19},
                                                       {kMonoFile, 15},
                                                       {kStrongFile, 60},
                                                       {kStrongFile, 38},
                                                       {kStrongFile, 116}}};

constexpr std::string_view kUsualExtras = "°·×–—‘’“”…←↑→↓−";
/// These bound the atlas and the memory, whatever a file holds.
constexpr std::size_t kMostExtraCharacters = 2000;
constexpr std::size_t kMostFallbacks = 4;
constexpr std::size_t kLargestFontFile = std::size_t{64} << 20U;

ImFont* add_font(std::string_view bytes, float pixels, const ImWchar* ranges, ImFontConfig config) {
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = pixels < 30 ? 2 : 1;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
      const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()), pixels, &config, ranges);
}

}  // namespace

void Fonts::need(std::string_view text) {
  while (!text.empty()) {
    if (static_cast<unsigned char>(text.front()) < 0x80) {
      text.remove_prefix(1);
      continue;
    }
    const char32_t character = notation::take_character(text);
    if (character < 0x80 || character > 0xFFFF || extra_.size() >= kMostExtraCharacters) continue;
    stale_ = extra_.insert(character).second || stale_;
  }
}

bool Fonts::prepare(float scale) {
  need(kUsualExtras);
  if (auto found = search_.take()) {
    fallbacks_ = std::move(*found);
    stale_ = true;
  }
  if (!stale_ && scale == scale_) return false;
  stale_ = false;
  scale_ = scale;
  build(scale);
  if (!search_.is_running()) search_for_missing();
  return true;
}

void Fonts::build(float scale) {
  constexpr std::array<ImWchar, 3> kAscii{0x20, 0x7E, 0};
  constexpr std::array<ImWchar, 9> kOfTimes{'+', ':', 'D', 'D', 'F', 'F', 'N', 'N', 0};
  std::vector<ImWchar> ranges{0x20, 0x7E};
  for (const char32_t character : extra_)
    ranges.insert(ranges.end(), 2, static_cast<ImWchar>(character));
  ranges.push_back(0);

  ImGui::GetIO().Fonts->Clear();
  for (std::size_t font = 0; font < kFontCount; ++font) {
    const float pixels = std::round(kTypefaces[font].pixels * scale);
    const bool ascii_only = static_cast<Font>(font) >= Font::Display;
    const ImWchar* few = static_cast<Font>(font) == Font::Clock ? kOfTimes.data() : kAscii.data();
    fonts_[font] =
        add_font(font_file(kTypefaces[font].file), pixels, ascii_only ? few : ranges.data(), {});
    if (ascii_only) continue;

    ImFontConfig merged;
    merged.MergeMode = true;
    add_font(font_file(kTypefaces[font].file == kMonoFile ? kTextFile : kMonoFile), pixels,
             ranges.data(), merged);
    // Japanese fonts have tall lines, so at one line height their characters would be tiny.
    const float em = pixels / line_height_in_ems(font_file(kTypefaces[font].file), 0);
    for (const Fallback& fallback : fallbacks_) {
      merged.FontNo = fallback.font.index;
      add_font(*fallback.bytes, em * line_height_in_ems(*fallback.bytes, merged.FontNo),
               ranges.data(), merged);
    }
  }
  compat::build_fonts();
}

void Fonts::search_for_missing() {
  std::vector<char32_t> missing;
  for (const char32_t character : extra_) {
    if (!compat::has_glyph((*this)[Font::Body], character) && searched_.insert(character).second) {
      missing.push_back(character);
    }
  }
  if (missing.empty() || fallbacks_.size() >= kMostFallbacks) return;

  search_.start([missing, found = fallbacks_,
                 font_with = host_.font_with](const std::stop_token& stop) mutable {
    for (const char32_t character : missing) {
      if (stop.stop_requested() || found.size() >= kMostFallbacks) break;
      const std::optional<SystemFont> font = font_with(character);
      const auto is_it = [&](const Fallback& known) { return known.font.path == font->path; };
      if (!font || std::ranges::any_of(found, is_it)) continue;
      auto bytes = storage::read_file(font->path, kLargestFontFile);
      if (bytes && can_rasterise(*bytes, font->index)) {
        found.push_back({*font, std::make_shared<const std::string>(std::move(*bytes))});
      }
    }
    return found;
  });
}

}  // namespace rubik::app
