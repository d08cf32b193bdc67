// What the user has made of the cases: their own algorithms, their choice, and their times.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "rubik/notation/diagnostic.h"
#include "rubik/play/timer.h"
#include "rubik/storage/document.h"
#include "tutor/methods/cfop/cases.h"

namespace rubik::app {

using CaseList = std::vector<const tutor::cfop::Case*>;

/// Times on the two are kept apart, since hands are much quicker than keys.
enum class DrillCube : std::uint8_t { OnScreen, Real };

struct CaseTry {
  /// Unix time.
  std::int64_t date = 0;
  play::Milliseconds recognition = 0;
  play::Milliseconds execution = 0;
  bool missed = false;

  friend bool operator==(const CaseTry&, const CaseTry&) = default;
};

/// The latest tries at one case, the oldest first.
struct CaseRecord {
  static constexpr std::size_t kMostTries = 12;

  /// These leave out the misses.
  struct Times {
    play::Milliseconds recognition = 0;
    play::Milliseconds execution = 0;
    play::Milliseconds best = 0;

    play::Milliseconds mean() const { return recognition + execution; }
  };

  std::vector<CaseTry> tries;

  void add(const CaseTry& latest);
  std::size_t misses() const;
  /// Empty unless some try was not a miss.
  std::optional<Times> times() const;
};

/// By Case::id.
using CaseRecords = std::map<std::string_view, CaseRecord>;

struct CaseNotes {
  tutor::cfop::Algorithms algorithms;
  /// By Case::id.
  std::set<std::string_view> chosen;
  std::array<CaseRecords, 2> records;

  CaseRecords& records_on(DrillCube cube) { return records[static_cast<std::size_t>(cube)]; }
  const CaseRecords& records_on(DrillCube cube) const {
    return records[static_cast<std::size_t>(cube)];
  }
  /// In the order of the sets.
  CaseList chosen_cases() const;
};

/// It has no tries if the case has never come up.
const CaseRecord& record_of(const CaseRecords& records, const tutor::cfop::Case& which);

inline constexpr storage::Format kCaseNotesFormat{"rubik-cases", 1};

storage::Json case_notes_to_json(const CaseNotes& notes);
/// An entry that cannot be read costs only itself, and its place is added to `faults`. Throws if
/// the whole has the wrong shape.
CaseNotes case_notes_from_json(const storage::Json& data, std::vector<std::string>& faults);

/// Reads an algorithm as people write it, and puts it in force. Gives what is wrong, if anything;
/// that has a line only if the fault is at some place in the text.
std::optional<notation::Diagnostic> set_algorithm(tutor::cfop::Algorithms& algorithms,
                                                  const tutor::cfop::Case& which,
                                                  std::string_view text);

}  // namespace rubik::app
