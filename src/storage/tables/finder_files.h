#pragma once

#include <cstdint>
#include <filesystem>

#include "rubik/storage/solvers.h"

namespace rubik::storage {

/// The finder's slow tables, a file each. Questions are without number, so the files that have gone
/// longest unused make room for new ones.
class FinderFiles final : public solver::FinderCache {
 public:
  static constexpr std::uint64_t kMostBytes = 3'000'000'000;

  FinderFiles(std::filesystem::path folder, Solvers::Notes notes,
              std::uint64_t most_bytes = kMostBytes);

  bool has(std::uint64_t key, std::size_t bytes) override;
  bool load(std::uint64_t key, std::span<std::byte> bytes, const solver::TableJob& job) override;
  void save(std::uint64_t key, std::span<const std::byte> bytes) override;

  /// Of them all.
  std::uint64_t bytes() const;

 private:
  std::filesystem::path path_of(std::uint64_t key) const;

  std::filesystem::path folder_;
  Solvers::Notes notes_;
  std::uint64_t most_bytes_;
  /// So that a batch does not repeat a failure, nor its note.
  bool has_failed_ = false;
};

}  // namespace rubik::storage
