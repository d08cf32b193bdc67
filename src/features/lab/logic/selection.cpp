#include "features/lab/logic/selection.h"

#include <algorithm>

#include "i18n/tr.h"
#include "rubik/core/pieces.h"
#include "rubik/core/sticker.h"

namespace rubik::app {

std::optional<std::size_t> LabSelection::cycle_of(Facet facet) const {
  for (std::size_t i = 0; i < cycles.size(); ++i) {
    if (std::ranges::find(cycles[i], facet) != cycles[i].end()) return i;
  }
  return std::nullopt;
}

std::string LabSelection::obstacle() const {
  const auto reason = element ? group::why_unreachable(*element) : std::nullopt;
  return reason ? tr("No cube can reach this: {reason}.", "reason"_a = *reason) : "";
}

LabSelection selection_of(const group::Element& element, std::string title) {
  const group::Points points = group::points_of(element);
  return {
      .title = title.empty() ? group::cycle_text(element) : std::move(title),
      .element = element,
      .matrix = std::make_shared<const group::FacetMatrix>(group::matrix_of(element.permutation)),
      .points = points,
      .cycles = group::cycles_of(points),
      .is_playable = !group::why_unreachable(element)};
}

std::optional<LabSelection> selection_of(const group::Answer& answer) {
  const std::string& title = answer.name.empty() ? answer.source : answer.name;
  if (answer.element) return selection_of(*answer.element, title);
  if (answer.matrix) {
    const std::optional<Permutation> by_rows = group::as_permutation(*answer.matrix);
    // Read by rows, colmatrix(g) would be taken for the inverse of g, so it is shown as numbers.
    if (by_rows && (!answer.subject || answer.subject->permutation == *by_rows)) {
      return selection_of(answer.subject.value_or(group::Element{*by_rows}), title);
    }
    return LabSelection{.title = title, .matrix = answer.matrix};
  }
  if (answer.subject) return selection_of(*answer.subject, answer.subject->label);
  return std::nullopt;
}

std::string describe_facet(Facet facet) {
  const std::size_t sticker = group::sticker_of_point(facet);
  if (group::is_centre(facet)) {
    return tr("{number} (centre of {face})", "number"_a = facet,
              "face"_a = letter(sticker_face(sticker)));
  }
  std::string sides;
  for (const Face face : kFaces) {
    if (dot(sticker_cell(sticker), normal(face)) == 1) sides += letter(face);
  }
  const auto usual_name = [&](const auto& names) {
    return *std::ranges::find_if(
        names, [&](std::string_view piece) { return std::ranges::is_permutation(piece, sides); });
  };
  // Translators: such as "5 (U side of UFL)".
  return tr("{facet} ({face} side of {piece})", "facet"_a = facet,
            "face"_a = letter(sticker_face(sticker)),
            "piece"_a = sides.size() == 3 ? usual_name(kCornerNames) : usual_name(kEdgeNames));
}

}  // namespace rubik::app
