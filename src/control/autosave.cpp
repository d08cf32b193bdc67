#include "control/autosave.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "control/saved_play.h"

namespace rubik::control {
namespace {

constexpr int kMostPlayFiles = 64;
constexpr double kRetrySeconds = 3;

storage::SaveReport save_changed_settings(const std::filesystem::path& path,
                                          const storage::Json& changes) {
  storage::Json merged = settings_to_json({});
  return storage::update_document(
      path, kSettingsFormat,
      [&](const storage::Json& data, int) {
        merged = settings_to_json(settings_from_json(data));
        return true;
      },
      [&] {
        merged.update(changes);
        return merged;
      });
}

}  // namespace

struct Autosave::Saved {
  Settings settings;
  /// The settings that differ from the file, until a write of them has succeeded.
  storage::Json unsaved_settings = storage::Json::object();
  storage::Json play;
  std::uint64_t revision = 0;
};

Autosave::Autosave(Controller& controller, const std::filesystem::path& config_folder,
                   std::filesystem::path data_folder)
    : controller_(controller),
      settings_path_(config_folder / "settings.json"),
      data_folder_(std::move(data_folder)),
      saved_(std::make_unique<Saved>()) {}

Autosave::~Autosave() = default;

void Autosave::restore_settings() {
  tell(
      {storage::load_document(settings_path_, kSettingsFormat, [&](const storage::Json& data, int) {
         controller_.workspace().settings = settings_from_json(data);
         return true;
       }).message});
  overlook_settings();
}

void Autosave::overlook_settings() { saved_->settings = controller_.workspace().settings; }

void Autosave::restore_play() {
  for (int number = 1; number <= kMostPlayFiles; ++number) {
    const std::string name = number == 1 ? "play" : fmt::format("play-{}", number);
    auto lock = storage::FileLock::acquire(data_folder_ / (name + ".window"));
    if (!lock && lock.error().code == std::errc::device_or_resource_busy) continue;

    play_path_ = data_folder_ / (name + ".json");
    const storage::LoadReport report = storage::load_document(
        play_path_, kPlayFormat, [&](const storage::Json& data, int) { return read_play(data); });
    tell({report.message});
    if (lock && report.found == storage::Found::Newer) continue;
    if (lock) play_lock_ = std::move(*lock);
    if (report.found != storage::Found::Damaged) saved_->play = play_without_history();
    break;
  }
  saved_->revision = controller_.workspace().session.revision();
}

bool Autosave::read_play(const storage::Json& data) {
  // Each part that can be read is kept, even if another is damaged.
  bool whole = true;
  const auto attempt = [&whole](const auto& read) {
    try {
      read();
    } catch (const std::exception&) {
      whole = false;
    }
  };
  Workspace& workspace = controller_.workspace();
  attempt([&] { workspace.session.replace_history(history_from_json(data.at("history"))); });
  attempt([&] { view_from_json(data.at("view"), workspace.view); });
  for (Activity* activity : controller_.activities()) {
    const std::string_view name = activity->saved_name();
    attempt([&] {
      if (!name.empty() && data.at("tabs").contains(name)) activity->restore(data["tabs"][name]);
    });
  }
  attempt([&] {
    const auto* tab = std::ranges::find(kTabNames, data.at("tab").get<std::string>());
    if (tab != kTabNames.end()) controller_.show(static_cast<TabId>(tab - kTabNames.begin()));
  });
  return whole;
}

storage::Json Autosave::play_without_history() const {
  const Workspace& workspace = controller_.workspace();
  storage::Json play{{"view", view_to_json(workspace.view)},
                     {"tab", kTabNames[static_cast<std::size_t>(workspace.tab)]},
                     {"tabs", storage::Json::object()}};
  for (const Activity* activity : controller_.activities()) {
    if (!activity->saved_name().empty()) activity->save(play["tabs"][activity->saved_name()]);
  }
  return play;
}

bool Autosave::update() {
  const auto written = writing_.take();
  const bool has_news = written && collect(*written);
  const double now = controller_.workspace().now;
  if (touched_ && !writing_.is_running() && now >= next_check_) {
    next_check_ = now + kIntervalSeconds;
    start_write();
  }
  return has_news;
}

bool Autosave::flush() {
  if (writing_.is_running()) collect(writing_.wait());
  start_write();
  if (writing_.is_running()) collect(writing_.wait());
  return !saved_->play.is_null();
}

void Autosave::start_write() {
  touched_ = false;
  const Workspace& workspace = controller_.workspace();
  if (workspace.settings != saved_->settings) {
    const storage::Json before =
        settings_to_json(std::exchange(saved_->settings, workspace.settings));
    const storage::Json after = settings_to_json(workspace.settings);
    for (const auto& item : after.items()) {
      if (before[item.key()] != item.value()) saved_->unsaved_settings[item.key()] = item.value();
    }
  }
  storage::Json play = play_without_history();
  std::optional<play::History> history;
  if (!play_path_.empty() &&
      (play != saved_->play || workspace.session.revision() != saved_->revision)) {
    saved_->play = play;
    saved_->revision = workspace.session.revision();
    history = workspace.session.history();
  }
  if (!history && saved_->unsaved_settings.empty()) return;

  writing_.start([settings_path = settings_path_, changes = saved_->unsaved_settings,
                  play_path = play_path_, data = std::move(play),
                  steps = std::move(history)](const std::stop_token&) mutable {
    storage::SaveReport settings{true};
    storage::SaveReport saved_play{true};
    if (steps) {
      data["history"] = history_to_json(*steps);
      saved_play = storage::save_document(play_path, kPlayFormat, data);
    }
    if (!changes.empty()) settings = save_changed_settings(settings_path, changes);
    return Written{!settings.saved, !saved_play.saved, {saved_play.message, settings.message}};
  });
}

bool Autosave::collect(const Written& written) {
  if (!written.settings_failed) saved_->unsaved_settings.clear();
  if (written.play_failed) saved_->play = {};
  if (written.settings_failed || written.play_failed) {
    touched_ = true;
    next_check_ = controller_.workspace().now + kRetrySeconds;
  }
  return tell(written.messages);
}

bool Autosave::tell(const Messages& messages) {
  bool any = false;
  for (const std::string& message : messages) {
    if (message.empty() || !told_.insert(message).second) continue;
    controller_.workspace().notices.show(message, Tone::Error);
    any = true;
  }
  return any;
}

}  // namespace rubik::control
