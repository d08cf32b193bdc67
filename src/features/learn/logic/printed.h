// The Learn tab's pages to print.
#pragma once

#include "diagram/page.h"
#include "diagram/stickers.h"
#include "tutor/methods/method.h"

namespace rubik::app {

/// The method's sequences: when to use each, and a diagram for each of its turns.
diagram::Page sequences_page(const tutor::Method& method, Face base, const diagram::Marks& marks);

/// Every step from `cube`, which must be solvable, to the solved one.
diagram::Page lesson_page(const tutor::Method& method, const Cube& cube, Face base,
                          const tutor::Wording& wording, const diagram::Marks& marks);

}  // namespace rubik::app
