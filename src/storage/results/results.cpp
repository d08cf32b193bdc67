#include "rubik/storage/results.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "rubik/storage/paths.h"
#include "storage/results/result_store.h"

namespace rubik::storage {
namespace {

void drop_deleted_sessions(std::vector<play::Solve>& solves,
                           std::initializer_list<const ResultChanges*> history) {
  std::unordered_map<std::uint64_t, bool> is_deleted;
  for (const ResultChanges* changes : history) {
    for (const SessionRecord& record : changes->sessions) is_deleted[record.id] = record.is_deleted;
  }
  std::erase_if(solves, [&](const play::Solve& solve) { return is_deleted[solve.session]; });
}

void add_new_solves(std::vector<play::Solve>& solves, std::vector<play::Solve> added) {
  if (added.empty()) return;
  std::unordered_set<std::uint64_t> absent;
  absent.reserve(added.size());
  for (const play::Solve& solve : added) absent.insert(solve.id);
  for (const play::Solve& solve : solves) absent.erase(solve.id);
  std::erase_if(added, [&](const play::Solve& solve) { return absent.erase(solve.id) == 0; });
  if (solves.empty()) {
    solves = std::move(added);
  } else {
    solves.insert(solves.end(), std::move_iterator{added.begin()}, std::move_iterator{added.end()});
  }
}

/// What was sorted, but for some solves at its end, takes no whole sort.
void put_in_order(std::vector<play::Solve>& solves) {
  const auto rest = std::ranges::is_sorted_until(solves, {}, &play::Solve::order);
  if (rest == solves.end()) return;
  std::ranges::stable_sort(rest, solves.end(), {}, &play::Solve::order);
  std::ranges::inplace_merge(solves, rest, {}, &play::Solve::order);
}

}  // namespace

bool amend_solves(std::vector<play::Solve>& solves, const ResultChanges& changes) {
  if (changes.edits.empty() && changes.removed_ids.empty()) return false;
  std::unordered_map<std::uint64_t, SolveEdit> latest;
  for (const SolveEdit& edit : changes.edits) {
    if (edit.penalty) latest[edit.id].penalty = edit.penalty;
    if (edit.comment) latest[edit.id].comment = edit.comment;
  }
  bool changed = false;
  for (auto solve = solves.begin(); solve != solves.end() && !latest.empty(); ++solve) {
    const auto edit = latest.extract(solve->id);
    if (edit.empty()) continue;
    solve->penalty = edit.mapped().penalty.value_or(solve->penalty);
    solve->comment = edit.mapped().comment.value_or(solve->comment);
    changed = true;
  }
  if (changes.removed_ids.empty()) return changed;
  const std::unordered_set<std::uint64_t> removed{changes.removed_ids.begin(),
                                                  changes.removed_ids.end()};
  return std::erase_if(solves, [&](const auto& solve) { return removed.contains(solve.id); }) > 0 ||
         changed;
}

void add_solves(std::vector<play::Solve>& solves, std::vector<play::Solve> added) {
  add_new_solves(solves, std::move(added));
  put_in_order(solves);
}

void ResultChanges::apply_to(std::vector<play::Solve>& solves) const {
  add_solves(solves, added);
  amend_solves(solves, *this);
}

std::filesystem::path results_path() { return data_folder() / kResultsFile; }

LoadReport load_results(const std::filesystem::path& path, std::vector<play::Solve>& solves) {
  const ResultStore::Report report = ResultStore{path}.read();
  if (report.found == Found::Loaded || !report.news.added.empty()) {
    solves.clear();
    report.news.apply_to(solves);
    drop_deleted_sessions(solves, {&report.news});
  }
  return {report.found, report.message};
}

SaveReport update_results(const std::filesystem::path& path, const ResultChanges& changes,
                          std::vector<play::Solve>& solves) {
  ResultStore store{path};
  const ResultStore::Report before = store.read();
  ResultChanges written = changes;
  // If the file has gone or been damaged meanwhile, what this window knows is written again.
  if (before.found == Found::Missing || before.found == Found::Damaged) {
    std::vector<play::Solve> known = solves;
    ResultChanges{.removed_ids = before.news.removed_ids}.apply_to(known);
    written.added.insert(written.added.begin(), known.begin(), known.end());
  }
  const ResultStore::Report after = store.update(written);
  const bool saved = after.saved && after.found != Found::Unreadable;
  if (saved) {
    solves.clear();
    before.news.apply_to(solves);
    after.news.apply_to(solves);
    written.apply_to(solves);
    drop_deleted_sessions(solves, {&before.news, &after.news, &written});
  }
  return {saved, after.message.empty() ? before.message : after.message};
}

}  // namespace rubik::storage
