#pragma once

#include "rubik/storage/results.h"
#include "storage/journal.h"

namespace rubik::storage {

/// Afterwards `changes` does what it did, and then what `later` does.
void merge_changes(ResultChanges& changes, ResultChanges later);

// The two halves of ResultChanges::apply_to.
void add_solves(std::vector<play::Solve>& solves, std::vector<play::Solve> added);
/// Makes the edits and the removals. Returns whether any of them was for these solves.
bool amend_solves(std::vector<play::Solve>& solves, const ResultChanges& changes);

inline constexpr Format kResultsFormat{"rubik-results", 3};

/// Whether the journal of `document` can take the changes, and still has room for years of solves.
bool has_room_for(const std::filesystem::path& document, const ResultChanges& changes);

/// In the data folder.
inline constexpr const char* kResultsFile = "results.json";

/// The timed solves on disk, shared among windows. The document only gives the version; its journal
/// has a line for each change. It remembers how far it has read.
class ResultStore {
 public:
  struct Report {
    Found found = Found::Missing;
    bool saved = false;
    /// What to tell the user. Empty when all is well.
    std::string message;
    /// What the files have gained since the last call, without the changes given to this one.
    ResultChanges news;
    /// The news are all that the files hold.
    bool from_start = false;
  };

  explicit ResultStore(std::filesystem::path document)
      : document_(std::move(document)), journal_(document_) {}

  /// Writes only to mend damage: the sound solves stay, and the damaged file is kept as a copy.
  Report read() { return exchange(nullptr); }
  /// Reads, migrates a file of an older version, and saves the changes, if there are any.
  Report update(const ResultChanges& changes) { return exchange(&changes); }

 private:
  Report exchange(const ResultChanges* changes);
  bool read_journal(Report& report, bool may_mend);

  std::filesystem::path document_;
  Journal journal_;
};

}  // namespace rubik::storage
