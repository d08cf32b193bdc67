// The cases, under the numbers and letters that cubers' lists agree on.
#include <algorithm>
#include <vector>

#include "rubik/notation/algorithm.h"
#include "tutor/methods/cfop/cases.h"

namespace rubik::tutor::cfop {
namespace {

struct CaseRow {
  std::string_view id;
  std::string_view label;
  Message group;
  std::string_view algorithm;
  Message nickname{};
};

namespace family {
constexpr Message kBasic = tr_later("family", "Basic inserts");
constexpr Message kSplit = tr_later("family", "Corner and edge apart");
constexpr Message kJoined = tr_later("family", "Corner and edge touching");
constexpr Message kCornerIn = tr_later("family", "Corner in the slot");
constexpr Message kEdgeIn = tr_later("family", "Edge in the slot");
constexpr Message kBothIn = tr_later("family", "Both in the slot");
constexpr Message kDots = tr_later("family", "Dots");
constexpr Message kSquares = tr_later("family", "Squares");
constexpr Message kBolts = tr_later("family", "Lightning bolts");
constexpr Message kFish = tr_later("family", "Fish shapes");
constexpr Message kKnights = tr_later("family", "Knight moves");
constexpr Message kCrosses = tr_later("family", "Crosses");
constexpr Message kCornersUp = tr_later("family", "All corners up");
constexpr Message kAwkward = tr_later("family", "Awkward shapes");
constexpr Message kPShapes = tr_later("family", "P shapes");
constexpr Message kTShapes = tr_later("family", "T shapes");
constexpr Message kCShapes = tr_later("family", "C shapes");
constexpr Message kWShapes = tr_later("family", "W shapes");
constexpr Message kLShapes = tr_later("family", "L shapes");
constexpr Message kLines = tr_later("family", "Lines");
constexpr Message kEdgesOnly = tr_later("family", "Edges only");
constexpr Message kCornersOnly = tr_later("family", "Corners only");
constexpr Message kAdjacent = tr_later("family", "Adjacent corner swaps");
constexpr Message kDiagonal = tr_later("family", "Diagonal corner swaps");
constexpr Message kGPerms = tr_later("family", "G perms");
constexpr Message kTopEdges = tr_later("family", "Top edges");
constexpr Message kTopCorners = tr_later("family", "Top corners");
}  // namespace family

constexpr std::array<CaseRow, 41> kF2lRows{{
    {"f2l-1", "1", family::kBasic, "U R U' R'"},
    {"f2l-2", "2", family::kBasic, "F R' F' R"},
    {"f2l-3", "3", family::kBasic, "F' U' F"},
    {"f2l-4", "4", family::kBasic, "R U R'"},
    {"f2l-5", "5", family::kSplit, "U' R U R' U2 R U' R'"},
    {"f2l-6", "6", family::kSplit, "U' r U' R' U R U r'"},
    {"f2l-7", "7", family::kSplit, "U' R U2 R' U2 R U' R'"},
    {"f2l-8", "8", family::kSplit, "d R' U2 R U2 R' U R"},
    {"f2l-9", "9", family::kSplit, "U' R U' R' U F' U' F"},
    {"f2l-10", "10", family::kSplit, "U' R U R' U R U R'"},
    {"f2l-11", "11", family::kJoined, "U' R U2 R' U F' U' F"},
    {"f2l-12", "12", family::kJoined, "R' U2 R2 U R2 U R"},
    {"f2l-13", "13", family::kJoined, "d R' U R U' R' U' R"},
    {"f2l-14", "14", family::kJoined, "U' R U' R' U R U R'"},
    {"f2l-15", "15", family::kJoined, "M U r U' r' U' M'"},
    {"f2l-16", "16", family::kJoined, "R U' R' U2 F' U' F"},
    {"f2l-17", "17", family::kJoined, "R U2 R' U' R U R'"},
    {"f2l-18", "18", family::kJoined, "y' R' U2 R U R' U' R"},
    {"f2l-19", "19", family::kSplit, "U R U2 R' U R U' R'"},
    {"f2l-20", "20", family::kSplit, "y' U' R' U2 R U' R' U R"},
    {"f2l-21", "21", family::kSplit, "U2 R U R' U R U' R'"},
    {"f2l-22", "22", family::kSplit, "r U' r' U2 r U r'"},
    {"f2l-23", "23", family::kJoined, "U2 R2 U2 R' U' R U' R2"},
    {"f2l-24", "24", family::kJoined, "F U R U' R' F' R U' R'"},
    {"f2l-25", "25", family::kCornerIn, "U' R' F R F' R U R'"},
    {"f2l-26", "26", family::kCornerIn, "U R U' R' F R' F' R"},
    {"f2l-27", "27", family::kCornerIn, "R U' R' U R U' R'"},
    {"f2l-28", "28", family::kCornerIn, "R U R' U' F R' F' R"},
    {"f2l-29", "29", family::kCornerIn, "R' F R F' U R U' R'"},
    {"f2l-30", "30", family::kCornerIn, "R U R' U' R U R'"},
    {"f2l-31", "31", family::kEdgeIn, "U' R' F R F' R U' R'"},
    {"f2l-32", "32", family::kEdgeIn, "R U R' U' R U R' U' R U R'"},
    {"f2l-33", "33", family::kEdgeIn, "U' R U' R' U2 R U' R'"},
    {"f2l-34", "34", family::kEdgeIn, "U R U R' U2 R U R'"},
    {"f2l-35", "35", family::kEdgeIn, "U' R U R' U F' U' F"},
    {"f2l-36", "36", family::kEdgeIn, "U F' U' F U' R U R'"},
    {"f2l-37", "37", family::kBothIn, "R2 U2 F R2 F' U2 R' U R'"},
    {"f2l-38", "38", family::kBothIn, "R U' R' U' R U R' U2 R U' R'"},
    {"f2l-39", "39", family::kBothIn, "R U' R' U R U2 R' U R U' R'"},
    {"f2l-40", "40", family::kBothIn, "r U' r' U2 r U r' R U R'"},
    {"f2l-41", "41", family::kBothIn, "R U' R' r U' r' U2 r U r'"},
}};

constexpr std::array<CaseRow, 3> kOllEdgeRows{{
    {"oll-edges-dot", "", family::kTopEdges, "F R U R' U' F' f R U R' U' f'",
     tr_later("case", "Dot")},
    {"oll-edges-l", "", family::kTopEdges, "F U R U' R' F'", tr_later("case", "L shape")},
    {"oll-edges-line", "", family::kTopEdges, "F R U R' U' F'", tr_later("case", "Line")},
}};

constexpr std::array<CaseRow, 57> kOllRows{{
    {"oll-1", "1", family::kDots, "R U2 R2 F R F' U2 R' F R F'"},
    {"oll-2", "2", family::kDots, "F R U R' U' S R U R' U' f'"},
    {"oll-3", "3", family::kDots, "r' R2 U R' U r U2 r' U M'"},
    {"oll-4", "4", family::kDots, "M U' r U2 r' U' R U' R' M'"},
    {"oll-5", "5", family::kSquares, "r' U2 R U R' U r"},
    {"oll-6", "6", family::kSquares, "r U2 R' U' R U' r'"},
    {"oll-7", "7", family::kBolts, "r U R' U R U2 r'"},
    {"oll-8", "8", family::kBolts, "r' U' R U' R' U2 r"},
    {"oll-9", "9", family::kFish, "R U R' U' R' F R2 U R' U' F'"},
    {"oll-10", "10", family::kFish, "R U R' U R' F R F' R U2 R'"},
    {"oll-11", "11", family::kBolts, "r' R2 U R' U R U2 R' U M'"},
    {"oll-12", "12", family::kBolts, "r R2 U' R U' R' U2 R U' M"},
    {"oll-13", "13", family::kKnights, "F U R U2 R' U' R U R' F'"},
    {"oll-14", "14", family::kKnights, "R' F R U R' F' R F U' F'"},
    {"oll-15", "15", family::kKnights, "r' U' r R' U' R U r' U r"},
    {"oll-16", "16", family::kKnights, "r U r' R U R' U' r U' r'"},
    {"oll-17", "17", family::kDots, "F R' F' R U S' R U' R' S"},
    {"oll-18", "18", family::kDots, "r U R' U R U2 r2 U' R U' R' U2 r"},
    {"oll-19", "19", family::kDots, "S' R U R' S U' R' F R F'"},
    {"oll-20", "20", family::kDots, "r U R' U' M2 U R U' R' U' M'"},
    {"oll-21", "21", family::kCrosses, "R U R' U R U' R' U R U2 R'", tr_later("case", "H")},
    {"oll-22", "22", family::kCrosses, "R U2 R2 U' R2 U' R2 U2 R", tr_later("case", "Pi")},
    {"oll-23", "23", family::kCrosses, "R2 D R' U2 R D' R' U2 R'", tr_later("case", "Headlights")},
    {"oll-24", "24", family::kCrosses, "r U R' U' r' F R F'", tr_later("case", "Chameleon")},
    {"oll-25", "25", family::kCrosses, "F' r U R' U' r' F R", tr_later("case", "Bowtie")},
    {"oll-26", "26", family::kCrosses, "R U2 R' U' R U' R'", tr_later("case", "Antisune")},
    {"oll-27", "27", family::kCrosses, "R U R' U R U2 R'", tr_later("case", "Sune")},
    {"oll-28", "28", family::kCornersUp, "r U R' U' M U R U' R'"},
    {"oll-29", "29", family::kAwkward, "r2 D' r U r' D r2 U' r' U' r"},
    {"oll-30", "30", family::kAwkward, "F R' F R2 U' R' U' R U R' F2"},
    {"oll-31", "31", family::kPShapes, "R' U' F U R U' R' F' R"},
    {"oll-32", "32", family::kPShapes, "S R U R' U' R' F R f'"},
    {"oll-33", "33", family::kTShapes, "R U R' U' R' F R F'"},
    {"oll-34", "34", family::kCShapes, "R U R2 U' R' F R U R U' F'"},
    {"oll-35", "35", family::kFish, "R U2 R2 F R F' R U2 R'"},
    {"oll-36", "36", family::kWShapes, "L' U' L U' L' U L U L F' L' F"},
    {"oll-37", "37", family::kFish, "F R' F' R U R U' R'"},
    {"oll-38", "38", family::kWShapes, "R U R' U R U' R' U' R' F R F'"},
    {"oll-39", "39", family::kBolts, "L F' L' U' L U F U' L'"},
    {"oll-40", "40", family::kBolts, "R' F R U R' U' F' U R"},
    {"oll-41", "41", family::kAwkward, "R U R' U R U2 R' F R U R' U' F'"},
    {"oll-42", "42", family::kAwkward, "R' U' R U' R' U2 R F R U R' U' F'"},
    {"oll-43", "43", family::kPShapes, "R' U' F' U F R"},
    {"oll-44", "44", family::kPShapes, "F U R U' R' F'"},
    {"oll-45", "45", family::kTShapes, "F R U R' U' F'"},
    {"oll-46", "46", family::kCShapes, "R' U' R' F R F' U R"},
    {"oll-47", "47", family::kLShapes, "F' L' U' L U L' U' L U F"},
    {"oll-48", "48", family::kLShapes, "F R U R' U' R U R' U' F'"},
    {"oll-49", "49", family::kLShapes, "r U' r2 U r2 U r2 U' r"},
    {"oll-50", "50", family::kLShapes, "r' U r2 U' r2 U' r2 U r'"},
    {"oll-51", "51", family::kLines, "F U R U' R' U R U' R' F'"},
    {"oll-52", "52", family::kLines, "R' F' U' F U' R U R' U R"},
    {"oll-53", "53", family::kLShapes, "r' U' R U' R' U R U' R' U2 r"},
    {"oll-54", "54", family::kLShapes, "r U R' U R U' R' U R U2 r'"},
    {"oll-55", "55", family::kLines, "R U2 R2 U' R U' R' U2 F R F'"},
    {"oll-56", "56", family::kLines, "r U r' U R U' R' U R U' R' r U' r'"},
    {"oll-57", "57", family::kCornersUp, "R U R' U' M' U R U' r'"},
}};

constexpr std::array<CaseRow, 2> kPllCornerRows{{
    {"pll-corners-adjacent", "", family::kTopCorners, "R U R' U' R' F R2 U' R' U' R U R' F'",
     tr_later("case", "Adjacent swap")},
    {"pll-corners-diagonal", "", family::kTopCorners, "F R U' R' U' R U R' F' R U R' U' R' F R F'",
     tr_later("case", "Diagonal swap")},
}};

constexpr std::array<CaseRow, 21> kPllRows{{
    {"pll-aa", "Aa", family::kCornersOnly, "x R' U R' D2 R U' R' D2 R2 x'"},
    {"pll-ab", "Ab", family::kCornersOnly, "x R2 D2 R U R' D2 R U' R x'"},
    {"pll-e", "E", family::kCornersOnly, "x' R U' R' D R U R' D' R U R' D R U' R' D' x"},
    {"pll-f", "F", family::kAdjacent, "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"},
    {"pll-ga", "Ga", family::kGPerms, "R2 U R' U R' U' R U' R2 D U' R' U R D'"},
    {"pll-gb", "Gb", family::kGPerms, "R' U' R U D' R2 U R' U R U' R U' R2 D"},
    {"pll-gc", "Gc", family::kGPerms, "R2 U' R U' R U R' U R2 D' U R U' R' D"},
    {"pll-gd", "Gd", family::kGPerms, "R U R' U' D R2 U' R U' R' U R' U R2 D'"},
    {"pll-h", "H", family::kEdgesOnly, "M2 U' M2 U2 M2 U' M2"},
    {"pll-ja", "Ja", family::kAdjacent, "x R2 F R F' R U2 r' U r U2 x'"},
    {"pll-jb", "Jb", family::kAdjacent, "R U R' F' R U R' U' R' F R2 U' R' U'"},
    {"pll-na", "Na", family::kDiagonal, "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"},
    {"pll-nb", "Nb", family::kDiagonal, "R' U R U' R' F' U' F R U R' F R' F' R U' R"},
    {"pll-ra", "Ra", family::kAdjacent, "R U' R' U' R U R D R' U' R D' R' U2 R' U'"},
    {"pll-rb", "Rb", family::kAdjacent, "R' U2 R U2 R' F R U R' U' R' F' R2 U'"},
    {"pll-t", "T", family::kAdjacent, "R U R' U' R' F R2 U' R' U' R U R' F'"},
    {"pll-ua", "Ua", family::kEdgesOnly, "M2 U M U2 M' U M2"},
    {"pll-ub", "Ub", family::kEdgesOnly, "M2 U' M U2 M' U' M2"},
    {"pll-v", "V", family::kDiagonal, "R' U R' U' y R' F' R2 U' R' U R' F R F"},
    {"pll-y", "Y", family::kDiagonal, "F R U' R' U' R U R' F' R U R' U' R' F R F'"},
    {"pll-z", "Z", family::kEdgesOnly, "M2 U' M2 U' M' U2 M2 U2 M' U2"},
}};

class CaseList {
 public:
  static const CaseList& instance() {
    static const CaseList kList;
    return kList;
  }

