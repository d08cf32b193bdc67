// Timed solves, grouped as timers group them.
#pragma once

#include <span>

#include "play/averages.h"

namespace rubik::play {

// The sessions that are there from the start.
inline constexpr std::uint64_t kScreenSession = 0;
inline constexpr std::uint64_t kMirrorScreenSession = 1;
inline constexpr std::uint64_t kFirstRealSession = 2;

/// In characters.
inline constexpr std::size_t kLongestSessionName = 100;

inline std::uint64_t session_of(const Solve& solve) {
  return solve.session == kScreenSession && solve.mirror_blocks ? kMirrorScreenSession
                                                                : solve.session;
}

/// What a session is called until it is given a name.
std::string usual_session_name(std::uint64_t id);
/// On one line, and cut to a length that suits a list.
std::string tidy_session_name(std::string_view name,
                              std::size_t most_characters = kLongestSessionName);

struct NamedSolves {
  std::string name;
  /// Oldest first.
  std::vector<Solve> solves;
};

/// The scramble as it is to be shown.
std::string scramble_text(const Solve& solve);

/// The table of to_csv() with two more columns, `session` and `comment`. Each session has its own
/// averages.
std::string sessions_to_csv(std::span<const NamedSolves> sessions);
/// Takes off the apostrophe that keeps a spreadsheet from taking a cell for a formula.
std::string_view without_formula_guard(std::string_view cell);

/// The scrambled cube. A smart cube that was scrambled wrongly still reports the turns that solved
/// it, and then it is the cube that those solve.
Cube start_of(const Solve& solve);

}  // namespace rubik::play
