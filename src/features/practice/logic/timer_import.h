#pragma once

#include <deque>

#include "features/practice/logic/real_cube.h"

namespace rubik::app {

/// Adds the solves in other timers' files to the results.
class TimerImport final : public Activity {
 public:
  struct Report {
    /// Whole sentences.
    std::vector<std::string> lines;
    Tone tone = Tone::Good;
  };

  TimerImport(const Feature& page, ResultLog& results, RealCube& real_cube)
      : Activity(page), page_(page), results_(results), real_cube_(real_cube) {}

  /// Shows the page. Files are read one after another.
  void open(std::filesystem::path path);
  bool is_busy() const { return !waiting_.empty(); }
  /// Of the file being read.
  std::string file_name() const;
  /// One for each file since they were last dismissed.
  std::vector<Report> reports;

  bool on_files(std::span<const std::filesystem::path> paths) override;
  void stop() override;
  Pace update() override;

 private:
  struct Reading {
    storage::TimerFile file;
    storage::ImportPlan plan;
  };

  void finish(Reading reading);

  const Feature& page_;
  ResultLog& results_;
  RealCube& real_cube_;
  /// The first is the one being read.
  std::deque<std::filesystem::path> waiting_;
  Job<Result<Reading, storage::FileError>> job_;
};

}  // namespace rubik::app