  std::vector<Case> all;
  std::array<std::vector<const Case*>, kCaseSets.size()> sets;

 private:
  CaseList() {
    add(CaseSet::F2l, kF2lRows);
    add(CaseSet::OllEdges, kOllEdgeRows);
    add(CaseSet::Oll, kOllRows);
    add(CaseSet::PllCorners, kPllCornerRows);
    add(CaseSet::Pll, kPllRows);
    for (const Case& each : all) {
      list(each, each.set);
      const std::string_view group = each.group.english;
      if (group == family::kCrosses.english) list(each, CaseSet::OllCorners);
      if (group == family::kEdgesOnly.english) list(each, CaseSet::PllEdges);
    }
  }

  void add(CaseSet set, std::span<const CaseRow> rows) {
    for (const CaseRow& row : rows) {
      all.push_back({row.id, row.group, notation::parse_algorithm(row.algorithm)->moves, set,
                     row.label, row.nickname});
    }
  }

  void list(const Case& which, CaseSet set) {
    sets[static_cast<std::size_t>(set)].push_back(&which);
  }
};

}  // namespace

const char* name_of(CaseSet set) {
  constexpr std::array<Message, kCaseSets.size()> kNames{
      tr_later("F2L"), tr_later("Two-look OLL: edges"),   tr_later("Two-look OLL: corners"),
      tr_later("OLL"), tr_later("Two-look PLL: corners"), tr_later("Two-look PLL: edges"),
      tr_later("PLL")};
  return tr(kNames[static_cast<std::size_t>(set)]);
}

std::string Case::name() const {
  if (label.empty()) return tr(nickname);
  if (set == CaseSet::F2l) return tr("F2L {number}", "number"_a = label);
  if (set == CaseSet::Pll) return tr("{letter} perm", "letter"_a = label);
  if (nickname.english == nullptr) return tr("OLL {number}", "number"_a = label);
  return tr("OLL {number} ({nickname})", "number"_a = label, "nickname"_a = tr(nickname));
}

std::span<const Case* const> cases_of(CaseSet set) {
  return CaseList::instance().sets[static_cast<std::size_t>(set)];
}

const Case* case_with_id(std::string_view id) {
  const std::vector<Case>& all = CaseList::instance().all;
  const auto found = std::ranges::find(all, id, &Case::id);
  return found == all.end() ? nullptr : &*found;
}

}  // namespace rubik::tutor::cfop
