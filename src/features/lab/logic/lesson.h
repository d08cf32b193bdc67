#pragma once

#include <array>
#include <string_view>

#include "i18n/tr.h"

namespace rubik::app {

/// A page of the Lab's first lesson.
struct LabLessonPage {
  struct Example {
    std::string_view statement;
    /// What to notice, shown once it has run.
    Message comment;

    /// The examples after it on the page need its names.
    bool gives_names() const { return statement.find(":=") != std::string_view::npos; }
  };

  Message title;
  Message introduction;
  std::array<Example, 3> examples;
};

inline constexpr std::array<LabLessonPage, 7> kLabLesson{
    {{tr_later("A turn has order 4"),
      tr_later("A turn moves the 48 numbered facets. Click each example and watch the cube."),
      {{{"F", tr_later("The arrows show where each facet goes: five cycles of four.")},
        {"order(F)", tr_later("Switch on Numbers travel, above the cube, and press Repeat: 16 is "
                              "home after four turns.")},
        {"norm(F^4 - E)",
         tr_later("So the matrix of F^4 does not differ at all from the identity, E.")}}}},
     {tr_later("Products"),
      tr_later("A product acts from right to left: R U turns U first, then R."),
      {{{"R U == U R", tr_later("The order matters: these two turns do not commute.")},
        {"R U", tr_later("Its cycles have 3, 7 and 15 facets.")},
        {"order(R U)",
         tr_later("105 is the least common multiple of 3, 7 and 15. Press Repeat and count.")}}}},
     {tr_later("A group that commutes"),
      tr_later("Brackets < > hold everything that can be made from some elements."),
      {{{"X := R^2 L^2; Y := U^2 D^2; Z := F^2 B^2",
         tr_later("Three double half turns now have names.")},
        {"abelian(<X, Y, Z>)", tr_later("Among these three, the order never matters.")},
        {"table(<X, Y, Z>)",
         tr_later("Only 8 elements, and the table is symmetric. Click a cell.")}}}},
     {tr_later("Commutators"),
      tr_later("[R, U] is R U R^-1 U^-1: it undoes all but the part where R and U overlap."),
      {{{"pieces([R, U])", tr_later("Only seven pieces move.")},
        {"pieces([R U R', D])",
         tr_later("R U R' and D share one corner, so just three corners move.")},
        {"order([R U R', D])",
         tr_later("A cycle of three. Solvers finish a cube with moves like this.")}}}},
     {tr_later("One twisted corner"),
      tr_later("Facets 7, 24 and 18 are the three sides of one corner. Can it twist alone?"),
      {{{"(7 24 18) in <F, B, U, D, L, R>",
         tr_later("None of the 43 quintillion positions is this one.")},
        {"solve((7 24 18))",
         tr_later("The twists of any turn cancel out, so no product leaves one over.")},
        {"solve((7 24 18)(5 10 16))",
         tr_later("Twist a second corner back, and it works. Press Apply.")}}}},
     {tr_later("The centres can move"),
      tr_later("The slice M lies between L and R. It carries four centres, numbered from 48."),
      {{{"M := alg(\"M\"); M", tr_later("Two cycles of facets, and one of centres.")},
        {"order(U M)",
         tr_later("Press Repeat: after four times the centres are home, but edges are flipped.")},
        {"order(<M, U>)", tr_later("Few enough positions to visit every one.")}}}},
     {tr_later("Words and distances"),
      tr_later("Every element of a group is a product, or word, in its generators."),
      {{{"M := alg(\"M\"); solve((1 33)(6 17), <M, U>)",
         tr_later("Two edges flip, by M and U alone. Press Apply.")},
        {"shortest((1 33)(6 17), <M, U>)",
         tr_later("No shorter word does it. This length is the element's distance from E.")},
        {"distances(<M, U>, htm)",
         tr_later("If a half turn is one step, no position of M and U needs more than 20.")}}}}}};

}  // namespace rubik::app
