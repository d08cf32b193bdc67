#include "control/play_files.h"

#include <nlohmann/json.hpp>

#include "control/saved_play.h"
#include "rubik/notation/macro.h"
#include "rubik/notation/state.h"
#include "rubik/storage/paths.h"

namespace rubik::control {

bool PlayFiles::is_play_file(const std::filesystem::path& path) {
  return path.extension() == kPlayExtension || path.extension() == ".json";
}

void PlayFiles::open(const std::filesystem::path& path) {
  opening_.start([path](const std::stop_token&) {
    Opened opened{storage::utf8_of(path.stem())};
    const auto report =
        storage::open_document(path, kPlayFormat, [&](const storage::Json& data, int) {
          const Settings settings;
          View trial{settings};
          view_from_json(data.at("view"), trial);
          opened.history = history_from_json(data.at("history"));
          opened.view = std::make_shared<storage::Json>(data.at("view"));
          return true;
        });
    opened.problem = report.message;
    return opened;
  });
}

Pace PlayFiles::update() {
  if (!opening_.is_running()) return Pace::Rest;
  if (const auto opened = opening_.take()) accept(*opened);
  return Pace::Slow;
}

void PlayFiles::accept(const Opened& opened) {
  if (!opened.view) {
    workspace().notices.show(opened.problem, Tone::Error);
    return;
  }
  Session& session = workspace().session;
  session.replace_history(joined(session.history(), opened.name, opened.history));
  view_from_json(*opened.view, workspace().view);
  workspace().notices.show("Opened " + opened.name, Tone::Good);
}

void PlayFiles::save_as(const std::filesystem::path& path) {
  workspace().exports.run(
      path, [path, history = workspace().session.history(), view = view_to_json(workspace().view)] {
        return storage::export_document(path, kPlayFormat,
                                        {{"history", history_to_json(history)}, {"view", view}});
      });
}

void PlayFiles::export_macro(const std::filesystem::path& path) {
  const auto turns = workspace().session.history().turns_since_jump();
  workspace().exports.write(path, [moves = Moves(turns.begin(), turns.end()),
                                   end = workspace().session.cube()] {
    const Cube start = end.after(inverse(moves));
    return notation::write_macro(
        moves, "Played from " + (start.is_solved() ? "solved" : notation::format_facelets(start)));
  });
}

}  // namespace rubik::control
