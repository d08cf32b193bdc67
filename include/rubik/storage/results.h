// Timed solves, kept between runs.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "rubik/play/timer.h"
#include "rubik/storage/document.h"

namespace rubik::storage {

/// What is empty stays as it is.
struct SolveEdit {
  std::uint64_t id = 0;
  std::optional<play::Penalty> penalty;
  std::optional<std::string> comment;
};

/// A session of solves, as it now is.
struct SessionRecord {
  std::uint64_t id = 0;
  /// Empty for the usual one.
  std::string name;
  /// Its solves stay in the file, so that it can be brought back.
  bool is_deleted = false;
};

/// A window writes what it has changed rather than all it knows, so it cannot undo another's work.
struct ResultChanges {
  std::vector<play::Solve> added;
  std::vector<std::uint64_t> removed_ids;
  /// Made after the additions. Of these and of the sessions, the later overrules the earlier.
  std::vector<SolveEdit> edits;
  std::vector<SessionRecord> sessions;

  bool empty() const {
    return added.empty() && removed_ids.empty() && edits.empty() && sessions.empty();
  }
  /// Keeps the solves in their order(). Doing it twice changes nothing more.
  void apply_to(std::vector<play::Solve>& solves) const;
};

/// results.json in the data folder. The solves themselves are beside it, in results.jsonl.
std::filesystem::path results_path();

/// The solves of every session but the deleted ones. Of a damaged file it gives the solves that are
/// whole. If there are none, or the file is not loaded for another reason, `solves` stays as it is.
LoadReport load_results(const std::filesystem::path& path, std::vector<play::Solve>& solves);

/// Applies the changes to the file as it now is. If that is saved, `solves` becomes all it holds.
SaveReport update_results(const std::filesystem::path& path, const ResultChanges& changes,
                          std::vector<play::Solve>& solves);

}  // namespace rubik::storage
