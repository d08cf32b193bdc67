// A multiplication table: small in the console, and large with headings over the picture.
#include <fmt/format.h>

#include <algorithm>

#include "features/lab/panel/lab_view.h"

namespace rubik::app {
namespace {

/// Says what a cell holds, and selects that if it was clicked.
void point_at_product(LabView& view, const group::Answer& answer, std::size_t row,
                      std::size_t column, bool clicked) {
  const group::Element& product = answer.members[answer.table[row][column]];
  view.kit.tip(fmt::format("({}) ({}) = {}", answer.members[row].label,
                           answer.members[column].label, product.label));
  if (clicked) view.lab.select(selection_of(product, product.label));
}

/// The cells hold the members' labels if those fit. Otherwise they hold numbers, which the rows'
/// headings explain, and the table scrolls if it must.
class LargeTable {
 public:
  LargeTable(LabView& view, const group::Answer& answer, glm::vec2 room)
      : view_(view), kit_(view.kit), answer_(answer), count_(answer.members.size()) {
    const auto cells = static_cast<float>(count_ + 1);
    heading_ = cell_ = glm::floor(glm::min(room / cells, {kit_.px(150), kit_.px(84)}));
    for (const Font font : {Font::Mono, Font::MonoSmall}) {
      font_ = font;
      if (labels_fit()) return;
    }
    by_number_ = true;
    float widest = 0;
    for (std::size_t member = 0; member < count_; ++member) {
      widest = std::max(widest, kit_.measure(heading_of(member), font_).x);
    }
    heading_ = glm::floor(glm::vec2{std::min(widest + kit_.px(16), 0.42F * room.x), kit_.px(24)});
    const float digits = kit_.measure(std::to_string(count_), font_).x;
    cell_ = glm::floor(glm::clamp((room - heading_) / static_cast<float>(count_),
                                  {digits + kit_.px(6), kit_.px(18)}, glm::vec2{kit_.px(84)}));
    is_roomy_ = std::min(cell_.x, cell_.y) >= kit_.px(30);
  }

  void draw() {
    const glm::vec2 size = heading_ + cell_ * static_cast<float>(count_);
    const glm::vec2 room = ImGui::GetContentRegionAvail();
    ImGui::SetCursorPosX(std::max(std::floor((room.x - size.x) / 2), 0.0F));
    const Touch touch = kit_.touch(tr("Multiplication table"), size);
    // The headings stay in sight while the cells scroll under them.
    corner_ = touch.rect.low + glm::vec2{ImGui::GetScrollX(), ImGui::GetScrollY()};
    origin_ = touch.rect.low + heading_;
    const glm::uvec2 first = place_at(corner_ + heading_);
    const glm::uvec2 last = place_at(corner_ + static_cast<glm::vec2>(ImGui::GetWindowSize()));
    const glm::vec2 pointer = ImGui::GetMousePos();
    std::optional<glm::uvec2> lit;
    if (touch.hovered && Rect{corner_ + heading_, touch.rect.high}.contains(pointer)) {
      lit = place_at(pointer);
      point_at_product(view_, answer_, lit->y, lit->x, touch.clicked);
    }
    for (unsigned row = first.y; row <= last.y; ++row) {
      for (unsigned column = first.x; column <= last.x; ++column) {
        const std::size_t member = answer_.table[row][column];
        const Rect cell = Rect::sized(origin_ + cell_ * glm::vec2{column, row}, cell_);
        const bool dim = lit && lit->x != column && lit->y != row;
        kit_.fill({cell.low, cell.high - 1.0F},
                  faded(member_colour(member, count_), dim ? 0.8F : 1), by_number_ ? 0 : 4);
        write_member(member, cell, kFigureInk);
      }
    }
    draw_headings(first, last, lit);
  }

 private:
  std::string heading_of(std::size_t member) const {
    return fmt::format("{:>{}}  {}", member + 1, std::to_string(count_).size(),
                       answer_.members[member].label);
  }

  float text_room() const { return cell_.x - kit_.px(5); }

  bool labels_fit() {
    return std::ranges::all_of(answer_.members, [&](const group::Element& member) {
      const std::string_view label = member.label;
      for (std::size_t begin = 0, end = 0; begin < label.size(); begin = end + 1) {
        end = std::min(label.find(' ', begin), label.size());
        if (kit_.measure(label.substr(begin, end - begin), font_).x > text_room()) return false;
      }
      return kit_.paragraph_size(label, font_, text_room()).y < cell_.y;
    });
  }

