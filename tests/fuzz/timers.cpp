#include "fuzz/readers.h"
#include "storage/results/saved_solve.h"
#include "storage/timers/import_plan.h"

namespace rubik::fuzz {
namespace {

std::size_t solves_in(const storage::TimerFile& file) {
  std::size_t count = 0;
  for (const play::NamedSolves& session : file.sessions) count += session.solves.size();
  return count;
}

void require_exportable(const storage::TimerFile& file) {
  const auto back = storage::parse_timer_file(storage::to_cstimer_json(file.sessions), "json");
  require(back && back->problem_count == 0 && solves_in(*back) == solves_in(file),
          "every solve comes back from exported JSON");
  require(storage::parse_timer_file(play::sessions_to_csv(file.sessions), "csv").has_value(),
          "exported CSV can be read");
}

void require_importable(const storage::TimerFile& file) {
  const storage::ImportPlan plan = storage::plan_import(file.sessions, {});
  require(plan.changes.added.size() == solves_in(file), "a first import adds every solve");
  storage::KnownSession known;
  for (const play::Solve& solve : plan.changes.added) {
    const auto saved = storage::change_in(storage::lines_of({.added = {solve}}));
    require(saved && saved->added == std::vector{solve}, "an imported solve is saved as it is");
    known.solves.push_back({solve.id, storage::marks_of(solve), solve.order()});
  }
  require(storage::plan_import(file.sessions, {&known, 1}).changes.empty(),
          "a second import adds nothing");
}

}  // namespace

void read_timer_export(std::string_view bytes) {
  const auto file = storage::parse_timer_file(bytes, "input");
  if (!file) return require(!file.error().message.empty(), "a file that is refused has a message");
  for (const play::NamedSolves& session : file->sessions) {
    require(play::Averages{session.solves}.current(play::kSingle).has_value(),
            "no session is empty");
  }
  require_exportable(*file);
  require_importable(*file);
}

}  // namespace rubik::fuzz
