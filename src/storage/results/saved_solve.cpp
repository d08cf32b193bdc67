#include "storage/results/saved_solve.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <map>

#include "rubik/notation/algorithm.h"
#include "storage/journal.h"

namespace rubik::storage {
namespace {

constexpr std::array<std::string_view, 3> kPenaltyNames{"none", "+2", "DNF"};

bool is_time(const Json& value) {
  return value.is_number_unsigned() && value.get<std::uint64_t>() < kBeyondAnyTime;
}

std::optional<Moves> parsed_moves(std::string_view text) {
  auto algorithm = notation::parse_algorithm(text);
  // Repeats would let a small file fill the memory.
  if (!algorithm || algorithm->moves.size() > text.size()) return std::nullopt;
  return std::move(algorithm->moves);
}

std::optional<play::Penalty> penalty_named(const Json& value) {
  const auto* name = std::ranges::find(kPenaltyNames, value.get<std::string>());
  if (name == kPenaltyNames.end()) return std::nullopt;
  return static_cast<play::Penalty>(name - kPenaltyNames.begin());
}

/// What version 3 has added, all of which may be missing. Returns whether it is sound.
bool read_session_fields(const Json& json, play::Solve& solve) {
  solve.comment = json.value("comment", "");
  solve.unread_scramble = json.value("unread_scramble", "");
  if (const auto session = json.find("session"); session != json.end()) {
    if (!session->is_number_unsigned()) return false;
    solve.session = session->get<std::uint64_t>();
  }
  if (const auto place = json.find("place"); place != json.end()) {
    if (!place->is_number_unsigned() || place->get<std::uint64_t>() / 2000 >= kBeyondAnyTime)
      return false;
    solve.place = place->get<std::int64_t>();
  }
  if (const auto splits = json.find("splits_ms"); splits != json.end()) {
    if (!std::ranges::all_of(splits->get_ref<const Json::array_t&>(), is_time)) return false;
    splits->get_to(solve.splits);
  }
  return true;
}

/// Throws if a value is missing or of the wrong kind.
std::optional<play::Solve> checked_solve(const Json& json) {
  const std::optional<Moves> scramble = written_out_moves(json.at("scramble").get<std::string>());
  const std::optional<Moves> turns = written_out_moves(json.at("turns").get<std::string>());
  const auto& times = json.at("turn_times_ms").get_ref<const Json::array_t&>();
  const std::optional<play::Penalty> penalty = penalty_named(json.at("penalty"));
  const auto puzzle = json.at("puzzle").get<std::string>();
  if (!scramble || !turns || times.size() != turns->size() || !penalty ||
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
                    .penalty = *penalty};
  if (!read_session_fields(json, solve)) return std::nullopt;
  solve.turns.reserve(times.size());
  for (std::size_t i = 0; i < times.size(); ++i) {
    solve.turns.push_back({(*turns)[i], times[i].get<play::Milliseconds>()});
  }
  return solve;
}

Json json_of_solve(const play::Solve& solve) {
  Moves turns;
  std::vector<play::Milliseconds> times;
  for (const play::TimedTurn& turn : solve.turns) {
    turns.push_back(turn.move);
    times.push_back(turn.at);
  }
  Json json{{"id", solve.id},
            {"date", solve.date},
            {"puzzle", solve.mirror_blocks ? "mirror" : "cube"},
            {"scramble", to_string(solve.scramble)},
            {"turns", to_string(turns)},
            {"turn_times_ms", times},
            {"time_ms", solve.time},
            {"penalty", kPenaltyNames[static_cast<std::size_t>(solve.penalty)]}};
  if (solve.session != 0) json["session"] = solve.session;
  if (!solve.comment.empty()) json["comment"] = solve.comment;
  if (solve.place != 0) json["place"] = solve.place;
  if (!solve.unread_scramble.empty()) json["unread_scramble"] = solve.unread_scramble;
  if (!solve.splits.empty()) json["splits_ms"] = solve.splits;
  return json;
}

/// Throws if a value is missing or of the wrong kind.
std::optional<ResultChanges> checked_change(const Json& record) {
  const auto id_at = [&](const char* key) {
    const bool is_id = record.contains(key) && record[key].is_number_unsigned();
    return is_id ? std::optional{record[key].get<std::uint64_t>()} : std::nullopt;
  };
  if (const auto id = id_at("removed")) return ResultChanges{.removed_ids = {*id}};
  if (const auto id = id_at("named")) {
    return ResultChanges{
        .sessions = {{*id, record.at("name").get<std::string>(), record.value("deleted", false)}}};
  }
  if (const auto id = id_at("edited")) {
    SolveEdit edit{.id = *id};
    if (record.contains("comment")) edit.comment = record["comment"].get<std::string>();
    if (record.contains("penalty")) edit.penalty = penalty_named(record["penalty"]);
    if (record.contains("penalty") && !edit.penalty) return std::nullopt;
    return ResultChanges{.edits = {std::move(edit)}};
  }
  std::optional<play::Solve> solve = checked_solve(record);
  if (!solve) return std::nullopt;
  ResultChanges change;
  change.added.push_back(*std::move(solve));
  return change;
}

}  // namespace

std::optional<Moves> written_out_moves(std::string_view text) {
  // Most are as to_string() writes them, and a table reads those many times faster than the parser.
  static const auto plain_moves = [] {
    std::map<std::string, Move, std::less<>> table;
    for (std::size_t layer = 0; layer < kLayerCount; ++layer) {
      for (const int quarters : {1, 2, -1, -2}) {
        const Move move{static_cast<Layer>(layer), static_cast<std::int8_t>(quarters)};
        table.emplace(to_string(move), move);
      }
    }
    return table;
  }();
  Moves moves;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = std::min(text.find(' ', begin), text.size());
    if (end == begin) continue;
    const auto move = plain_moves.find(text.substr(begin, end - begin));
    if (move == plain_moves.end()) return parsed_moves(text);
    moves.push_back(move->second);
  }
  return moves;
}

std::string lines_of(const ResultChanges& changes) {
  std::string lines;
  for (const SessionRecord& session : changes.sessions) {
    Json record{{"named", session.id}, {"name", session.name}};
    if (session.is_deleted) record["deleted"] = true;
    lines += Journal::line_of(record);
  }
  for (const play::Solve& solve : changes.added) lines += Journal::line_of(json_of_solve(solve));
  for (const SolveEdit& edit : changes.edits) {
    Json record{{"edited", edit.id}};
    if (edit.penalty) record["penalty"] = kPenaltyNames[static_cast<std::size_t>(*edit.penalty)];
    if (edit.comment) record["comment"] = *edit.comment;
    lines += Journal::line_of(record);
  }
  for (const std::uint64_t id : changes.removed_ids) lines += Journal::line_of({{"removed", id}});
  return lines;
}

std::optional<ResultChanges> change_in(std::string_view line) {
  if (line.find_first_not_of(" \t") == std::string_view::npos) return ResultChanges{};
  try {
    return checked_change(Json::parse(line, nullptr, false));
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

std::optional<play::Solve> solve_of_json(const Json& json) {
  try {
    return json.is_object() ? checked_solve(json) : std::nullopt;
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

}  // namespace rubik::storage
