#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "control/activity.h"
#include "control/job.h"

namespace rubik::control {

struct SavedPlay;

/// Saves and opens the files that the user names.
class PlayFiles final : public Activity {
 public:
  /// `activities` take over the work in a window's play that is opened.
  PlayFiles(Workspace& workspace, const std::vector<Activity*>& activities)
      : Activity(workspace, TabId::Play), activities_(activities) {}

  static bool is_play_file(const std::filesystem::path& path);

  /// The file's history is added after the present one, so opening can be undone.
  void open(const std::filesystem::path& path);
  /// Waits for the file being opened.
  void finish_opening() {
    if (opening_.is_running()) accept(opening_.wait());
  }
  void save_as(const std::filesystem::path& path);
  /// Writes the turns since the last jump.
  void export_macro(const std::filesystem::path& path);

  void stop() override { opening_.cancel(); }
  Pace update() override;

 private:
  struct Opened {
    std::string name;
    std::string problem;
    /// Null if it could not be read.
    std::shared_ptr<SavedPlay> play;
  };

  void accept(const Opened& opened);

  const std::vector<Activity*>& activities_;
  Job<Opened> opening_;
};

}  // namespace rubik::control
