// Which of a file's solves are in the results already.
#pragma once

#include "storage/timers/import_plan.h"

namespace rubik::storage {

struct Twin {
  /// Null for a solve that is new.
  const KnownSession* session = nullptr;
  std::size_t place = 0;
};

/// One for each solve of each session. A known solve stands for only one in the file, so that equal
/// solves in it are all kept.
std::vector<std::vector<Twin>> find_twins(std::span<const play::NamedSolves> sessions,
                                          std::span<const KnownSession> known);

}  // namespace rubik::storage
