#pragma once

#include "diagram/diagram.h"
#include "diagram/page.h"
#include "features/drills/logic/case_notes.h"

namespace rubik::app {

/// A case as the algorithm in force finds it.
struct CaseCard {
  CaseCard(const tutor::cfop::Case& shown, const tutor::cfop::Algorithms& algorithms, Face base);

  const tutor::cfop::Case* which;
  Cube position;
  /// They finish its step from `position`.
  Moves moves;
  bool is_own;

  std::string recognition() const;
  /// With only the stickers that the step looks at, and for a PLL where its pieces go.
  diagram::Drawing drawing(const diagram::Marks& marks) const;
};

/// What the Cases page lists at one time.
enum class CaseGroup : std::uint8_t { F2l, TwoLook, Oll, Pll, Chosen };

struct CaseFamily {
  std::string title;
  CaseList cases;
};

/// The families of a full set; the sets of the others.
std::vector<CaseFamily> families_in(CaseGroup group, const CaseNotes& notes);
CaseList cases_in(CaseGroup group, const CaseNotes& notes);

diagram::Page case_sheet(CaseGroup group, const CaseNotes& notes, Face base,
                         const diagram::Marks& marks);

}  // namespace rubik::app
