#include "features/lab/logic/console.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "i18n/tr.h"

namespace rubik::app {
namespace {

constexpr std::size_t kMaxTranscriptEntries = 100;
constexpr std::size_t kMaxAnswersAnEntry = 50;
constexpr std::size_t kMaxHistoryLines = 200;
constexpr std::size_t kMaxHistoryLineBytes = 4000;

}  // namespace

std::string LabConsole::Entry::printed() const {
  std::string text;
  for (const group::Answer& answer : answers) {
    if (!answer.text.empty()) text += (text.empty() ? "" : "\n") + answer.text;
  }
  return text;
}

const LabConsole::Entry* LabConsole::find(std::string_view input) const {
  const auto found = std::find_if(transcript_.rbegin(), transcript_.rend(),
                                  [&](const Entry& entry) { return entry.input == input; });
  return found == transcript_.rend() ? nullptr : &*found;
}

void LabConsole::submit(std::string statements, std::string file) {
  if (statements.find_first_not_of(" \t\n") == std::string::npos) return;
  if (file.empty()) remember(statements);
  waiting_.push_back({std::move(statements), std::move(file), ++submitted_});
  if (!job_.is_running()) start_next();
}

void LabConsole::remember(const std::string& statements) {
  if (statements.size() > kMaxHistoryLineBytes || statements.find('\n') != std::string::npos)
    return;
  std::erase(history_, statements);
  history_.push_back(statements);
  if (history_.size() > kMaxHistoryLines) history_.erase(history_.begin());
}

void LabConsole::cancel() {
  if (!job_.is_running()) return;
  job_.request_stop();
  waiting_.resize(1);
}

void LabConsole::start_next() {
  started_ = workspace_.now;
  search_ = std::make_shared<LabSearch>(workspace_.solvers);
  job_.start([outcome = Outcome{waiting_.front(), calculator_}, search = search_,
              cube = workspace_.session.cube().held()](const std::stop_token& stop) mutable {
    Entry& entry = outcome.entry;
    const auto solve = [&](const Permutation& position, group::SearchGoal goal) {
      entry.searched = true;
      return search->run(position, goal, stop);
    };
    const group::Hooks hooks{
        .cube = cube,
        .search = solve,
        .stop = stop,
        .find = [&](const group::TurnsWanted& wanted) { return search->find(wanted, stop); },
        .on_progress = [&](const group::WorkProgress& work) { search->report(work); }};
    entry.error = outcome.calculator.run(entry.input, hooks, [&](group::Answer answer) {
      search->report(std::nullopt);
      entry.searched = entry.searched || answer.searched;
      entry.answers.push_back(std::move(answer));
      if (entry.answers.size() <= kMaxAnswersAnEntry) return;
      entry.answers.erase(entry.answers.begin());
      ++entry.omitted;
    });
    outcome.saved_values = outcome.calculator.save();
    return std::move(outcome);
  });
}

const LabConsole::Entry* LabConsole::update() {
  std::optional<Outcome> outcome = job_.take();
  if (!outcome) return nullptr;
  calculator_ = outcome->calculator;
  saved_values_ = std::move(outcome->saved_values);
  add_values();
  transcript_.push_back(std::move(outcome->entry));
  if (transcript_.size() > kMaxTranscriptEntries) transcript_.pop_front();
  waiting_.pop_front();
  if (!waiting_.empty()) start_next();
  return &transcript_.back();
}

LabSearch::Status LabConsole::search_status() const {
  return job_.is_running() ? search_->status() : LabSearch::Status{};
}

void LabConsole::allow_table() {
  if (job_.is_running()) search_->allow_table();
}

void LabConsole::save(storage::Json& data) const {
  data["values"] = saved_values_;
  data["history"] = history_;
}

void LabConsole::restore(const storage::Json& data) {
  const std::size_t damaged = calculator_.restore(data.at("values").get<std::string>());
  saved_values_ = calculator_.save();
  for (const auto& line : data.at("history")) remember(line.get<std::string>());
  if (damaged == 0) return;
  workspace_.notices.show(tr_n("The Lab could not read {count} saved value.",
                               "The Lab could not read {count} saved values.", damaged),
                          Tone::Warning);
}

void LabConsole::take_over(const storage::Json& data) {
  values_to_add_ += data.at("values").get<std::string>();
  if (!job_.is_running()) add_values();
}

void LabConsole::add_values() {
  if (values_to_add_.empty()) return;
  calculator_.restore(std::exchange(values_to_add_, {}));
  calculator_.restore(saved_values_);
  saved_values_ = calculator_.save();
}

}  // namespace rubik::app
