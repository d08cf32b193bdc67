#include "features/practice/logic/timer_import.h"

#include <algorithm>

#include "i18n/words.h"
#include "rubik/storage/paths.h"

namespace rubik::app {
namespace {

constexpr std::size_t kMostSessionsNamed = 30;

std::string left_out_in_words(std::vector<std::string> names) {
  const std::size_t count = names.size();
  if (count > kMostSessionsNamed) {
    names.resize(kMostSessionsNamed);
    names.push_back(tr_n("{count} more", "{count} more", count - kMostSessionsNamed));
  }
  return tr_n("Left out {count} session of another puzzle: {names}.",
              "Left out {count} sessions of other puzzles: {names}.", count,
              "names"_a = list_with_and(names));
}

}  // namespace

void TimerImport::open(std::filesystem::path path) {
  if (waiting_.empty()) reports.clear();
  waiting_.push_back(std::move(path));
  page_.show();
}

std::string TimerImport::file_name() const { return storage::utf8_of(waiting_.front().filename()); }

bool TimerImport::on_files(std::span<const std::filesystem::path> paths) {
  if (std::ranges::none_of(paths, storage::is_timer_file)) return false;
  for (const std::filesystem::path& path : paths) open(path);
  return true;
}

void TimerImport::stop() {
  job_.cancel();
  waiting_.clear();
}

void TimerImport::finish(Reading reading) {
  const storage::TimerFile& file = reading.file;
  storage::ImportPlan& plan = reading.plan;
  Report& report = reports.emplace_back();
  const std::size_t added = plan.changes.added.size();
  report.lines.push_back(sentences(
      {added > 0 ? tr_n("Added {count} solve from {file}.", "Added {count} solves from {file}.",
                        added, "file"_a = file_name())
                 : tr("There are no new solves in {file}.", "file"_a = file_name()),
       plan.known > 0 ? tr_n("{count} was here already.", "{count} were here already.", plan.known)
                      : ""}));
  if (!file.left_out.empty()) report.lines.push_back(left_out_in_words(file.left_out));
  for (const storage::TimerFile::Fault& fault : file.faults) {
    const std::string problem = capitalised(fault.first);
    report.lines.push_back(fault.count == 1 ? problem
                                            : tr_n("{problem} (and {count} more like it)",
                                                   "{problem} (and {count} more like it)",
                                                   fault.count - 1, "problem"_a = problem));
    report.tone = Tone::Warning;
  }

  for (const storage::SessionRecord& session : plan.changes.sessions) {
    if (results_.find(session.id) == nullptr) continue;
    report.lines.push_back(tr("Brought back the deleted session {name}.", "name"_a = session.name));
  }
  const auto first_real = std::ranges::find_if(plan.changes.added, [](const play::Solve& solve) {
    return solve.session >= play::kFirstRealSession;
  });
  const bool moves_on =
      first_real != plan.changes.added.end() && real_cube_.phase() == RealCube::Phase::Idle;
  // The one on show is chosen anew, since it may be standing in for one that now comes back.
  real_cube_.choose_session(moves_on ? first_real->session : real_cube_.session().record.id);
  results_.record(std::move(plan.changes));
}

Pace TimerImport::update() {
  if (waiting_.empty()) return Pace::Rest;
  if (auto reading = job_.take()) {
    if (*reading) {
      finish(*std::move(*reading));
    } else {
      reports.push_back({{capitalised(reading->error().message)}, Tone::Error});
    }
    waiting_.pop_front();
  } else if (!job_.is_running() && results_.is_loaded()) {
    job_.start([path = waiting_.front(), known = results_.for_import(),
                kept = workspace().environment.data_folder / storage::kResultsFile](
                   const std::stop_token& stop) -> Result<Reading, storage::FileError> {
      auto file = storage::read_timer_file(path, stop);
      if (!file) return file.error();
      storage::ImportPlan plan = plan_import(std::exchange(file->sessions, {}), known);
      if (!has_room_for(kept, plan.changes)) {
        return storage::FileError{
            tr("Your results have no room for the solves in {file}, so none was added.",
               "file"_a = storage::utf8_of(path.filename()))};
      }
      return Reading{*std::move(file), std::move(plan)};
    });
  }
  return Pace::Slow;
}

}  // namespace rubik::app
