// A matrix as a picture.
#include <algorithm>
#include <cstdlib>

#include "features/lab/panel/lab_view.h"

namespace rubik::app {
namespace {

/// A square of `count` by `count` cells, whose sides fall on whole pixels.
struct Grid {
  Rect area;
  std::size_t count = 1;

  struct Place {
    std::size_t row;
    std::size_t column;
  };

  glm::vec2 corner(std::size_t row, std::size_t column) const {
    return glm::round(area.low + area.size() * glm::vec2{column, row} / static_cast<float>(count));
  }
  Rect cell(Place place) const {
    return {corner(place.row, place.column), corner(place.row + 1, place.column + 1)};
  }
  std::optional<Place> place_at(glm::vec2 point) const {
    if (!area.contains(point)) return std::nullopt;
    const glm::uvec2 cells{(point - area.low) / area.size() * static_cast<float>(count)};
    return Place{std::min<std::size_t>(cells.y, count - 1),
                 std::min<std::size_t>(cells.x, count - 1)};
  }
  void light_row_and_column(Place place, ImU32 colour) const {
    draw_list().AddRectFilled(corner(place.row, 0), corner(place.row + 1, count), colour);
    draw_list().AddRectFilled(corner(0, place.column), corner(count, place.column + 1), colour);
  }
};

/// Each face has eight rows and eight columns.
void draw_face_blocks(Kit& kit, const Grid& grid) {
  constexpr std::size_t kBlock = kFacetCount / 6;
  kit.fill(grid.area, kit.colours().well);
  for (std::size_t first = 0; first <= kFacetCount; first += kBlock) {
    kit.fill({grid.corner(first, 0), grid.corner(first, kFacetCount) + 1.0F}, kit.colours().line);
    kit.fill({grid.corner(0, first), grid.corner(kFacetCount, first) + 1.0F}, kit.colours().line);
    if (first == kFacetCount) break;
    const std::string face{letter(sticker_face(sticker_of_facet(static_cast<Facet>(first))))};
    const std::size_t middle = first + kBlock / 2;
    kit.write(grid.corner(0, middle) - glm::vec2{0, kit.px(9)}, face, Font::MonoSmall,
              kit.colours().muted, {0.5, 0.5});
    kit.write(grid.corner(middle, 0) - glm::vec2{kit.px(9), 0}, face, Font::MonoSmall,
              kit.colours().muted, {0.5, 0.5});
  }
}

ImU32 entry_colour(const LabView& view, Grid::Place place, float share_of_largest) {
  const Palette& palette = view.kit.colours();
  const auto& selection = view.lab.selection();
  if (selection && !selection->element) {
    return faded(share_of_largest < 0 ? palette.error : palette.accent,
                 0.35F + 0.65F * std::abs(share_of_largest));
  }
  if (place.row == place.column) return faded(palette.muted, 0.55F);
  const auto cycle = selection ? selection->cycle_of(static_cast<Facet>(place.row)) : std::nullopt;
  return cycle ? faded(cycle_ink(view.kit, *cycle), view.strength_of(*cycle)) : palette.accent;
}

void draw_entries(const LabView& view, const Grid& grid, const group::FacetMatrix& matrix) {
  std::int64_t largest = 1;
  for (const auto& row : matrix) {
    for (const std::int64_t entry : row) largest = std::max(largest, std::abs(entry));
  }
  for (std::size_t row = 0; row < kFacetCount; ++row) {
    for (std::size_t column = 0; column < kFacetCount; ++column) {
      if (matrix[row][column] == 0) continue;
      const Rect cell = grid.cell({row, column});
      const float share = static_cast<float>(matrix[row][column]) / static_cast<float>(largest);
      draw_list().AddRectFilled(cell.low, cell.high, entry_colour(view, {row, column}, share));
    }
  }
}

}  // namespace

void draw_matrix_figure(LabView& view) {
  Kit& kit = view.kit;
  const auto& selection = view.lab.selection();
  const group::FacetMatrix matrix =
      selection ? *selection->matrix
                : group::matrix_of(view.context.workspace.session.cube().held());
  const float margin = kit.px(18);
  const Touch touch = kit.touch(tr("Matrix"), glm::vec2{kit.width()}, true, true);
  const Grid grid{{touch.rect.low + margin, touch.rect.high - 1.0F}, kFacetCount};
  draw_face_blocks(kit, grid);

  if (touch.nudge != 0) {
    const int rows = kFacetCount;
    const auto pinned = view.lab.pinned_facet();
    view.lab.pin(static_cast<Facet>(pinned ? (*pinned + touch.nudge + rows) % rows : 0));
  }
  std::optional<Grid::Place> lit =
      touch.hovered ? grid.place_at(ImGui::GetMousePos()) : std::nullopt;
  if (lit) {
    view.pointing = {static_cast<Facet>(lit->row), static_cast<Facet>(lit->column)};
    kit.tip(tr(
        "Row {row}\nColumn {column}\nEntry {entry}", "row"_a = describe_facet(*view.pointing.from),
        "column"_a = describe_facet(*view.pointing.to), "entry"_a = matrix[lit->row][lit->column]));
    if (touch.clicked) view.lab.pin(view.pointing.from);
  } else if (const auto facet = view.marked_facet(); facet && !group::is_centre(*facet)) {
    const auto& row = matrix[*facet];
    const auto column = std::ranges::max_element(row) - row.begin();
    lit = {*facet, row[column] > 0 ? static_cast<std::size_t>(column) : *facet};
  }
  if (lit) grid.light_row_and_column(*lit, faded(kit.colours().text, 0.12F));
  draw_entries(view, grid, matrix);
}

}  // namespace rubik::app