  /// The column and the row.
  glm::uvec2 place_at(glm::vec2 point) const {
    return glm::clamp((point - origin_) / cell_, 0.0F, static_cast<float>(count_ - 1));
  }

  void write_member(std::size_t member, const Rect& cell, ImU32 ink) {
    if (by_number_) {
      return kit_.write(cell.centre(), std::to_string(member + 1), is_roomy_ ? Font::Mono : font_,
                        ink, {0.5, 0.5});
    }
    const std::string& label = answer_.members[member].label;
    const glm::vec2 size = kit_.paragraph_size(label, font_, text_room());
    kit_.paragraph(glm::round(cell.centre() - size / 2.0F), label, font_, ink, text_room());
  }

  void draw_headings(glm::uvec2 first, glm::uvec2 last, std::optional<glm::uvec2> lit) {
    const Palette& palette = kit_.colours();
    for (unsigned column = first.x; column <= last.x; ++column) {
      const Rect cell = Rect::sized({origin_.x + cell_.x * static_cast<float>(column), corner_.y},
                                    {cell_.x, heading_.y});
      kit_.fill(cell, palette.panel);
      write_member(column, cell, lit && lit->x == column ? palette.accent : palette.text);
    }
    for (unsigned row = first.y; row <= last.y; ++row) {
      const Rect cell = Rect::sized({corner_.x, origin_.y + cell_.y * static_cast<float>(row)},
                                    {heading_.x, cell_.y});
      const ImU32 ink = lit && lit->y == row ? palette.accent : palette.text;
      kit_.fill(cell, palette.panel);
      kit_.name(by_number_ ? heading_of(row) : answer_.members[row].label, cell);
      if (!by_number_) {
        write_member(row, cell, ink);
        continue;
      }
      kit_.write({cell.low.x, cell.centre().y},
                 kit_.fitted(heading_of(row), font_, cell.width() - kit_.px(6)), font_, ink,
                 {0, 0.5});
    }
    kit_.fill(Rect::sized(corner_, heading_), palette.panel);
  }

  LabView& view_;
  Kit& kit_;
  const group::Answer& answer_;
  std::size_t count_;
  Font font_ = Font::MonoSmall;
  bool by_number_ = false;
  bool is_roomy_ = false;
  glm::vec2 cell_{0};
  /// The width of the rows' headings, and the height of the columns'.
  glm::vec2 heading_{0};
  /// Of the headings, and of the first cell.
  glm::vec2 corner_{0};
  glm::vec2 origin_{0};
};

}  // namespace

ImU32 member_colour(std::size_t member, std::size_t count) {
  constexpr std::size_t kDistinctColours = 12;
  if (member == 0) return IM_COL32(228, 231, 238, 255);
  if (count <= kDistinctColours + 1) return cycle_colour(member - 1);
  const float hue = static_cast<float>(member) / static_cast<float>(count);
  return ImColor::HSV(hue, member % 2 == 0 ? 0.35F : 0.52F, member % 3 == 0 ? 0.86F : 1);
}

void draw_table_figure(LabView& view, const group::Answer& answer) {
  Kit& kit = view.kit;
  const std::size_t count = answer.members.size();
  const float side = std::min({kit.width(), kit.px(24) * static_cast<float>(count), kit.px(144)});
  const Touch touch = kit.touch(tr("Open the table"), glm::vec2{side});
  kit.tip(tr("Open the table"));
  if (touch.clicked) view.lab.enlarge(answer);
  if (!ImGui::IsItemVisible()) return;
  const auto corner = [&](std::size_t row, std::size_t column) {
    return glm::round(touch.rect.low + side * glm::vec2{column, row} / static_cast<float>(count));
  };
  const float gap = side / static_cast<float>(count) >= kit.px(8) ? 1 : 0;
  for (std::size_t row = 0; row < count; ++row) {
    for (std::size_t column = 0; column < count; ++column) {
      kit.fill({corner(row, column), corner(row + 1, column + 1) - gap},
               faded(member_colour(answer.table[row][column], count), touch.hovered ? 0.8F : 1));
    }
  }
}

void draw_large_table(LabView& view, const group::Answer& answer) {
  view.kit.caption(tr("Row times column: the column acts first. Click a cell to select it."));
  const glm::vec2 room = glm::max(static_cast<glm::vec2>(ImGui::GetContentRegionAvail()), 1.0F);
  LargeTable table{view, answer, glm::max(room - ImGui::GetStyle().ScrollbarSize, 1.0F)};
  compat::child(
      "cells", room, {0, 0}, [&] { table.draw(); }, ImGuiWindowFlags_HorizontalScrollbar);
}

}  // namespace rubik::app
