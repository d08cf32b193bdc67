// What the sentences about a step have in common.
#pragma once

#include "i18n/tr.h"
#include "i18n/words.h"
#include "tutor/methods/beginner/steps.h"
#include "tutor/places.h"
#include "tutor/vocabulary.h"

namespace rubik::tutor {

std::string title_of(const Step& step, const Wording& wording);
std::string situation_of(const Step& step, const Wording& wording);

inline std::size_t finished_count(const Step& step) {
  return 4 - unfinished_pieces(step.start, step.stage, step.base).size();
}

inline bool finishes_stage(const Step& step) {
  return stage_of(step.end(), step.base) != step.stage;
}

inline bool is_about_edge(const Step& step) { return faces_of(step.pieces.front()).size() == 2; }

/// Whether the two edges that are still to flip lie opposite each other.
inline bool is_line(const Step& step) {
  return place_of(step.start, step.pieces[0]) + place_of(step.start, step.pieces[1]) == 2 * kUp;
}

}  // namespace rubik::tutor
