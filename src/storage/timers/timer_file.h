// The files in which timers export their solves: csTimer's, Twisty Timer's and our own.
#pragma once

#include <algorithm>
#include <filesystem>
#include <span>
#include <stop_token>

#include "play/sessions.h"
#include "rubik/storage/files.h"

namespace rubik::storage {

inline constexpr std::size_t kMaxTimerFileBytes = std::size_t{128} << 20U;
/// Judged before reading, by the lines or the brackets, so it is not exact.
inline constexpr std::size_t kMaxTimerFileSolves = 1'000'000;

struct TimerFile {
  static constexpr std::size_t kMostProblemsKept = 100;

  struct Fault {
    std::string cause;
    /// The first problem that had it.
    std::string first;
    std::size_t count = 0;
  };

  /// None is empty. The solves have no ids and no session yet.
  std::vector<play::NamedSolves> sessions;
  /// The names of the sessions that are of other puzzles.
  std::vector<std::string> left_out;
  /// The first of the rows that could not be read, or only in part, each with its place and cause.
  std::vector<std::string> problems;
  std::size_t problem_count = 0;
  /// The same problems, with one entry for each cause.
  std::vector<Fault> faults;

  /// `cause` is any text that problems of one kind share.
  void report(std::string_view cause, std::string problem) {
    auto fault = std::ranges::find(faults, cause, &Fault::cause);
    if (fault == faults.end()) fault = faults.insert(fault, {std::string{cause}, problem});
    ++fault->count;
    if (++problem_count <= kMostProblemsKept) problems.push_back(std::move(problem));
  }
};

/// `name` is for the session of a file that does not name it. An error does not name the file; one
/// for a file that is too large has std::errc::file_too_large. After a stop, the result is partial.
Result<TimerFile, FileError> parse_timer_file(std::string_view bytes, std::string_view name,
                                              const std::stop_token& stop = {});
/// An error names the file. It also follows results.json to its journal, and writes nothing.
Result<TimerFile, FileError> read_timer_file(const std::filesystem::path& path,
                                             const std::stop_token& stop = {});
/// Goes by how the file starts, since csTimer's ends in .txt as macros do.
bool is_timer_file(const std::filesystem::path& path);

/// What csTimer exports, and imports by either of its routes.
std::string to_cstimer_json(std::span<const play::NamedSolves> sessions);

}  // namespace rubik::storage
