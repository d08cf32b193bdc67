#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "control/job.h"
#include "rubik/play/statistics.h"
#include "rubik/storage/results.h"

namespace rubik::control {

/// The timed solves. Changes show at once and reach the disk on another thread; those that cannot
/// be saved are tried again with the next change, and at the end.
class ResultBook {
 public:
  /// The solves of one kind of puzzle.
  struct Page {
    std::vector<play::Solve> solves;
    play::Statistics statistics;
  };

  explicit ResultBook(std::filesystem::path path) : path_(std::move(path)) {}
  ResultBook(const ResultBook&) = delete;
  ResultBook& operator=(const ResultBook&) = delete;
  ~ResultBook();

  void add(const play::Solve& solve);
  /// The last solve removed can be restored.
  void remove(std::uint64_t id);
  bool can_restore() const { return removed_.has_value(); }
  void restore();

  /// Loads at first, and saves. Whether it has just done, or still has, something to do.
  bool update();

  const std::vector<play::Solve>& all() const { return solves_; }
  const Page& page(bool mirror_blocks) const { return pages_[mirror_blocks ? 1 : 0]; }
  /// What went wrong with the file; empty if nothing.
  const std::string& trouble() const { return trouble_; }

 private:
  struct Exchange {
    std::vector<play::Solve> solves;
    /// How many of the unsaved changes are now in the file.
    std::size_t saved = 0;
    std::string message;
  };

  void record(storage::ResultChanges change);
  void start_exchange();
  void finish_exchange(Exchange exchange);
  void sort_into_pages();

  std::filesystem::path path_;
  std::vector<play::Solve> solves_;
  std::array<Page, 2> pages_;
  std::optional<play::Solve> removed_;
  std::vector<storage::ResultChanges> unsaved_;
  bool wants_exchange_ = true;
  std::string trouble_;
  Job<Exchange> job_;
};

}  // namespace rubik::control
