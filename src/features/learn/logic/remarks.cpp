#include "features/learn/logic/remarks.h"

#include "i18n/words.h"
#include "tutor/whereabouts.h"

namespace rubik::app {
namespace {

std::string stage_done(const tutor::Follower& lesson, std::size_t done) {
  const std::size_t number = done + 1;
  const std::size_t skipped = lesson.stage() - number;
  const char* name = tr(lesson.method().stage(done).name);
  if (skipped == 0)
    return tr("Stage {number} is done: {stage}", "number"_a = number, "stage"_a = name);
  return tr_n("Stage {number} is done: {stage}. By luck, so is the next",
              "Stage {number} is done: {stage}. By luck, so are the next {count}", skipped,
              "number"_a = number, "stage"_a = name);
}

}  // namespace

Remark news_of(const Teacher& teacher) {
  using enum tutor::Verdict;
  const tutor::Follower& lesson = teacher.lesson();
  switch (teacher.moment().verdict) {
    case StageDone: return {stage_done(lesson, teacher.moment().earlier_stage), Tone::Good};
    case StepDone: return {tr("That step is done. Here is the next."), Tone::Good};
    case Mended: return {tr("Back on track"), Tone::Good};
    case OtherRoute:
      if (lesson.turns_made() > 0) {
        return {sentences({slip_in_words(lesson),
                           tr("Yours begins another step: go on with that, or undo it.")}),
                Tone::Warning};
      }
      if (teacher.help() < Help::Sequence) break;
      return {sentences({slip_in_words(lesson), tr("No harm done: the plan follows you.")})};
    default: break;
  }
  return {};
}

std::string slip_in_words(const tutor::Follower& lesson) {
  if (!lesson.slip()) return {};
  return tr("You turned {turned}, but the step wanted {wanted}.",
            "turned"_a = to_string(lesson.slip()->turned),
            "wanted"_a = to_string(lesson.slip()->wanted));
}

std::string situation_now(const Teacher& teacher, const tutor::Explanation& words) {
  const tutor::Follower& lesson = teacher.lesson();
  const tutor::Method::Step& step = *lesson.step();
  const Cube& cube = lesson.cube();
  if (!step.situation_is_of_start || cube.facets() == step.start.facets()) return words.situation;
  const std::vector<Cell>& pieces = lesson.pieces_in_hand();
  // In the middle of a wide turn's sequence, "the top layer" would be another.
  if (!points_at_pieces(lesson) || cube.side_of(step.base) != Face::D)
    return tr("When this step began: {situation}", "situation"_a = words.situation);
  std::string places;
  for (const Cell home : pieces) {
    places = sentences({places, whereabouts(cube, home, step.base, teacher.wording())});
  }
  return places;
}

}  // namespace rubik::app
