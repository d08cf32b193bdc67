#include "features/learn/panel/diagrams.h"

#include "session/marks.h"
#include "widgets/drawings.h"

namespace rubik::app {

void beside_diagram(Context& context, const StageDiagram& picture, float size,
                    const std::function<void()>& body) {
  diagram::Marks marks = marks_in_play(context.workspace, false);
  marks.masked = diagram::kDarkMask;
  // These are too small for numbers, and the thinnest layer's shade is too near the mask's.
  if (!context.workspace.view.puzzle_spec().has_colours())
    marks.fills[index(opposite(picture.base))] = marks.fills[index(picture.base)];
  paint_drawing_within(context.kit, drawing_of(picture.with(marks)),
                       Kit::reserve(glm::vec2{context.kit.px(size)}));
  ImGui::SameLine(0, context.kit.px(10));
  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {context.kit.px(4), context.kit.px(4)});
  body();
  ImGui::PopStyleVar();
  ImGui::EndGroup();
}

}  // namespace rubik::app
