// The parts of the Learn tab. All but the menu and the sheet need a lesson under way.
#pragma once

#include "features/learn/logic/teacher.h"
#include "widgets/turn_pad.h"

namespace rubik::app {

/// In logical pixels.
inline constexpr float kCoachBarHeight = 104;

/// The ways to begin, and the stages to drill.
void draw_lesson_menu(Context& context, Teacher& teacher, const Feature& real_cube_tab);
/// The first method's sequences.
void draw_sequence_sheet(Context& context, const Teacher& teacher);
Button print_lesson_button();
/// Asks where to save a page with every step from here.
void print_lesson(Context& context, const Teacher& teacher);

/// The words of the present step, as far as the hints go.
class StepCard {
 public:
  /// It scrolls to keep the instruction in hand in sight.
  void draw(Context& context, Teacher& teacher, float real_height);

 private:
  void draw_instructions(Context& context, const Teacher& teacher, const tutor::Explanation& words);
  void draw_introduction(Kit& kit, const Teacher& teacher);

  /// The methods whose introductions have been read.
  std::vector<std::size_t> introduced_;
  std::optional<Cube> step_start_;
  std::optional<std::size_t> part_in_sight_;
};

/// With a button for each turn that the step may need.
TurnPad turn_pad_for(const Context& context, const Teacher& teacher);

/// The top layer's side stickers that face away, folded up beside the top face.
void draw_hidden_sides(Context& context, const tutor::Follower& lesson, OverlayPainter& painter);
/// Letters on the centres, the piece and its gap, and the arrow of the next turn.
void draw_lesson_marks(Context& context, const Teacher& teacher, OverlayPainter& painter,
                       bool with_arrow = true);
/// Under the cube: the next turn, or a mistake and its remedy. Above it: what the last turn did.
void draw_coach(Context& context, Teacher& teacher, OverlayPainter& painter);

}  // namespace rubik::app
