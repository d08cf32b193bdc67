#include "features/drills/logic/case_card.h"

#include <algorithm>

#include "i18n/words.h"
#include "tutor/methods/cfop/case_looks.h"

namespace rubik::app {
namespace {

using tutor::cfop::Case;
using tutor::cfop::CaseSet;

diagram::Mask mask_for(CaseSet set, Face top) {
  diagram::Mask mask;
  for (std::size_t home = 0; home < kStickerCount; ++home) {
    const Cell piece = sticker_cell(home);
    const bool is_top_colour = sticker_face(home) == top;
    const bool is_corner = dot(piece, piece) == 3;
    switch (set) {
      case CaseSet::F2l: mask[home] = dot(piece, normal(top)) != 1; break;
      case CaseSet::OllEdges: mask[home] = is_top_colour && !is_corner; break;
      case CaseSet::OllCorners:
      case CaseSet::Oll: mask[home] = is_top_colour; break;
      case CaseSet::PllCorners: mask[home] = is_top_colour || is_corner; break;
      case CaseSet::PllEdges:
      case CaseSet::Pll: mask[home] = true; break;
    }
  }
  return mask;
}

void add_to_family(std::vector<CaseFamily>& families, const char* title, const Case* which) {
  auto found = std::ranges::find(families, title, &CaseFamily::title);
  if (found == families.end()) found = families.insert(found, {title, {}});
  found->cases.push_back(which);
}

const char* sheet_title(CaseGroup group) {
  constexpr std::array kTitles{tr_later("F2L: the first two layers"),
                               tr_later("The last layer in two looks each"),
                               tr_later("OLL: orienting the last layer"),
                               tr_later("PLL: permuting the last layer"), tr_later("Chosen cases")};
  return tr(kTitles[static_cast<std::size_t>(group)]);
}

}  // namespace

CaseCard::CaseCard(const Case& shown, const tutor::cfop::Algorithms& algorithms, Face base)
    : which(&shown),
      position(position_of(shown, base)),
      moves(shown.algorithm),
      is_own(algorithms.own().contains(shown.id)) {
  if (!is_own) return;
  tutor::cfop::Match match = recognise(position, shown.set, algorithms).value();
  // A pair is always pictured with its corner above the slot; a last layer, as it is to be held.
  if (shown.set != CaseSet::F2l) position.apply(std::exchange(match.before, {}));
  moves = match.moves();
}

std::string CaseCard::recognition() const { return looks_of(position, which->set); }

diagram::Drawing CaseCard::drawing(const diagram::Marks& marks) const {
  const diagram::Mask mask = mask_for(which->set, position.centre_on(Face::U));
  if (which->set < CaseSet::PllCorners) {
    const auto view = which->set == CaseSet::F2l ? diagram::View::Cube : diagram::View::Top;
    return diagram::drawing_of({view, stickers_of(position, marks, mask)});
  }
  const Cube solved{Permutation{}, position.frame()};
  const Cube start = diagram::case_before_auf(moves, solved);
  diagram::Diagram picture{diagram::View::Top, stickers_of(start, marks, mask),
                           diagram::arrows_between(start, solved, solved.frame())};
  if (which->set == CaseSet::PllCorners) {
    std::erase_if(picture.arrows,
                  [](const auto& arrow) { return dot(arrow.from, arrow.from) != 3; });
  }
  return drawing_of(picture);
}

std::vector<CaseFamily> families_in(CaseGroup group, const CaseNotes& notes) {
  using enum CaseSet;
  std::vector<CaseFamily> families;
  if (group == CaseGroup::Chosen) {
    for (const Case* which : notes.chosen_cases())
      add_to_family(families, name_of(which->set), which);
  } else if (group == CaseGroup::TwoLook) {
    for (const CaseSet set : {OllEdges, OllCorners, PllCorners, PllEdges}) {
      for (const Case* which : cases_of(set)) add_to_family(families, name_of(set), which);
    }
  } else {
    const CaseSet set = group == CaseGroup::F2l ? F2l : group == CaseGroup::Oll ? Oll : Pll;
    for (const Case* which : cases_of(set)) add_to_family(families, tr(which->group), which);
  }
  return families;
}

CaseList cases_in(CaseGroup group, const CaseNotes& notes) {
  CaseList cases;
  for (const CaseFamily& family : families_in(group, notes)) {
    cases.insert(cases.end(), family.cases.begin(), family.cases.end());
  }
  return cases;
}

diagram::Page case_sheet(CaseGroup group, const CaseNotes& notes, Face base,
                         const diagram::Marks& marks) {
  diagram::Page page{
      sheet_title(group),
      tr("Hold the cross underneath. In a view from above, the front is at the bottom. Grey "
         "stickers do not matter yet.")};
  for (const CaseFamily& family : families_in(group, notes)) {
    page.sections.push_back({{{}, family.title, {}}, {}, 2});
    for (const Case* which : family.cases) {
      const CaseCard card{*which, notes.algorithms, base};
      page.sections.back().steps.push_back(
          {card.drawing(marks),
           card.is_own ? tr("{name}, with your algorithm", "name"_a = which->name())
                       : which->name(),
           {{.turns = to_string(card.moves)}, {card.recognition()}}});
    }
  }
  return page;
}

}  // namespace rubik::app
