#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "features/lab/logic/search.h"
#include "rubik/group/calculator.h"
#include "session/job.h"
#include "session/workspace.h"

namespace rubik::app {

/// The calculator with its transcript and history. Statements run in order on another thread.
class LabConsole {
 public:
  struct Entry {
    std::string input;
    /// The name of the file that holds the input; empty for what was typed.
    std::string file;
    /// Rises from each entry to the next.
    std::size_t number = 0;
    std::vector<group::Answer> answers;
    /// Its range is in `input`.
    std::optional<notation::Diagnostic> error;
    /// Answers left out of a long run, before those that are kept.
    std::size_t omitted = 0;
    /// It asked a solver, or wrote an element in a group's generators.
    bool searched = false;

    /// What `rubik-cli calc` would print.
    std::string printed() const;
  };

  explicit LabConsole(Workspace& workspace) : workspace_(workspace) {}

  /// A single typed line also goes into the history.
  void submit(std::string statements, std::string file = {});
  /// Stops the running statement, which keeps a search's best answer, and drops those that wait.
  void cancel();
  /// The entry that has just ended, if one has.
  const Entry* update();

  const std::deque<Entry>& transcript() const { return transcript_; }
  /// The latest outcome of this input, if the transcript has one.
  const Entry* find(std::string_view input) const;
  void clear_transcript() { transcript_.clear(); }
  /// The first of them is running.
  const std::deque<Entry>& waiting() const { return waiting_; }
  double seconds_running() const { return workspace_.now - started_; }
  LabSearch::Status search_status() const;
  void allow_table();

  /// Oldest first.
  const std::vector<std::string>& history() const { return history_; }
  std::vector<std::string> names() const { return calculator_.names(); }

  void save(storage::Json& data) const;
  void restore(const storage::Json& data);
  /// Adds the names that are not in use here.
  void take_over(const storage::Json& data);

 private:
  struct Outcome {
    Entry entry;
    group::Calculator calculator;
    std::string saved_values;
  };

  void start_next();
  void add_values();
  void remember(const std::string& statements);

  Workspace& workspace_;
  group::Calculator calculator_;
  std::string saved_values_;
  /// Taken over while a statement ran, whose calculator knows nothing of them.
  std::string values_to_add_;
  std::vector<std::string> history_;
  std::deque<Entry> transcript_;
  std::deque<Entry> waiting_;
  std::size_t submitted_ = 0;
  double started_ = 0;
  std::shared_ptr<LabSearch> search_;
  Job<Outcome> job_;
};

}  // namespace rubik::app
