#pragma once

#include "features/practice/practice_feature.h"
#include "widgets/panel.h"

namespace rubik::app {

/// The time with its penalty, as timers print it: "12.34", "14.34+" or "DNF".
std::string result_text(const play::Solve& solve);
/// Without the hundredths, which would only flicker.
std::string running_time(play::Milliseconds time);
/// "58 turns · 2.41 a second".
std::string pace_text(const play::Solve& solve);

/// Each solve as a dot, and two averages as lines. Returns the solve that was clicked.
std::optional<std::size_t> draw_progress_plot(Kit& kit, const SessionResults& results);
/// Whether Esc has a solve, a replay or an import to stop, and so does not go back.
bool is_under_way(const PracticeFeature& feature);
/// It shows its key while that goes back.
Button back_button(const PracticeFeature& feature);
/// None, +2 or DNF.
void draw_penalty_choice(Kit& kit, ResultLog& log, const play::Solve& solve);
/// Of all the sessions.
void draw_export_buttons(Context& context, const ResultLog& log);

/// A session's averages, plot and list of solves, or in their place the one solve that is open.
class ResultsView {
 public:
  ResultsView(Context& context, PracticeFeature& feature)
      : kit_(context.kit), feature_(feature), log_(feature.practice.results()) {}

  /// Returns false, having drawn nothing, unless one of the session's solves is open.
  bool draw_open_solve(const SessionResults& session);
  /// Whether one was open.
  bool close_solve() { return std::exchange(open_id_, std::nullopt).has_value(); }
  /// The list takes the rest of the panel, but for `kept` real pixels.
  void draw(const SessionResults& session, float kept = 0);
  void draw_restore_button(const SessionResults& session);

 private:
  void open(const play::Solve& solve);
  bool is_any_clock_running() const;
  void draw_list_of(const SessionResults& session, float height);
  /// Returns whether the solve is to be deleted.
  bool draw_row(const SessionResults& session, std::size_t place, float height);
  void draw_comment(const play::Solve& solve);

  Kit& kit_;
  PracticeFeature& feature_;
  ResultLog& log_;
  std::optional<std::uint64_t> open_id_;
  std::string comment_;
  /// The list scrolls to its top when this changes.
  std::uint64_t newest_id_ = 0;
  /// Where there is room for only one of the plot and the list.
  bool prefers_plot_ = false;
};

}  // namespace rubik::app
