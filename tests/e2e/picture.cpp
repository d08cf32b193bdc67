#include "e2e/picture.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/color_space.hpp>

#include <stdexcept>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>

namespace rubik::test {

Picture::Picture(const std::filesystem::path& file) {
  stbi_uc* pixels = stbi_load(file.c_str(), &size_.x, &size_.y, nullptr, 3);
  if (pixels == nullptr) throw std::runtime_error{"cannot read " + file.string()};
  bytes_.assign(pixels, pixels + 3 * size_.x * size_.y);
  stbi_image_free(pixels);
}

std::optional<Colour> Picture::colour_at(glm::ivec2 pixel) const {
  const std::size_t first = 3 * (pixel.y * size_.x + pixel.x);
  const glm::vec3 hsv =
      glm::hsvColor(glm::vec3{bytes_.at(first), bytes_[first + 1], bytes_[first + 2]} / 255.0F);
  if (hsv.z < 0.4F) return std::nullopt;
  if (hsv.y < 0.25F) return Colour::White;
  if (hsv.x < 12 || hsv.x > 330) return Colour::Red;
  if (hsv.x < 40) return Colour::Orange;
  if (hsv.x < 75) return Colour::Yellow;
  return hsv.x < 180 ? Colour::Green : Colour::Blue;
}

}  // namespace rubik::test
