// Tells the formats apart, and reads our own results.
#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>
#include <map>

#include "i18n/tr.h"
#include "rubik/notation/text.h"
#include "rubik/storage/paths.h"
#include "storage/file_access.h"
#include "storage/results/result_store.h"
#include "storage/results/saved_solve.h"
#include "storage/timers/readers.h"

namespace rubik::storage {
namespace {

constexpr std::size_t kBytesThatShowTheFormat = 8192;

enum class TimerFormat : std::uint8_t { Unknown, CstimerJson, OwnDocument, OwnJournal, Table };

TimerFormat timer_format_of(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
  if (!text.starts_with('{'))
    return is_timer_table(text) ? TimerFormat::Table : TimerFormat::Unknown;
  text = text.substr(0, kBytesThatShowTheFormat);
  const std::string_view first_key = text.substr(std::min(text.find('"'), text.size()));
  const std::string_view first_line = text.substr(0, text.find('\n'));
  const auto has = [](std::string_view part, std::string_view key) {
    return part.find(fmt::format("\"{}\"", key)) != std::string_view::npos;
  };
  if (first_key.starts_with("\"properties\"") ||
      (first_key.starts_with("\"session") && first_key.find_first_of("0123456789") == 8)) {
    return TimerFormat::CstimerJson;
  }
  if (has(text, "format") && has(text, kResultsFormat.name)) return TimerFormat::OwnDocument;
  return has(first_line, "time_ms") || has(first_line, "named") ? TimerFormat::OwnJournal
                                                                : TimerFormat::Unknown;
}

void add_own_sessions(const ResultChanges& changes, TimerFile& file) {
  std::vector<play::Solve> solves;
  changes.apply_to(solves);
  std::map<std::uint64_t, SessionRecord> records;
  for (const SessionRecord& record : changes.sessions) records[record.id] = record;
  std::map<std::uint64_t, std::size_t> places;
  for (play::Solve& solve : solves) {
    const std::uint64_t id = play::session_of(solve);
    if (records[id].is_deleted) continue;
    const auto [place, is_new] = places.try_emplace(id, file.sessions.size());
    if (is_new) {
      const std::string name = play::tidy_session_name(records[id].name);
      file.sessions.push_back({name.empty() ? play::usual_session_name(id) : name});
    }
    solve.id = solve.session = 0;
    solve.place = 0;
    file.sessions[place->second].solves.push_back(std::move(solve));
  }
}

void read_own_journal(std::string text, TimerFile& file, const std::stop_token& stop) {
  const Journal::Lines journal{std::move(text)};
  ResultChanges changes;
  std::size_t number = 0;
  for (const std::string_view line : journal.split()) {
    if (stop.stop_requested()) return;
    ++number;
    if (std::optional<ResultChanges> change = change_in(line)) {
      merge_changes(changes, *std::move(change));
    } else {
      file.report("damage", tr("line {number} is damaged", "number"_a = number));
    }
  }
  add_own_sessions(changes, file);
}

std::optional<FileError> read_own_document(std::string_view text, std::string_view name,
                                           TimerFile& file) {
  ResultChanges changes;
  bool has_journal = false;
  const LoadReport report =
      parse_document(text, name, kResultsFormat, [&](const Json& data, int version) {
        has_journal = version > 1;
        if (has_journal) return true;
        std::size_t number = 0;
        for (const Json& record : data.at("solves").get_ref<const Json::array_t&>()) {
          ++number;
          if (std::optional<play::Solve> solve = solve_of_json(record)) {
            changes.added.push_back(*std::move(solve));
          } else {
            file.report("damage", tr("solve {number} is damaged", "number"_a = number));
          }
        }
        return true;
      });
  if (report.found != Found::Loaded) return FileError{report.message};
  if (has_journal) {
    return FileError{tr("the solves are in the .jsonl file beside this one"),
                     std::make_error_code(std::errc::no_link)};
  }
  add_own_sessions(changes, file);
  return std::nullopt;
}

std::optional<FileError> read_cstimer_text(std::string_view text, TimerFile& file,
                                           const std::stop_token& stop) {
  try {
    read_cstimer_json(Json::parse(text), file, stop);
    return std::nullopt;
  } catch (const Json::parse_error& error) {
    if (error.byte > text.size()) return FileError{tr("the file is cut short: export it again")};
    const std::string_view before = text.substr(0, error.byte);
    return FileError{tr("the JSON is broken at line {line}, column {column}",
                        "line"_a = std::ranges::count(before, '\n') + 1,
                        "column"_a = before.size() - (before.rfind('\n') + 1))};
  } catch (const Json::out_of_range&) {
    return FileError{tr("a number in the JSON is too large")};
  }
}

FileError too_large_for_a_timer() {
  return {
      tr("the file is larger than the limit of {size} MiB", "size"_a = kMaxTimerFileBytes >> 20U),
      std::make_error_code(std::errc::file_too_large)};
}

}  // namespace

std::string excerpt_of(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  if (text.size() <= kLongest) return play::tidy_session_name(text);
  std::size_t end = kLongest;
  while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) --end;
  return play::tidy_session_name(text.substr(0, end)) + "…";
}

