#include "features/learn/logic/printed.h"

#include "features/learn/logic/stage_diagram.h"
#include "i18n/tr.h"
#include "i18n/words.h"
#include "tutor/vocabulary.h"

namespace rubik::app {
namespace {

using diagram::Page;

std::string stage_title(const tutor::Method& method, std::size_t stage) {
  return tr("Stage {number}: {stage}", "number"_a = stage + 1,
            "stage"_a = tr(method.stage(stage).name));
}

Page::Section section_of(const tutor::Method& method, const tutor::Sequence& sequence, Face base,
                         const diagram::Marks& marks) {
  constexpr std::size_t kLongestSequence = 9;
  const tutor::SequenceWords words = translated_words(sequence.id);
  StageDiagram position = StageDiagram::of_case(method, sequence, base);
  Page::Section section{
      {drawing_of(position.with(marks)),
       words.names(),
       {{.turns = to_string(sequence.moves)},
        {sentences({tutor::with_full_stop(stage_title(method, index(sequence.stage))), words.hold,
                    words.effect})}}},
      {},
      kLongestSequence};
  if (position.view == diagram::View::Top) position.view = diagram::View::Cube;
  for (const Move move : sequence.moves) {
    diagram::Diagram picture = position.with(marks);
    picture.turn = move;
    section.steps.push_back({drawing_of(picture), "", {{.turns = to_string(move)}}});
    position.cube.apply(move);
  }
  return section;
}

Page::Step printed_step(const tutor::Method& method, const tutor::Method::Step& step,
                        std::size_t number, const tutor::Wording& wording,
                        const diagram::Marks& marks) {
  const tutor::Explanation words = method.explain(step, wording);
  Page::Step printed{drawing_of(StageDiagram::of_step(method, step, step.start).with(marks)),
                     tr("{number}. {title}", "number"_a = number, "title"_a = words.title),
                     {{words.situation}}};
  for (std::size_t part = 0; part < step.parts.size(); ++part)
    printed.paragraphs.push_back({words.instructions[part], to_string(step.parts[part].moves)});
  return printed;
}

}  // namespace

Page sequences_page(const tutor::Method& method, Face base, const diagram::Marks& marks) {
  Page page{tr("The eight sequences"),
            sentences({tutor::notation_guide(), diagram::turn_arrow_guide()})};
  for (const tutor::Sequence& sequence : method.description().sequences)
    page.sections.push_back(section_of(method, sequence, base, marks));
  return page;
}

Page lesson_page(const tutor::Method& method, const Cube& cube, Face base,
                 const tutor::Wording& wording, const diagram::Marks& marks) {
  Page page{tr("A lesson for this cube"),
            tr("Each diagram shows the cube before its step; grey stickers do not matter yet.")};
  page.sections.push_back(
      {{diagram::drawing_of({diagram::View::Net, stickers_of(cube, marks)}),
        tr("Before you begin"),
        {{tr("Hold the cube with the {front} centre facing you and the {top} centre on top.",
             "front"_a = centre_name(cube.centre_on(Face::F), wording),
             "top"_a = centre_name(cube.centre_on(Face::U), wording))}}}});
  for (std::string& paragraph : method.introduction(wording))
    page.sections.back().lead.paragraphs.push_back({std::move(paragraph)});
  std::optional<std::size_t> stage;
  std::size_t number = 0;
  for (const tutor::Method::Step& step : method.plan(cube, base)) {
    if (std::exchange(stage, step.stage) != step.stage) {
      page.sections.push_back(
          {{{}, stage_title(method, step.stage), {{method.goal(step.stage, base, wording)}}}});
    }
    page.sections.back().steps.push_back(printed_step(method, step, ++number, wording, marks));
  }
  return page;
}

}  // namespace rubik::app
