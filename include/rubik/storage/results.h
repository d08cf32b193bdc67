// Timed solves, kept between runs.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "rubik/play/timer.h"
#include "rubik/storage/document.h"

namespace rubik::storage {

/// A window writes what it has changed rather than all it knows, so it cannot undo another's work.
struct ResultChanges {
  std::vector<play::Solve> added;
  std::vector<std::uint64_t> removed_ids;

  bool empty() const { return added.empty() && removed_ids.empty(); }
  /// Keeps the solves in order of date. Doing it twice changes nothing more.
  void apply_to(std::vector<play::Solve>& solves) const;
};

/// results.json in the data folder. The solves themselves are beside it, in results.jsonl.
std::filesystem::path results_path();

/// Of a damaged file it gives the solves that are whole. If there are none, or the file is not
/// loaded for another reason, `solves` stays as it is.
LoadReport load_results(const std::filesystem::path& path, std::vector<play::Solve>& solves);

/// Applies the changes to the file as it now is. If that is saved, `solves` becomes all it holds.
SaveReport update_results(const std::filesystem::path& path, const ResultChanges& changes,
                          std::vector<play::Solve>& solves);

}  // namespace rubik::storage
