#pragma once

#include <optional>
#include <span>
#include <vector>

#include "render/part_library.h"
#include "render/program.h"
#include "render/studio.h"
#include "rubik/geometry/scene.h"

namespace rubik::render {

/// Draws the puzzle.
class PartPass {
 public:
  struct Item {
    const GpuPart* part;
    Portion portion;
    float opacity;
    glm::mat4 model_view;
    float nearness;
  };

  struct Frame {
    const geometry::Scene& scene;
    glm::mat4 view;
    glm::mat4 projection;
    /// Front to back, so that hidden fragments are rejected before they are shaded.
    std::vector<Item> solid;
    /// Back to front.
    std::vector<Item> see_through;
  };

  /// See Studio for `mipmapped`.
  explicit PartPass(bool mipmapped) : mipmapped_(mipmapped) {}

  /// `shift` moves the picture by a fraction of a pixel.
  Frame frame_of(const geometry::Scene& scene, geometry::Detail detail, glm::vec2 shift);
  void draw_solid(const Frame& frame);
  void draw_see_through(const Frame& frame);

 private:
  enum class Material : std::uint8_t { Plastic, Metal, Glass, Section };

  void draw_skins(const Frame& frame, std::span<const Item> items);
  void draw_sections(const Frame& frame);
  /// Compiles a program when it is first needed, which keeps the first frame quick.
  const Program& start(Material material, const Frame& frame);

  bool mipmapped_;
  std::array<std::optional<Program>, 4> programs_;
  std::optional<Studio> studio_;
  PartLibrary library_;
};

}  // namespace rubik::render
