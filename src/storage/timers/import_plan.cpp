#include "storage/timers/import_plan.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "i18n/tr.h"
#include "storage/timers/twins.h"

namespace rubik::storage {
namespace {

/// The same on every system, so two windows that import one file give its solves the same ids.
std::uint64_t mixed_in(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
  return hash ^ (hash >> 29U);
}

class ImportPlanner {
 public:
  explicit ImportPlanner(std::span<const KnownSession> known) {
    for (const KnownSession& session : known) {
      used_ids_.insert(session.record.id);
      if (!session.record.is_deleted) used_names_.insert(session.record.name);
      for (const KnownSession::Entry& solve : session.solves) used_ids_.insert(solve.id);
    }
  }

  void add(play::NamedSolves session, std::span<const Twin> twins) {
    const KnownSession* home = nullptr;
    const std::size_t first_added = plan.changes.added.size();
    std::int64_t order = 0;
    for (std::size_t place = 0; place < session.solves.size(); ++place) {
      if (const Twin& twin = twins[place]; twin.session != nullptr) {
        home = twin.session;
        order = std::max(order, home->solves[twin.place].order);
        ++plan.known;
        continue;
      }
      play::Solve& solve = session.solves[place];
      const SolveMarks marks = marks_of(solve);
      const std::uint64_t fingerprint = mixed_in(mixed_in(marks.scramble, marks.date), marks.time);
      solve.id = unused_id(mixed_in(fingerprint, ++times_added_[fingerprint]));
      // Averages follow the file's order, even where dates are missing or run backwards.
      if (solve.order() <= order) solve.place = order + 1;
      order = solve.order();
      plan.changes.added.push_back(std::move(solve));
    }
    const std::span added = std::span{plan.changes.added}.subspan(first_added);
    if (home == nullptr && added.empty()) return;
    const std::uint64_t id = home != nullptr ? home->record.id : unused_id(added.front().id);
    if (home == nullptr || home->record.is_deleted) {
      plan.changes.sessions.push_back(
          {id, unused_name(home != nullptr ? home->record.name : session.name)});
    }
    for (play::Solve& solve : added) solve.session = id;
    plan.session_ids.push_back(id);
  }

  ImportPlan plan;

 private:
  std::uint64_t unused_id(std::uint64_t id) {
    while (id <= play::kFirstRealSession || !used_ids_.insert(id).second) id = mixed_in(id, 1) + 1;
    return id;
  }

  std::string unused_name(const std::string& wanted) {
    std::string name = wanted;
    while (!used_names_.insert(name).second) {
      name = tr("{name} ({number})", "name"_a = wanted, "number"_a = ++times_named_[wanted] + 1);
    }
    return name;
  }

  std::unordered_map<std::uint64_t, std::uint64_t> times_added_;
  std::unordered_set<std::uint64_t> used_ids_;
  std::unordered_set<std::string> used_names_;
  std::unordered_map<std::string, int> times_named_;
};

}  // namespace

SolveMarks marks_of(const play::Solve& solve) {
  std::uint64_t hash = solve.scramble.empty() && solve.unread_scramble.empty() ? 0 : 1;
  for (const Move move : solve.scramble) {
    hash = mixed_in(hash, 4 * static_cast<unsigned>(move.layer) + (move.quarter_turns + 4) % 4);
  }
  for (const unsigned char byte : solve.unread_scramble) hash = mixed_in(hash, byte);
  return {hash, solve.time / 10 * 10, solve.date};
}

ImportPlan plan_import(std::vector<play::NamedSolves> sessions,
                       std::span<const KnownSession> known) {
  ImportPlanner planner{known};
  const std::vector<std::vector<Twin>> twins = find_twins(sessions, known);
  for (std::size_t each = 0; each < sessions.size(); ++each) {
    planner.add(std::move(sessions[each]), twins[each]);
  }
  return std::move(planner.plan);
}

}  // namespace rubik::storage
