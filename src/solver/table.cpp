#include "rubik/solver/table.h"

#include <algorithm>

#include "platform/memory.h"
#include "solver/optimal/kernel.h"
#include "solver/shared/table_words.h"
#include "solver/shared/workers.h"
#include "solver/two_phase/phases.h"

namespace rubik::solver {

TableInfo info(TableId id) {
  struct Facts {
    std::string_view name;
    std::uint32_t version;
    /// On one core at 2.6 GHz.
    double seconds;
  };
  constexpr std::array<Facts, kTableIds.size() + kHugeTableIds.size()> kFacts{{
      {"two-phase", 1, 2},
      {"htm-small", 2, 1},
      {"qtm-small", 2, 1},
      {"htm-default", 2, 16},
      {"qtm-default", 2, 8},
      {"htm-large", 2, 20},
      {"qtm-large", 2, 70},
      {"htm-huge", 1, 300},
      {"qtm-huge", 1, 100},
  }};
  const Facts& facts = kFacts[index(id)];
  if (id == TableId::TwoPhase) {
    return {facts.name, facts.version, 8 * (kPhase1Words + kPhase2Words), facts.seconds};
  }
  // Memory is the limit beyond a few cores.
  const unsigned cores = std::min(worker_count(0), 8U);
  return {facts.name, facts.version, 8 * design_of(id).word_count, facts.seconds / cores};
}

Table::Table(TableId id)
    : id_(id), memory_(platform::allocate_pages(info(id).bytes), Release{info(id).bytes}) {}

void Table::Release::operator()(std::byte* memory) const { platform::release_pages(memory, size); }

std::optional<Table> build_table(TableId id, const TableJob& job) {
  Table table{id};
  const bool complete = id == TableId::TwoPhase
                            ? fill_two_phase_table(words_of(table), job)
                            : fill_filter(words_of(table), design_of(id), job, best_kernel());
  if (!complete) return std::nullopt;
  return table;
}

}  // namespace rubik::solver
