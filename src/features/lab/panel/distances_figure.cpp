// How many elements are at each distance: as rows in the console, and as a plot over the picture.
#include <algorithm>
#include <cmath>

#include "features/lab/panel/lab_view.h"

namespace rubik::app {
namespace {

/// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
std::uint64_t round_step(double least) {
  for (std::uint64_t power = 1;; power *= 10) {
    for (const std::uint64_t step : {power, 2 * power, 5 * power}) {
      if (static_cast<double>(step) >= least) return step;
    }
  }
}

/// The upright axis.
struct CountScale {
  CountScale(std::uint64_t most, bool is_logarithmic) : logarithmic(is_logarithmic) {
    const std::uint64_t step = round_step(static_cast<double>(most) / 5);
    marks.push_back(logarithmic ? 1 : 0);
    while (marks.back() < most)
      marks.push_back(logarithmic ? 10 * marks.back() : marks.back() + step);
  }

  /// From 0 to 1.
  float height_of(std::uint64_t count) const {
    // A logarithmic axis starts below 1, so that a single element has a bar.
    const auto scaled = [&](std::uint64_t value) {
      return logarithmic ? std::log10(static_cast<float>(value)) + 0.3F : static_cast<float>(value);
    };
    return scaled(count) / scaled(marks.back());
  }

  bool logarithmic;
  std::vector<std::uint64_t> marks;
};

std::string count_at(std::span<const std::uint64_t> counts, std::size_t distance) {
  return tr_n("{count} element at distance {distance}", "{count} elements at distance {distance}",
              counts[distance], "distance"_a = distance);
}

void draw_bars(Kit& kit, const Rect& plot, std::span<const std::uint64_t> counts,
               const CountScale& scale, std::optional<std::size_t> lit) {
  const Palette& palette = kit.colours();
  const float pitch = plot.width() / static_cast<float>(counts.size());
  // Distances that share a pixel share a bar.
  const auto stride = static_cast<std::size_t>(std::ceil(1 / pitch));
  const bool counts_fit =
      kit.measure(std::to_string(std::ranges::max(counts)), Font::MonoSmall).x <= pitch - 2;
  const float gap = std::floor(pitch / 10);
  for (std::size_t distance = 0; distance < counts.size(); distance += stride) {
    const auto shared = counts.subspan(distance, std::min(stride, counts.size() - distance));
    const float height = plot.height() * scale.height_of(std::ranges::max(shared));
    const float left = plot.low.x + pitch * static_cast<float>(distance);
    const Rect bar{
        glm::round(glm::vec2{left + gap, plot.high.y - std::max(height, 1.0F)}),
        {std::round(left + pitch * static_cast<float>(shared.size()) - gap), plot.high.y}};
    kit.fill(bar, lit == distance ? palette.text : palette.accent);
    if (!counts_fit) continue;
    kit.write({bar.centre().x, bar.low.y - kit.px(2)}, std::to_string(counts[distance]),
              Font::MonoSmall, palette.text, {0.5, 1});
  }
  const float digits = kit.measure(std::to_string(counts.size()), Font::MonoSmall).x;
  const std::size_t step = round_step((digits + kit.px(8)) / pitch);
  for (std::size_t distance = 0; distance < counts.size(); distance += step) {
    kit.write({plot.low.x + pitch * (static_cast<float>(distance) + 0.5F), plot.high.y + kit.px(4)},
              std::to_string(distance), Font::MonoSmall, palette.muted, {0.5, 0});
  }
}

}  // namespace

void draw_distances_figure(LabView& view, const group::Answer& answer) {
  constexpr std::size_t kMostRows = 40;
  Kit& kit = view.kit;
  const Palette& palette = kit.colours();
  const std::vector<std::uint64_t>& counts = answer.distances;
  const std::size_t rows = std::min(counts.size(), kMostRows);
  const std::uint64_t most = std::ranges::max(counts);
  const float pitch = kit.px(16);
  const Touch touch =
      kit.touch(tr("Open the plot"), {kit.width(), pitch * static_cast<float>(rows)});
  kit.tip(tr("Open the plot"));
  if (touch.clicked) view.lab.enlarge(answer);
  const float distances = touch.rect.low.x + kit.measure("00", Font::MonoSmall).x;
  const float numbers =
      distances + kit.px(12) + kit.measure(std::to_string(most), Font::MonoSmall).x;
  const float bars = numbers + kit.px(8);
  for (std::size_t row = 0; row < rows; ++row) {
    const float middle = touch.rect.low.y + pitch * (static_cast<float>(row) + 0.5F);
    kit.write({distances, middle}, std::to_string(row), Font::MonoSmall, palette.muted, {1, 0.5});
    kit.write({numbers, middle}, std::to_string(counts[row]), Font::MonoSmall, palette.text,
              {1, 0.5});
    const float share = static_cast<float>(counts[row]) / static_cast<float>(most);
    kit.fill(Rect::sized({bars, middle - kit.px(5)},
                         {std::max(share * (touch.rect.high.x - bars), 1.0F), kit.px(10)}),
             faded(palette.accent, touch.hovered ? 1 : 0.8F));
  }
  if (rows < counts.size()) kit.caption(tr("… Copy gives all of it."));
}

void draw_large_distances(LabView& view, const group::Answer& answer) {
  Kit& kit = view.kit;
  const Palette& palette = kit.colours();
  const std::vector<std::uint64_t>& counts = answer.distances;
  kit.caption(tr("How many elements are each number of steps from E."));
  kit.choice({tr("Linear"), tr("Logarithmic")}, view.plot_scale);
  const CountScale scale{std::ranges::max(counts), view.plot_scale == PlotScale::Logarithmic};

  const glm::vec2 room = glm::max(static_cast<glm::vec2>(ImGui::GetContentRegionAvail()), 1.0F);
  const Touch touch = kit.touch(tr("Plot of the distances"), room, true, true);
  const float labels = kit.measure(std::to_string(scale.marks.back()), Font::MonoSmall).x;
  const Rect plot{touch.rect.low + glm::vec2{labels + kit.px(8), kit.px(36)},
                  touch.rect.high - glm::vec2{kit.px(8), kit.px(22)}};
  if (plot.width() < 1 || plot.height() < 1) return;
  for (const std::uint64_t mark : scale.marks) {
    const float y = std::round(plot.high.y - plot.height() * scale.height_of(mark));
    kit.fill({{plot.low.x, y}, {plot.high.x, y + 1}}, palette.line);
    kit.write({plot.low.x - kit.px(8), y}, std::to_string(mark), Font::MonoSmall, palette.muted,
              {1, 0.5});
  }

  std::optional<std::size_t>& lit = view.plot_distance;
  if (touch.nudge != 0) lit = lit ? (*lit + counts.size() + touch.nudge) % counts.size() : 0;
  if (touch.hovered && plot.contains(ImGui::GetMousePos())) {
    lit = static_cast<std::size_t>((ImGui::GetMousePos().x - plot.low.x) / plot.width() *
                                   static_cast<float>(counts.size()));
  }
  if (lit >= counts.size()) lit.reset();
  draw_bars(kit, plot, counts, scale, lit);
  const std::string reading = count_at(counts, lit.value_or(counts.size() - 1));
  kit.write({plot.high.x, touch.rect.low.y}, reading, Font::Small, palette.text, {1, 0});
  kit.name(reading, plot);
}

}  // namespace rubik::app
