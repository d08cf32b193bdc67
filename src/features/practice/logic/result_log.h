#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "geometry/puzzles.h"
#include "play/sessions.h"
#include "session/job.h"
#include "storage/results/result_store.h"
#include "storage/timers/import_plan.h"

namespace rubik::app {

/// One session of solves.
struct SessionResults {
  storage::SessionRecord record;
  /// Oldest first.
  std::vector<play::Solve> solves;
  play::Averages averages;

  std::string name() const {
    return record.name.empty() ? play::usual_session_name(record.id) : record.name;
  }
  /// Those of the cube on screen cannot be renamed or deleted.
  bool is_on_screen() const { return record.id < play::kFirstRealSession; }
  /// Its place among the solves.
  std::optional<std::size_t> find(std::uint64_t solve_id) const;
};

/// The timed solves. Changes show at once and reach the disk on another thread; those that cannot
/// be saved are tried again with the next change, and at the end.
class ResultLog {
 public:
  explicit ResultLog(std::filesystem::path path);
  ResultLog(const ResultLog&) = delete;
  ResultLog& operator=(const ResultLog&) = delete;
  ~ResultLog();

  /// At the end of its session, even if the computer's clock has been put back.
  void add(play::Solve solve);
  void edit(storage::SolveEdit edit) { record({.edits = {std::move(edit)}}); }
  /// Reaches the disk within a second of `now`, so that the file does not gain a line a letter.
  void type_comment(std::uint64_t id, std::string comment, double now);
  /// The solves removed in this run can be restored, the last first.
  void remove(std::uint64_t id);
  bool can_restore(std::uint64_t session) const;
  void restore(std::uint64_t session = play::kScreenSession);
  /// Makes, renames, deletes or brings back a session.
  void set(storage::SessionRecord session) { record({.sessions = {std::move(session)}}); }
  void record(storage::ResultChanges change);

  /// Loads at first, and saves. Whether it has just done, or still has, something to do.
  bool update(double now = 0);
  bool is_loaded() const { return is_loaded_; }

  /// The deleted ones too, in the order in which they were made. None ever moves or goes.
  const std::deque<SessionResults>& sessions() const { return sessions_; }
  /// Null if there is none.
  const SessionResults* find(std::uint64_t session) const;
  const SessionResults& of(geometry::Puzzle puzzle) const;
  bool is_empty() const;
  /// A copy of the sessions that have solves and are not deleted.
  std::vector<play::NamedSolves> for_export() const;
  std::vector<storage::KnownSession> for_import() const;
  /// What went wrong with the file; empty if nothing.
  const std::string& error() const { return error_; }

 private:
  SessionResults& session_with(std::uint64_t id);
  void show(storage::ResultChanges change);
  void start_sync();
  void finish_sync(storage::ResultStore::Report report);
  void save_again_what_is_missing(const storage::ResultChanges& found);

  std::deque<SessionResults> sessions_;
  std::map<std::uint64_t, SessionResults*> by_id_;
  /// By session.
  std::map<std::uint64_t, std::vector<play::Solve>> removed_;
  /// The changes made since the job started.
  storage::ResultChanges unsaved_;
  bool wants_sync_ = true;
  std::optional<double> comment_due_;
  bool is_loaded_ = false;
  std::string error_;
  /// Only the job uses these while it runs.
  storage::ResultChanges saving_;
  storage::ResultStore store_;
  Job<storage::ResultStore::Report> job_;
};

}  // namespace rubik::app
