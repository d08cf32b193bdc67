#include "features/drills/logic/case_notes.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "notation/algorithm/link.h"
#include "notation/algorithm/written.h"
#include "session/saving/saved_number.h"

namespace rubik::app {
namespace {

using storage::Json;
using tutor::cfop::Case;

/// In the order of DrillCube.
constexpr std::array kRecordKeys{"on_screen", "real_cube"};

CaseTry try_from_json(const Json& data) {
  return {saved_number<std::int64_t>(data.at("date")),
          saved_number<std::int32_t>(data.at("recognition_ms")),
          saved_number<std::int32_t>(data.at("execution_ms")), data.value("missed", false)};
}

Json try_to_json(const CaseTry& each) {
  Json data{
      {"date", each.date}, {"recognition_ms", each.recognition}, {"execution_ms", each.execution}};
  if (each.missed) data["missed"] = true;
  return data;
}

template <typename Read>
bool can_read(Read read) {
  try {
    read();
    return true;
  } catch (const std::exception&) {
    return false;
  }
}

void read_entry(const Case& which, const Json& entry, CaseNotes& notes,
                std::vector<std::string>& faults) {
  const auto part = [&](const char* key, auto read) {
    if (entry.contains(key) && !can_read([&] { read(entry[key]); })) {
      faults.push_back(fmt::format("{}/{}", which.id, key));
    }
  };
  part("algorithm", [&](const Json& text) {
    if (set_algorithm(notes.algorithms, which, text.get<std::string>())) {
      throw std::invalid_argument{"algorithm"};
    }
  });
  part("chosen", [&](const Json& chosen) {
    if (chosen.get<bool>()) notes.chosen.insert(which.id);
  });
  for (std::size_t cube = 0; cube < kRecordKeys.size(); ++cube) {
    part(kRecordKeys[cube], [&](const Json& tries) {
      bool is_whole = true;
      for (const Json& each : tries.get_ref<const Json::array_t&>()) {
        is_whole &= can_read([&] { notes.records[cube][which.id].add(try_from_json(each)); });
      }
      if (!is_whole) throw std::invalid_argument{"tries"};
    });
  }
}

}  // namespace

void CaseRecord::add(const CaseTry& latest) {
  tries.push_back(latest);
  if (tries.size() > kMostTries) tries.erase(tries.begin());
}

std::size_t CaseRecord::misses() const { return std::ranges::count(tries, true, &CaseTry::missed); }

std::optional<CaseRecord::Times> CaseRecord::times() const {
  const auto count = static_cast<play::Milliseconds>(tries.size() - misses());
  if (count == 0) return std::nullopt;
  Times sums{.best = std::numeric_limits<play::Milliseconds>::max()};
  for (const CaseTry& each : tries) {
    if (each.missed) continue;
    sums.recognition += each.recognition;
    sums.execution += each.execution;
    sums.best = std::min(sums.best, each.recognition + each.execution);
  }
  return Times{sums.recognition / count, sums.execution / count, sums.best};
}

CaseList CaseNotes::chosen_cases() const {
  CaseList cases;
  for (const tutor::cfop::CaseSet set : tutor::cfop::kCaseSets) {
    for (const Case* which : cases_of(set)) {
      if (which->set == set && chosen.contains(which->id)) cases.push_back(which);
    }
  }
  return cases;
}

const CaseRecord& record_of(const CaseRecords& records, const Case& which) {
  static const CaseRecord kUntried;
  const auto found = records.find(which.id);
  return found == records.end() ? kUntried : found->second;
}

Json case_notes_to_json(const CaseNotes& notes) {
  Json data = Json::object();
  for (const auto& [id, moves] : notes.algorithms.own()) {
    data[std::string{id}]["algorithm"] = to_string(moves);
  }
  for (const std::string_view id : notes.chosen) data[std::string{id}]["chosen"] = true;
  for (std::size_t cube = 0; cube < kRecordKeys.size(); ++cube) {
    for (const auto& [id, record] : notes.records[cube]) {
      for (const CaseTry& each : record.tries) {
        data[std::string{id}][kRecordKeys[cube]].push_back(try_to_json(each));
      }
    }
  }
  return data;
}

CaseNotes case_notes_from_json(const Json& data, std::vector<std::string>& faults) {
  constexpr std::size_t kLongestId = 40;
  CaseNotes notes;
  for (const auto& [id, entry] : data.get_ref<const Json::object_t&>()) {
    const Case* which = tutor::cfop::case_with_id(id);
    if (which != nullptr && entry.is_object()) {
      read_entry(*which, entry, notes, faults);
    } else {
      faults.push_back(id.size() <= kLongestId ? id : "…");
    }
  }
  return notes;
}

std::optional<notation::Diagnostic> set_algorithm(tutor::cfop::Algorithms& algorithms,
                                                  const Case& which, std::string_view text) {
  // Room for comments and links, and little enough to read between two frames.
  constexpr std::size_t kMostBytes = 4000;
  constexpr std::size_t kMostTurnsRead = 1000;
  if (text.size() > kMostBytes) {
    return notation::Diagnostic{.cause = tr("That is too long to be one algorithm.")};
  }
  // A link's set-up only makes the case.
  const std::optional<notation::Link> link = notation::read_whole_link(text);
  const auto written = notation::parse_in_lines(link ? link->algorithm : text, kMostTurnsRead);
  if (!written)
    return link ? notation::Diagnostic{.cause = written.error().cause} : written.error();
  Moves moves;
  for (const notation::MacroTurn& each : written->turns) moves.push_back(each.move);
  std::string refusal = algorithms.set(which, std::move(moves));
  if (refusal.empty()) return std::nullopt;
  return notation::Diagnostic{.cause = std::move(refusal)};
}

}  // namespace rubik::app
