// CFOP's cases, and their recognition. Every cube here is held with its cross underneath.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "i18n/tr.h"
#include "rubik/core/cube.h"
#include "rubik/core/random.h"

namespace rubik::tutor::cfop {

/// The cases of one set cover every position of its step, but for the finished one.
enum class CaseSet : std::uint8_t {
  /// 41, for the front right slot, with each piece in the top layer or in that slot.
  F2l,
  /// Two-look OLL: 3 for the edges, then 7 for the corners.
  OllEdges,
  OllCorners,
  /// 57.
  Oll,
  /// Two-look PLL: 2 for the corners, then 4 for the edges.
  PllCorners,
  PllEdges,
  /// 21.
  Pll
};

inline constexpr std::array kCaseSets{CaseSet::F2l, CaseSet::OllEdges,   CaseSet::OllCorners,
                                      CaseSet::Oll, CaseSet::PllCorners, CaseSet::PllEdges,
                                      CaseSet::Pll};

/// Such as "Two-look OLL: edges", in the user's language.
const char* name_of(CaseSet set);

struct Case {
  /// For saved files and JSON, such as "f2l-12", "oll-27" or "pll-ua". It never changes.
  std::string_view id;
  /// The family that cubers sort it into, such as "Fish shapes".
  Message group;
  /// The usual one. It leaves the cross underneath.
  Moves algorithm;
  /// The full set, if it is in two.
  CaseSet set = CaseSet::F2l;
  /// Its number or letter, such as "27" or "Ua"; empty if it has only a nickname.
  std::string_view label;
  /// Such as "Sune"; most have none.
  Message nickname;

  /// Such as "F2L 12", "OLL 27 (Sune)" or "Ua perm", in the user's language.
  std::string name() const;
  /// How to tell it from the others and how to hold it for the usual algorithm: whole sentences.
  std::string recognition() const;
};

/// In their usual order. A case that is in a two-look set and in a full one is one object.
std::span<const Case* const> cases_of(CaseSet set);
/// Null if there is none.
const Case* case_with_id(std::string_view id);

/// The algorithm in force for each case: the user's own, or else the usual one.
class Algorithms {
 public:
  static constexpr std::size_t kMostTurns = 60;

  const Moves& of(const Case& which) const;
  /// Empty if the turns solve the case, from some angle, and are now in force; otherwise why not.
  [[nodiscard]] std::string set(const Case& which, Moves moves);
  void reset(const Case& which);
  /// By Case::id.
  const std::map<std::string_view, Moves>& own() const { return own_; }

 private:
  std::map<std::string_view, Moves> own_;
};

/// A case as it stands on a cube. The three lists of turns, in order, finish its set's step.
struct Match {
  const Case* which = nullptr;
  /// At most one turn of the top.
  Moves before;
  /// That in force, with any rotation that it needs to leave the cross underneath.
  Moves algorithm;
  /// At most one turn of the top, and only after Pll and PllEdges.
  Moves after;

  /// All three, merged where they meet: many algorithms start or end with a turn of the top.
  Moves moves() const;
};

/// Empty if the set's step is finished (for a PLL: but for a turn of the top), if an earlier one is
/// not, or if a piece of the front right pair is in another slot.
std::optional<Match> recognise(const Cube& cube, CaseSet set, const Algorithms& algorithms = {});

/// Whether the set's step and all before it are done; for Pll, but for a turn of the top.
bool is_finished(const Cube& cube, CaseSet set);

/// The case as its usual algorithm finds it, held with `base` underneath; all else is solved.
Cube position_of(const Case& which, Face base);
/// The case from a random angle, with all that its step ignores at random.
/// The other three slots of an F2L case stay solved.
Cube random_position(const Case& which, CaseSet set, Face base, Random& random);

}  // namespace rubik::tutor::cfop
