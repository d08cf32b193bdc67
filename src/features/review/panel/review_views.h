// The parts of the Review page.
#pragma once

#include "features/review/review_feature.h"
#include "widgets/panel.h"

namespace rubik::app {

/// Logical pixels that the next takes, at the foot of the picture.
inline constexpr float kTimeBarHeight = 120;
/// The solve as a bar of its steps, with the pauses marked, and what is on the cube now.
void draw_time_bar(Kit& kit, Reviewer& reviewer, const Rect& picture);

/// That of the step on the bar and in the list.
ImU32 colour_of_step(const review::Step& step);

/// The number by which a finding is known on the bar and on its card.
void draw_rank(Kit& kit, glm::vec2 middle, std::size_t finding);
void draw_finding(Kit& kit, ReviewFeature& feature, std::size_t number);
/// A click on a row opens or shuts it.
void draw_step_list(Context& context, ReviewFeature& feature, std::optional<std::size_t>& open);

}  // namespace rubik::app
