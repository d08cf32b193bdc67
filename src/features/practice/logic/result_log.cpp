#include "features/practice/logic/result_log.h"

#include <algorithm>
#include <iterator>
#include <unordered_set>

namespace rubik::app {
namespace {

constexpr double kCommentDelaySeconds = 0.8;

}  // namespace

std::optional<std::size_t> SessionResults::find(std::uint64_t solve_id) const {
  // Most often it is the latest.
  const auto solve = std::ranges::find(solves.rbegin(), solves.rend(), solve_id, &play::Solve::id);
  if (solve == solves.rend()) return std::nullopt;
  return solves.rend() - solve - 1;
}

ResultLog::ResultLog(std::filesystem::path path) : store_(std::move(path)) {
  for (std::uint64_t id = 0; id <= play::kFirstRealSession; ++id) session_with(id);
}

ResultLog::~ResultLog() {
  try {
    // A second time for solves that the first finds to have gone from the disk.
    for (int round = 0; round < 2; ++round) {
      if (job_.is_running()) finish_sync(job_.wait());
      if (!unsaved_.empty()) start_sync();
    }
  } catch (const std::exception&) {
    // The window has closed, so there is nowhere to say it.
  }
}

SessionResults& ResultLog::session_with(std::uint64_t id) {
  SessionResults*& session = by_id_[id];
  if (session == nullptr) session = &sessions_.emplace_back(SessionResults{{id}});
  return *session;
}

const SessionResults* ResultLog::find(std::uint64_t session) const {
  const auto found = by_id_.find(session);
  return found != by_id_.end() ? found->second : nullptr;
}

const SessionResults& ResultLog::of(geometry::Puzzle puzzle) const {
  const bool is_mirror = spec_of(puzzle).kind == geometry::Puzzle::Mirror;
  return *find(is_mirror ? play::kMirrorScreenSession : play::kScreenSession);
}

bool ResultLog::is_empty() const {
  return std::ranges::all_of(
      sessions_, [](const auto& each) { return each.solves.empty() || each.record.is_deleted; });
}

void ResultLog::add(play::Solve solve) {
  const std::vector<play::Solve>& earlier = session_with(session_of(solve)).solves;
  if (!earlier.empty() && solve.order() <= earlier.back().order()) {
    solve.place = earlier.back().order() + 1;
  }
  record({.added = {std::move(solve)}});
}

void ResultLog::type_comment(std::uint64_t id, std::string comment, double now) {
  const storage::SolveEdit edit{.id = id, .comment = std::move(comment)};
  show({.edits = {edit}});
  std::erase_if(unsaved_.edits, [&](const auto& each) { return each.id == id && !each.penalty; });
  unsaved_.edits.push_back(edit);
  if (!comment_due_) comment_due_ = now + kCommentDelaySeconds;
}

void ResultLog::remove(std::uint64_t id) {
  for (const SessionResults& session : sessions_) {
    if (const std::optional<std::size_t> place = session.find(id)) {
      removed_[session.record.id].push_back(session.solves[*place]);
      return record({.removed_ids = {id}});
    }
  }
}

bool ResultLog::can_restore(std::uint64_t session) const {
  return removed_.contains(session) && !removed_.at(session).empty();
}

void ResultLog::restore(std::uint64_t session) {
  if (!can_restore(session)) return;
  record({.added = {removed_[session].back()}});
  removed_[session].pop_back();
}

std::vector<play::NamedSolves> ResultLog::for_export() const {
  std::vector<play::NamedSolves> copies;
  for (const SessionResults& each : sessions_) {
    if (!each.solves.empty() && !each.record.is_deleted)
      copies.push_back({each.name(), each.solves});
  }
  return copies;
}

std::vector<storage::KnownSession> ResultLog::for_import() const {
  std::vector<storage::KnownSession> known;
  for (const SessionResults& each : sessions_) {
    known.push_back({{each.record.id, each.name(), each.record.is_deleted}});
    for (const play::Solve& solve : each.solves) {
      known.back().solves.push_back({solve.id, storage::marks_of(solve), solve.order()});
    }
  }
  return known;
}

void ResultLog::record(storage::ResultChanges change) {
  if (change.empty()) return;
  show(change);
  merge_changes(unsaved_, std::move(change));
  wants_sync_ = true;
}

void ResultLog::show(storage::ResultChanges change) {
  for (storage::SessionRecord& record : change.sessions) {
    record.name = play::tidy_session_name(record.name);
    SessionResults& session = session_with(record.id);
    if (!session.is_on_screen()) session.record = std::move(record);
  }
  std::map<std::uint64_t, std::vector<play::Solve>> added;
  for (play::Solve& solve : change.added) {
    added[session_with(session_of(solve)).record.id].push_back(std::move(solve));
  }
  for (SessionResults& session : sessions_) {
    const auto own = added.find(session.record.id);
    if (own != added.end()) storage::add_solves(session.solves, std::move(own->second));
    if (amend_solves(session.solves, change) || own != added.end()) {
      session.averages.update(session.solves);
    }
  }
}

bool ResultLog::update(double now) {
  if (comment_due_ && now >= *comment_due_) wants_sync_ = true;
  const bool was_busy = job_.is_running();
  if (auto report = job_.take()) finish_sync(*std::move(report));
  if (wants_sync_ && !job_.is_running()) start_sync();
  return was_busy || job_.is_running() || comment_due_;
}

void ResultLog::start_sync() {
  wants_sync_ = false;
  comment_due_.reset();
  saving_ = std::exchange(unsaved_, {});
  job_.start([this](const std::stop_token&) { return store_.update(saving_); });
}

void ResultLog::finish_sync(storage::ResultStore::Report report) {
  is_loaded_ = true;
  error_ = std::move(report.message);
  storage::ResultChanges own = std::exchange(saving_, {});
  merge_changes(own, unsaved_);
  if (!report.saved) unsaved_ = own;
  const bool has_news = !report.news.empty();
  if (!has_news && !report.from_start) return;
  // What this window has done comes after what it has read.
  merge_changes(report.news, std::move(own));
  if (report.from_start) save_again_what_is_missing(report.news);
  wants_sync_ = wants_sync_ || (report.saved && !unsaved_.empty());
  if (has_news) show(std::move(report.news));
}

/// The file may have gone or been damaged since it was last read.
void ResultLog::save_again_what_is_missing(const storage::ResultChanges& found) {
  std::unordered_set<std::uint64_t> named;
  for (const storage::SessionRecord& record : found.sessions) named.insert(record.id);
  std::unordered_set<std::uint64_t> missing;
  for (const SessionResults& session : sessions_) {
    for (const play::Solve& solve : session.solves) missing.insert(solve.id);
    const bool has_record = !session.record.name.empty() || session.record.is_deleted;
    if (has_record && !named.contains(session.record.id))
      unsaved_.sessions.push_back(session.record);
  }
  for (const play::Solve& solve : found.added) missing.erase(solve.id);
  for (const std::uint64_t id : found.removed_ids) missing.erase(id);
  for (const SessionResults& session : sessions_) {
    std::ranges::copy_if(session.solves, std::back_inserter(unsaved_.added),
                         [&](const play::Solve& solve) { return missing.contains(solve.id); });
  }
}

}  // namespace rubik::app
