#pragma once

#include <optional>
#include <span>
#include <vector>

#include "render/part_library.h"
#include "render/program.h"
#include "render/studio.h"
#include "rubik/geometry/scene.h"

namespace rubik::render {

/// Draws the puzzle: what is solid, then the faces of a cutaway, then what is see-through.
class PartPass {
 public:
  /// `shift` moves the picture by a fraction of a pixel.
  void draw(const geometry::Scene& scene, geometry::Detail detail, glm::vec2 shift);

 private:
  enum class Material : std::uint8_t { Plastic, Metal, Section };

  struct Item {
    const GpuPart* part;
    Portion portion;
    float opacity;
    glm::mat4 model_view;
    float nearness;
  };

  /// What all the items of a pass share.
  struct Frame {
    const geometry::Scene& scene;
    glm::mat4 view;
    glm::mat4 projection;
  };

  /// Front to back.
  std::vector<Item> items_of(const Frame& frame, geometry::Detail detail);
  void draw_skins(const Frame& frame, std::span<const Item> items);
  void draw_sections(const Frame& frame, std::span<const Item> items);
  /// Compiles a program when it is first needed, which keeps the first frame quick.
  const Program& start(Material material, const Frame& frame);

  std::array<std::optional<Program>, 3> programs_;
  std::optional<Studio> studio_;
  PartLibrary library_;
};

}  // namespace rubik::render
