// What the teacher says as the learner turns.
#pragma once

#include "features/learn/logic/teacher.h"

namespace rubik::app {

struct Remark {
  std::string text;
  Tone tone = Tone::Plain;
};

/// What the last turn achieved; empty if it is not worth a word.
Remark news_of(const Teacher& teacher);
/// "You turned D, but the step wanted R." Empty if the plan is being followed.
std::string slip_in_words(const tutor::Follower& lesson);
/// Where the step's pieces are, kept true once they have moved. `words` are the step's.
std::string situation_now(const Teacher& teacher, const tutor::Explanation& words);

}  // namespace rubik::app
