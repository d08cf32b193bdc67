// What importing a timer's file adds to the results.
#pragma once

#include "rubik/storage/results.h"
#include "storage/timers/timer_file.h"

namespace rubik::storage {

/// What tells a solve from others in any format. A penalty or a comment may have been edited since.
struct SolveMarks {
  /// A hash; 0 if it has none.
  std::uint64_t scramble = 0;
  /// Cut to hundredths.
  play::Milliseconds time = 0;
  std::int64_t date = 0;

  friend auto operator<=>(const SolveMarks&, const SolveMarks&) = default;
};

SolveMarks marks_of(const play::Solve& solve);

/// What a plan needs of a session that is there already.
struct KnownSession {
  struct Entry {
    std::uint64_t id;
    SolveMarks marks;
    std::int64_t order;
  };

  SessionRecord record;
  std::vector<Entry> solves;
};

struct ImportPlan {
  ResultChanges changes;
  /// How many of the file's solves were there already.
  std::size_t known = 0;
  /// Where each of the file's sessions has gone.
  std::vector<std::uint64_t> session_ids;
};

/// A session of the file joins the one that has some of its solves, whatever that is now called,
/// and brings it back if it was deleted. Otherwise it is new, since csTimer's names often repeat.
ImportPlan plan_import(std::vector<play::NamedSolves> sessions,
                       std::span<const KnownSession> known);

}  // namespace rubik::storage
