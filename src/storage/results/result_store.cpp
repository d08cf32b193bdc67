#include "storage/results/result_store.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>

#include "i18n/tr.h"
#include "notation/text/encoding.h"
#include "rubik/storage/paths.h"
#include "storage/file_access.h"
#include "storage/results/saved_solve.h"

namespace rubik::storage {
namespace {

std::string damage_at_solves(const std::string& file, const std::vector<std::size_t>& numbers) {
  const std::size_t more = numbers.size() - 1;
  return more == 0
             ? tr("{file} is damaged at solve {first}", "file"_a = file, "first"_a = numbers[0])
             : tr_n("{file} is damaged at solve {first} and {more} more",
                    "{file} is damaged at solve {first} and {more} more", more, "file"_a = file,
                    "first"_a = numbers[0], "more"_a = more);
}

std::string damage_at_lines(const std::string& file, const std::vector<std::size_t>& numbers) {
  const std::size_t more = numbers.size() - 1;
  return more == 0
             ? tr("{file} is damaged at line {first}", "file"_a = file, "first"_a = numbers[0])
             : tr_n("{file} is damaged at line {first} and {more} more",
                    "{file} is damaged at line {first} and {more} more", more, "file"_a = file,
                    "first"_a = numbers[0], "more"_a = more);
}

std::string with_others_safe(const std::string& damage) {
  // Translators: {damage} is a whole sentence, such as "results.json is damaged at solve 57".
  return tr("{damage}, but the other solves are safe", "damage"_a = damage);
}

/// Adds the step's message to the report, and returns whether it was saved.
bool record_step(ResultStore::Report& report, const SaveReport& step) {
  report.message = join_messages(report.message, step.message);
  return step.saved;
}

bool record_step(ResultStore::Report& report, const std::optional<FileError>& error) {
  return !error || record_step(report, SaveReport{false, error->message});
}

/// Version 1 has all its solves in the document.
struct ResultsDocument {
  LoadReport report;
  bool is_current = false;
  std::vector<play::Solve> solves;
};

/// A solve has no braces in it, so those that are whole can be cut out of broken JSON.
std::vector<play::Solve> salvaged_solves(const std::filesystem::path& path) {
  const auto bytes = read_file(path, kMaxDocumentBytes);
  const std::string text = bytes ? notation::to_utf8(*bytes) : "";
  std::vector<play::Solve> solves;
  for (std::size_t begin = text.find('{'); begin != std::string::npos;) {
    const std::size_t end = text.find_first_of("{}", begin + 1);
    if (end != std::string::npos && text[end] == '}') {
      const auto record = std::string_view{text}.substr(begin, end + 1 - begin);
      if (auto solve = solve_of_json(Json::parse(record, nullptr, false))) {
        solves.push_back(*std::move(solve));
      }
    }
    begin = text.find('{', end);
  }
  return solves;
}

ResultsDocument read_results_document(const std::filesystem::path& path) {
  ResultsDocument document;
  std::vector<std::size_t> damaged;
  document.report = open_own_document(path, kResultsFormat, [&](const Json& data, int version) {
    document.is_current = version == kResultsFormat.version;
    if (version > 1) return true;
    for (const Json& record : data.at("solves").get_ref<const Json::array_t&>()) {
      std::optional<play::Solve> solve = solve_of_json(record);
      if (!solve) damaged.push_back(document.solves.size() + damaged.size() + 1);
      if (solve) document.solves.push_back(*std::move(solve));
    }
    return true;
  });
  if (document.report.found == Found::Damaged) document.solves = salvaged_solves(path);
  if (!damaged.empty()) {
    document.report = {Found::Damaged, damage_at_solves(utf8_of(path), damaged)};
  }
  if (document.report.found == Found::Damaged && !document.solves.empty()) {
    document.report.message = with_others_safe(document.report.message);
  }
  return document;
}

}  // namespace

void merge_changes(ResultChanges& changes, ResultChanges later) {
  if (changes.empty()) {
    changes = std::move(later);
    return;
  }
  for (play::Solve& solve : later.added) {
    std::erase(changes.removed_ids, solve.id);  // it has been brought back
    changes.added.push_back(std::move(solve));
  }
  for (const std::uint64_t id : later.removed_ids) changes.removed_ids.push_back(id);
  std::ranges::move(later.edits, std::back_inserter(changes.edits));
  std::ranges::move(later.sessions, std::back_inserter(changes.sessions));
}

bool has_room_for(const std::filesystem::path& document, const ResultChanges& changes) {
  std::error_code missing;
  std::uintmax_t bytes = file_size(Journal{document}.path(), missing);
  if (missing) bytes = 0;
  // A little more than each line will take.
  for (const play::Solve& solve : changes.added) {
    bytes += 200 + 4 * solve.scramble.size() + 10 * (solve.turns.size() + solve.splits.size()) +
             2 * (solve.comment.size() + solve.unread_scramble.size());
  }
  return changes.added.empty() || bytes < kMaxDocumentBytes / 8 * 7;
}

/// Whether the journal can now be added to.
bool ResultStore::read_journal(Report& report, bool may_mend) {
  const auto lines = journal_.read();
  if (!lines) {
    report.found = Found::Unreadable;
    return record_step(report, lines.error());
  }
  report.from_start = lines->from_start;
  if (report.found == Found::Missing && journal_.size() > 0) report.found = Found::Loaded;

  const std::vector<std::string_view> all = lines->split();
  std::vector<std::size_t> damaged;
  report.news = {};
  for (std::size_t line = 0; line < all.size(); ++line) {
    std::optional<ResultChanges> change = change_in(all[line]);
    if (!change) damaged.push_back(line + 1);
    if (change) merge_changes(report.news, *std::move(change));
  }
  if (damaged.empty()) return true;
  journal_.rewind();
  if (!lines->from_start) return read_journal(report, may_mend);

  report.found = Found::Damaged;
  const std::string damage = damage_at_lines(utf8_of(journal_.path()), damaged);
  report.message = join_messages(report.message, with_others_safe(damage));
  if (!may_mend || !record_step(report, keep_damaged_copy(journal_.path()))) return false;
  std::string sound;
  for (std::size_t line = 0; line < all.size(); ++line) {
    if (!std::ranges::binary_search(damaged, line + 1)) sound.append(all[line]) += '\n';
  }
  return record_step(report, journal_.replace(sound));
}

ResultStore::Report ResultStore::exchange(const ResultChanges* changes) {
  const bool has_changes = changes != nullptr && !changes->empty();
  std::error_code unknown;
  if (!has_changes && !exists(document_, unknown) && !exists(journal_.path(), unknown) &&
      !unknown) {
    journal_.rewind();
    return {.saved = true, .from_start = true};
  }
  // Without the lock, as in a read-only folder, the solves can still be read.
  const auto lock = lock_document(journal_.path());

  ResultsDocument document = read_results_document(document_);
  const Found found = document.report.found;
  Report report{.found = found, .message = std::move(document.report.message)};
  if (found == Found::Newer || found == Found::Unreadable) return report;
  const bool may_write =
      lock && (found != Found::Damaged || record_step(report, keep_damaged_copy(document_)));
  const bool journal_is_sound = read_journal(report, may_write);

  const bool migrates = found == Found::Damaged ||
                        (found == Found::Loaded && !document.is_current && changes != nullptr);
  std::string lines = has_changes ? lines_of(*changes) : "";
  const ResultChanges older{.added = std::move(document.solves)};
  if (migrates) lines.insert(0, lines_of(older));
  report.news.added.insert(report.news.added.begin(), older.added.begin(), older.added.end());

  report.saved = !has_changes && !migrates;
  if (!lock && has_changes) {
    record_step(report, file_error(FileAction::Write, document_, lock.error().code));
  }
  if (report.saved || !may_write || !journal_is_sound) return report;
  // The old document goes only once its solves are in the journal.
  std::optional<FileError> error = lines.empty() ? std::nullopt : journal_.append(std::move(lines));
  if (!error && (!document.is_current || migrates)) {
    const Json pointer{{"solves_in", utf8_of(journal_.path().filename())}};
    error = write_atomically(document_, print_document(kResultsFormat, pointer));
  }
  report.saved = record_step(report, error);
  return report;
}

}  // namespace rubik::storage
