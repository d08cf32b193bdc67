// The parts of the finder's page, each of which has a file of its own.
#pragma once

#include "features/solve/logic/finder_words.h"
#include "features/solve/logic/goal_activity.h"
#include "features/solve/panel/solve_panel.h"

namespace rubik::app {

/// What the page's card takes from the bottom of the picture, in logical pixels.
inline constexpr float kFinderCardHeight = 132;

/// What the page's widgets keep between frames.
struct FinderWidgets {
  bool shows_options = false;
  /// On a low screen, only the goal is left over the answers.
  bool is_folded = false;
  /// The answer that the list was last scrolled to.
  std::optional<std::size_t> followed;
  std::size_t search_number = 0;
};

/// The question, and under it the answers.
void draw_finder_panel(Context& context, FinderActivity& finder, GoalActivity& goal_page,
                       FinderWidgets& widgets);
/// How the search stands, and the list.
void draw_answers(Kit& kit, FinderActivity& finder, FinderWidgets& widgets);
/// Over the picture: setting up a case, or the answer that is being watched.
void draw_finder_card(Context& context, const Rect& picture, FinderActivity& finder);

void draw_goal_panel(Context& context, GoalActivity& page);
/// Over the picture: what the goal means.
void draw_goal_card(Kit& kit, OverlayPainter& painter, GoalActivity& page);
Net net_of_goal(const GoalActivity& page, bool with_letters);

}  // namespace rubik::app
