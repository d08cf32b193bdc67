#include <algorithm>

#include "features/practice/panel/results_view.h"

namespace rubik::app {
namespace {

using play::Milliseconds;

/// Beyond this many, every so many solves are drawn.
constexpr std::size_t kMostPlottedSolves = 400;

/// Maps solves and times to the window.
struct PlotAxes {
  Rect area;
  std::size_t count = 1;
  Milliseconds least = 0;
  Milliseconds most = 1;
  Milliseconds grid = 1;

  std::size_t stride() const { return (count + kMostPlottedSolves - 1) / kMostPlottedSolves; }

  glm::vec2 at(std::size_t solve, Milliseconds time) const {
    const float across = (static_cast<float>(solve) + 0.5F) / static_cast<float>(count);
    const float down =
        static_cast<float>(most - std::min(time, most)) / static_cast<float>(most - least);
    return area.low + glm::vec2{across, down} * area.size();
  }
};

/// One clock left running would flatten the whole plot, so the slowest few in a hundred are drawn
/// at its top.
Milliseconds slowest_worth_plotting(std::span<const play::Solve> solves) {
  std::vector<Milliseconds> times;
  const std::size_t stride = PlotAxes{.count = solves.size()}.stride();
  for (std::size_t solve = 0; solve < solves.size(); solve += stride) {
    if (const auto time = solves[solve].result()) times.push_back(*time);
  }
  std::ranges::sort(times, std::greater{});
  return times.empty() ? 0 : times[times.size() / 25];
}

/// With at most four round steps between the fastest time and the slowest.
PlotAxes axes_for(const SessionResults& results, const Rect& area) {
  const Milliseconds fastest = results.averages.best_single().value_or(0);
  const Milliseconds slowest = std::max(fastest, slowest_worth_plotting(results.solves));
  constexpr std::array kSeconds{1, 2, 5, 10, 20, 30, 60, 120, 300, 600};
  Milliseconds grid = 1000;
  for (std::size_t step = 1; slowest / grid - fastest / grid > 3; ++step) {
    grid = step < kSeconds.size() ? 1000 * kSeconds[step] : 2 * grid;
  }
  return {area, results.solves.size(), fastest / grid * grid, (slowest / grid + 1) * grid, grid};
}

void plot_average(Kit& kit, const PlotAxes& axes, const play::Averages& averages, std::size_t kind,
                  ImU32 colour) {
  ImDrawList& list = draw_list();
  for (std::size_t solve = (axes.count - 1) % axes.stride(); solve < axes.count;
       solve += axes.stride()) {
    const std::optional<play::Average> average = averages.after(kind, solve);
    if (average && average->time) {
      list.PathLineTo(axes.at(solve, *average->time));
    } else {
      list.PathStroke(colour, 0, kit.px(2));
    }
  }
  list.PathStroke(colour, 0, kit.px(2));
}

void plot_solve(Kit& kit, const PlotAxes& axes, const play::Solve& solve, std::size_t number,
                float radius, ImU32 colour) {
  if (const std::optional<Milliseconds> time = solve.result()) {
    draw_list().AddCircleFilled(axes.at(number, *time), kit.px(radius), colour, 10);
  } else {
    draw_icon(Icon::Close, axes.at(number, axes.most), kit.px(4 * radius), kit.colours().error);
  }
}

}  // namespace

std::optional<std::size_t> draw_progress_plot(Kit& kit, const SessionResults& results) {
  const Palette& colours = kit.colours();
  const Rect box = Kit::reserve({kit.width(), kit.px(140)});
  kit.name(tr("Progress"), box);
  kit.fill(box, colours.well, 8);
  const PlotAxes axes = axes_for(results, {box.low + glm::vec2{kit.px(44), kit.px(14)},
                                           box.high - glm::vec2{kit.px(10), kit.px(32)}});

  for (Milliseconds time = axes.least; time <= axes.most; time += axes.grid) {
    const float y = std::round(axes.at(0, time).y);
    draw_list().AddLine({axes.area.low.x, y}, {axes.area.high.x, y}, colours.line);
    const std::string label = play::format_time(time);
    kit.write({axes.area.low.x - kit.px(6), y}, label.substr(0, label.find('.')), Font::Small,
              colours.muted, {1, 0.5});
  }
  const float radius = axes.count > 60 ? 1.5F : 3;
  for (std::size_t number = 0; number < axes.count; number += axes.stride()) {
    plot_solve(kit, axes, results.solves[number], number, radius, colours.muted);
  }
  if (results.averages.best_single()) {
    const std::size_t best = results.averages.place_of_best_single();
    plot_solve(kit, axes, results.solves[best], best, 4, colours.good);
  }

  glm::vec2 pen{axes.area.low.x, box.high.y - kit.px(14)};
  const auto plot_with_legend = [&](std::size_t kind, ImU32 colour) {
    plot_average(kit, axes, results.averages, kind, colour);
    const std::string_view words = play::kAverageKinds[kind].name;
    draw_list().AddLine(pen, pen + glm::vec2{kit.px(12), 0}, colour, kit.px(2));
    kit.write(pen + glm::vec2{kit.px(18), 0}, words, Font::Small, colours.muted, {0, 0.5});
    pen.x += kit.measure(words, Font::Small).x + kit.px(34);
  };
  // Over a long session the short averages would be only noise.
  const bool is_long = axes.count > kMostPlottedSolves;
  if (!is_long) plot_with_legend(play::kAo5, colours.accent);
  plot_with_legend(is_long ? play::kAo100 : play::kAo12,
                   is_long ? colours.accent : colours.warning);

  if (!ImGui::IsItemHovered()) return std::nullopt;
  const float across =
      std::clamp((ImGui::GetMousePos().x - axes.area.low.x) / axes.area.width(), 0.0F, 1.0F);
  const std::size_t number =
      std::min(static_cast<std::size_t>(across * static_cast<float>(axes.count)), axes.count - 1);
  const play::Solve& solve = results.solves[number];
  plot_solve(kit, axes, solve, number, 5, colours.text);
  const bool clicked = ImGui::IsItemClicked();
  kit.tip(tr("Solve {number}: {time}", "number"_a = number + 1, "time"_a = result_text(solve)));
  return clicked ? std::optional{number} : std::nullopt;
}

}  // namespace rubik::app