Result<TimerFile, FileError> parse_timer_file(std::string_view bytes, std::string_view name,
                                              const std::stop_token& stop) {
  if (bytes.size() > kMaxTimerFileBytes) return too_large_for_a_timer();
  std::string text = notation::decode_text(bytes);
  TimerFile file;
  std::optional<FileError> error;
  const TimerFormat format = timer_format_of(text);
  // In JSON a solve opens up to three brackets.
  const std::size_t solves = format == TimerFormat::Table ? std::ranges::count(text, '\n')
                                                          : std::ranges::count(text, '[') / 3;
  if (format != TimerFormat::Unknown && solves > kMaxTimerFileSolves + 1) {
    return FileError{tr("the file has more than the limit of {number} solves",
                        "number"_a = with_thousands(kMaxTimerFileSolves)),
                     std::make_error_code(std::errc::file_too_large)};
  }
  switch (format) {
    case TimerFormat::CstimerJson: error = read_cstimer_text(text, file, stop); break;
    case TimerFormat::OwnDocument: error = read_own_document(text, name, file); break;
    case TimerFormat::OwnJournal: read_own_journal(std::move(text), file, stop); break;
    case TimerFormat::Table: read_timer_table(text, name, file, stop); break;
    case TimerFormat::Unknown:
      return FileError{tr("this is not a file of solves from csTimer, Twisty Timer or Rubik")};
  }
  if (error) return *std::move(error);
  return file;
}

Result<TimerFile, FileError> read_timer_file(const std::filesystem::path& path,
                                             const std::stop_token& stop) {
  const auto named = [&](const FileError& error) {
    return FileError{tr("{file}: {error}", "file"_a = utf8_of(path), "error"_a = error.message),
                     error.code};
  };
  const auto bytes = read_until_stopped(path, kMaxTimerFileBytes, stop);
  if (!bytes) {
    return bytes.error().code == std::errc::file_too_large ? named(too_large_for_a_timer())
                                                           : bytes.error();
  }
  auto file = parse_timer_file(*bytes, notation::decode_text(utf8_of(path.stem())), stop);
  if (file) return file;
  if (file.error().code != std::errc::no_link) return named(file.error());

  const auto journal = read_file(Journal{path}.path(), kMaxDocumentBytes);
  if (!journal) return journal.error();
  TimerFile own;
  read_own_journal(notation::decode_text(*journal), own, stop);
  return own;
}

bool is_timer_file(const std::filesystem::path& path) {
  std::error_code error;
  if (!is_regular_file(path, error)) return false;
  std::string start(kBytesThatShowTheFormat, '\0');
  std::ifstream file{path, std::ios::binary};
  file.read(start.data(), std::ssize(start));
  start.resize(file.gcount());
  return timer_format_of(notation::decode_text(start)) != TimerFormat::Unknown;
}

}  // namespace rubik::storage
