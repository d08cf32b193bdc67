#include "control/macro_draft.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "rubik/notation/text.h"
#include "rubik/storage/paths.h"

namespace rubik::control {
namespace {

/// UTF-8, with the line ends and the byte-order mark of the file that it replaces.
std::string encoded_like(const std::filesystem::path& path, std::string_view text) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  const auto old = storage::read_file(path, notation::kMaxTextBytes);
  const bool windows_line_ends = old && old->find('\r') != std::string::npos;
  std::string bytes{old && old->starts_with(kByteOrderMark) ? kByteOrderMark : ""};
  for (const char byte : text) {
    if (byte == '\n' && windows_line_ends) bytes += '\r';
    bytes += byte;
  }
  return bytes;
}

}  // namespace

void MacroDraft::begin(const std::filesystem::path& path, std::string text) {
  open_ = true;
  path_ = path;
  stamp_ = FileStamp::of(path);
  saved_text_ = text;
  set_text(std::move(text));
}

void MacroDraft::close() {
  begin({}, {});
  open_ = false;
}

void MacroDraft::set_text(std::string text) {
  recording_.reset();
  text_ = std::move(text);
  check();
}

void MacroDraft::check() {
  notation::MacroOptions options = player_.options();
  options.skip_unknown = false;
  const auto macro = notation::parse_macro(text_, options);
  error_ = macro ? std::nullopt : std::optional{macro.error()};
  turn_count_ = macro ? macro->turns.size() : 0;
}

void MacroDraft::set_recording(bool recording) {
  recording_.reset();
  if (!recording || !open_) return;
  player_.stop();
  recording_ = Recording{text_.empty() || text_.ends_with('\n') ? text_ : text_ + '\n',
                         workspace().session.history().position()};
}

void MacroDraft::on_change(const Change& change) {
  if (!recording_) return;
  const play::History& history = workspace().session.history();
  if (change.kind == Change::Kind::Jump || history.position() < recording_->first_step ||
      history.position() - recording_->first_step > kLargestText / 4) {
    recording_.reset();
    workspace().notices.show("Recording has stopped: only turns can be recorded.");
    return;
  }
  // Written from the history each time, so an undo takes its turn out again.
  const auto turns = history.turns_between(recording_->first_step, history.position());
  text_ = recording_->text_before + (turns.empty() ? "" : notation::write_macro(turns));
  check();
}

void MacroDraft::save_as(const std::filesystem::path& path) {
  if (writing_.is_running()) writing_.wait();  // or the older text might be written last
  writing_.start([path, text = text_](const std::stop_token&) {
    return Written{path, text, storage::write_atomically(path, encoded_like(path, text))};
  });
}

Pace MacroDraft::update() {
  if (!writing_.is_running()) return Pace::Rest;
  auto written = writing_.take();
  if (written && written->error) {
    workspace().notices.show(written->error->message + ". Your edits are still here.", Tone::Error);
  } else if (written) {
    path_ = written->path;
    stamp_ = FileStamp::of(path_);
    saved_text_ = std::move(written->text);
    player_.open(path_);
    workspace().notices.show("Saved " + storage::utf8_of(path_), Tone::Good);
  }
  return Pace::Slow;
}

void MacroDraft::save(storage::Json& data) const {
  if (!has_unsaved_edits()) return;
  data = {{"path", storage::utf8_of(path_)}, {"text", text_}, {"saved_text", saved_text_}};
}

void MacroDraft::restore(const storage::Json& data) {
  if (data.is_null()) return;
  std::string edited = data.at("text");
  begin(storage::path_from_utf8(data.at("path").get<std::string>()), data.at("saved_text"));
  if (stamp_ != FileStamp{}) {
    const auto on_disk = notation::read_text_file(path_);
    if (!on_disk || *on_disk != saved_text_) stamp_ = {};
  }
  set_text(std::move(edited));
  workspace().notices.show("Your unsaved macro is still in the Macro tab.");
}

}  // namespace rubik::control
