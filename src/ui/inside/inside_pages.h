// The four pages of the Inside tab.
#pragma once

#include <optional>
#include <string>

#include "control/inside/inside.h"
#include "ui/tab.h"

namespace rubik::ui {

void draw_tour_page(Context& context, control::Inside& inside);
void draw_parts_page(Context& context, control::Inside& inside);
void draw_mirror_page(Context& context, control::Inside& inside);

class ExplorePage {
 public:
  ExplorePage(Context& context, control::Explorer& explorer)
      : context_(context), explorer_(explorer) {}

  void draw();

 private:
  void draw_seed();

  Context& context_;
  control::Explorer& explorer_;
  std::string seed_text_;
  /// The seed that the text was last in step with.
  std::optional<std::uint64_t> seed_shown_;
};

}  // namespace rubik::ui
