#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "rubik/core/scheme.h"

namespace rubik::test {

/// A PNG file that the program wrote.
class Picture {
 public:
  /// Throws if it cannot be read.
  explicit Picture(const std::filesystem::path& file);

  glm::ivec2 size() const { return size_; }
  /// By hue; empty for plastic and the backdrop.
  std::optional<Colour> colour_at(glm::ivec2 pixel) const;

 private:
  glm::ivec2 size_{0};
  std::vector<std::uint8_t> bytes_;
};

}  // namespace rubik::test
