#pragma once

#include "tutor/methods/cfop/cases.h"

namespace rubik::tutor::cfop {

/// What to look for in a position of a set's step, read off its stickers. It says just enough to
/// tell both the case and the angle from which it is seen.
std::string looks_of(const Cube& cube, CaseSet set);

}  // namespace rubik::tutor::cfop
