#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "session/job.h"
#include "widgets/host.h"
#include "widgets/imgui_compat.h"

namespace rubik::app {

enum class Font : std::uint8_t {
  Body,
  Small,
  Strong,
  Title,
  Mono,
  MonoSmall,
  /// For one large turn or a clock. It has only ASCII.
  Display,
  /// For a scramble to be read at arm's length. It has only ASCII.
  Large,
  /// It has only what a time is written with.
  Clock,
};

inline constexpr std::size_t kFontCount = 9;

/// A font that the build embeds.
std::string_view font_file(std::string_view name);

/// Only the characters that are shown are rasterised, from the system's fonts if need be.
class Fonts {
 public:
  explicit Fonts(const Host& host) : host_(host) {}

  /// Between frames. Returns whether the atlas has been built anew.
  bool prepare(float scale);
  /// Makes sure that these characters show, from the next frame on.
  void need(std::string_view text);
  /// Whether prepare() has, or will soon have, work to do.
  bool is_pending() const { return stale_ || search_.is_running(); }

  ImFont* operator[](Font font) const { return fonts_[static_cast<std::size_t>(font)]; }

 private:
  struct Fallback {
    SystemFont font;
    std::shared_ptr<const std::string> bytes;
  };

  void build(float scale);
  void search_for_missing();

  const Host& host_;
  std::array<ImFont*, kFontCount> fonts_{};
  float scale_ = 0;
  bool stale_ = false;
  std::set<char32_t> extra_;
  std::set<char32_t> searched_;
  std::vector<Fallback> fallbacks_;
  Job<std::vector<Fallback>> search_;
};

}  // namespace rubik::app
