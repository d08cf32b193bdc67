#include "rubik/storage/results.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <optional>

#include "rubik/notation/algorithm.h"
#include "rubik/storage/paths.h"

namespace rubik::storage {
namespace {

constexpr Format kResultsFormat{"rubik-results", 1};
constexpr std::array<std::string_view, 3> kPenaltyNames{"none", "+2", "DNF"};

/// The start of the year 10000; as milliseconds, eight years. Sums of such numbers cannot overflow.
constexpr std::int64_t kBeyondAnyTime = 253'402'300'800;

Json json_of_solve(const play::Solve& solve) {
  Moves turns;
  std::vector<play::Milliseconds> times;
  for (const play::TimedTurn& turn : solve.turns) {
    turns.push_back(turn.move);
    times.push_back(turn.at);
  }
  return {{"id", solve.id},
          {"date", solve.date},
          {"puzzle", solve.mirror_blocks ? "mirror" : "cube"},
          {"scramble", to_string(solve.scramble)},
          {"turns", to_string(turns)},
          {"turn_times_ms", times},
          {"time_ms", solve.time},
          {"penalty", kPenaltyNames[static_cast<std::size_t>(solve.penalty)]}};
}

bool is_time(const Json& value) {
  return value.is_number_unsigned() && value.get<std::uint64_t>() < kBeyondAnyTime;
}

std::optional<Moves> written_out_moves(const Json& value) {
  const auto& text = value.get_ref<const std::string&>();
  auto algorithm = notation::parse_algorithm(text);
  // Repeats would let a small file fill the memory.
  if (!algorithm || algorithm->moves.size() > text.size()) return std::nullopt;
  return std::move(algorithm->moves);
}

std::optional<play::Solve> solve_of_json(const Json& json) {
  const std::optional<Moves> scramble = written_out_moves(json.at("scramble"));
  const std::optional<Moves> turns = written_out_moves(json.at("turns"));
  const auto& times = json.at("turn_times_ms").get_ref<const Json::array_t&>();
  const auto* penalty = std::ranges::find(kPenaltyNames, json.at("penalty").get<std::string>());
  const auto puzzle = json.at("puzzle").get<std::string>();
  if (!scramble || !turns || times.size() != turns->size() || penalty == kPenaltyNames.end() ||
      (puzzle != "cube" && puzzle != "mirror") || !json.at("id").is_number_unsigned() ||
      !is_time(json.at("date")) || !is_time(json.at("time_ms")) ||
      !std::ranges::all_of(times, is_time)) {
    return std::nullopt;
  }
  play::Solve solve{.id = json.at("id").get<std::uint64_t>(),
                    .date = json.at("date").get<std::int64_t>(),
                    .mirror_blocks = puzzle == "mirror",
                    .scramble = *scramble,
                    .time = json.at("time_ms").get<play::Milliseconds>(),
                    .penalty = static_cast<play::Penalty>(penalty - kPenaltyNames.begin())};
  for (std::size_t i = 0; i < times.size(); ++i) {
    solve.turns.push_back({(*turns)[i], times[i].get<play::Milliseconds>()});
  }
  return solve;
}

Reader results_reader(std::vector<play::Solve>& solves) {
  return [&solves](const Json& data, int /*version*/) {
    std::vector<play::Solve> read;
    for (const Json& json : data.at("solves").get_ref<const Json::array_t&>()) {
      std::optional<play::Solve> solve = solve_of_json(json);
      if (!solve) return false;
      read.push_back(std::move(*solve));
    }
    solves = std::move(read);
    return true;
  };
}

}  // namespace

void ResultChanges::apply_to(std::vector<play::Solve>& solves) const {
  for (const play::Solve& solve : added) {
    if (std::ranges::count(solves, solve.id, &play::Solve::id) == 0) solves.push_back(solve);
  }
  for (const std::uint64_t id : removed_ids) {
    std::erase_if(solves, [id](const play::Solve& solve) { return solve.id == id; });
  }
  std::ranges::stable_sort(solves, {}, &play::Solve::date);
}

std::filesystem::path results_path() { return data_folder() / "results.json"; }

LoadReport load_results(const std::filesystem::path& path, std::vector<play::Solve>& solves) {
  return load_document(path, kResultsFormat, results_reader(solves));
}

SaveReport update_results(const std::filesystem::path& path, const ResultChanges& changes,
                          std::vector<play::Solve>& solves) {
  // If the file has gone or been damaged meanwhile, what this window knows is written again.
  std::vector<play::Solve> merged = solves;
  SaveReport report = update_document(path, kResultsFormat, results_reader(merged), [&] {
    changes.apply_to(merged);
    Json list = Json::array();
    for (const play::Solve& solve : merged) list.push_back(json_of_solve(solve));
    return Json{{"solves", std::move(list)}};
  });
  if (report.saved) solves = std::move(merged);
  return report;
}

}  // namespace rubik::storage
