#include "widgets/file_picker.h"

#include <algorithm>
#include <cctype>

#include "rubik/storage/files.h"
#include "rubik/storage/paths.h"
#include "storage/file_access.h"

namespace rubik::app {
namespace {

namespace fs = std::filesystem;

bool precedes_ignoring_case(std::string_view a, std::string_view b) {
  const auto lower = [](char byte) { return std::tolower(static_cast<unsigned char>(byte)); };
  return std::ranges::lexicographical_compare(a, b, {}, lower, lower);
}

FilePicker::ThenAll for_first(FilePicker::Then then) {
  return [one = std::move(then)](std::span<const fs::path> paths) { one(paths.front()); };
}

}  // namespace

void FilePicker::ask_to_open(std::string title, Then then) {
  begin(Purpose::Open, std::move(title), {}, for_first(std::move(then)));
}

void FilePicker::ask_for_macro(std::string title, Then then) {
  ask_to_open(std::move(title), std::move(then));
  offers_macros_ = true;
}

void FilePicker::ask_for_pictures(std::string title, Filter filter, ThenAll then) {
  std::error_code error;
  if (folder_.empty() && fs::is_directory(environment_.pictures_folder, error))
    folder_ = environment_.pictures_folder;
  begin(Purpose::Pictures, std::move(title), {}, std::move(then), filter);
}

void FilePicker::ask_to_save(std::string title, const fs::path& suggestion, Then then) {
  if (suggestion.has_parent_path()) folder_ = suggestion.parent_path();
  extension_ = suggestion.extension();
  begin(Purpose::Save, std::move(title), storage::utf8_of(suggestion.filename()),
        for_first(std::move(then)));
}

void FilePicker::ask_for_folder(std::string title, std::string suggestion, Then then) {
  begin(Purpose::Folder, std::move(title), std::move(suggestion), for_first(std::move(then)));
}

void FilePicker::begin(Purpose purpose, std::string title, std::string name, ThenAll then,
                       Filter filter) {
  ++times_opened_;
  filter_ = filter;
  offers_macros_ = false;
  purpose_ = purpose;
  title_ = std::move(title);
  name_ = std::move(name);
  then_ = std::move(then);
  std::error_code error;
  enter(folder_.empty() ? fs::current_path(error) : folder_);
}

FilePicker::Listing FilePicker::list_folder(const fs::path& folder, Filter filter,
                                            const std::stop_token& stop) {
  Listing listing;
  std::error_code error;
  for (fs::directory_iterator entry{folder, error}, end;
       !error && entry != end && !stop.stop_requested(); entry.increment(error)) {
    std::error_code ignored;
    std::string name = storage::utf8_of(entry->path().filename());
    const bool is_folder = entry->is_directory(ignored);
    if (!name.starts_with('.') && (is_folder || filter == nullptr || filter(entry->path())))
      listing.entries.push_back({std::move(name), is_folder});
  }
  if (error)
    listing.problem = storage::file_error(storage::FileAction::Read, folder, error).message;
  std::ranges::sort(listing.entries, [](const Entry& a, const Entry& b) {
    return a.is_folder != b.is_folder ? a.is_folder : precedes_ignoring_case(a.name, b.name);
  });
  return listing;
}

void FilePicker::enter(const fs::path& folder) {
  folder_ = folder.lexically_normal();
  if (!folder_.has_filename()) folder_ = folder_.parent_path();
  entries_.clear();
  problem_.clear();
  would_replace_ = false;
  focus_name_ = true;
  listing_.start([path = folder_, filter = filter_](const std::stop_token& stop) {
    return list_folder(path, filter, stop);
  });
}

std::vector<fs::path> FilePicker::ticked() const {
  std::vector<fs::path> paths;
  for (const Entry& entry : entries_) {
    if (entry.is_ticked) paths.push_back(folder_ / storage::path_from_utf8(entry.name));
  }
  return paths;
}

void FilePicker::accept(bool confirmed) {
  if (const auto paths = ticked(); name_.empty() && !paths.empty()) {
    std::exchange(then_, nullptr)(paths);
    return;
  }
  fs::path path = name_.starts_with("~/")
                      ? environment_.home_folder / storage::path_from_utf8(name_.substr(2))
                      : folder_ / storage::path_from_utf8(name_);
  std::error_code error;
  if (purpose_ != Purpose::Folder && fs::is_directory(path, error)) {
    name_.clear();
    enter(path);
    return;
  }
  if (purpose_ == Purpose::Save && !path.has_extension()) path += extension_;
  const bool exists = fs::exists(path, error);
  if ((purpose_ == Purpose::Open || purpose_ == Purpose::Pictures) && !exists) {
    problem_ = tr("There is no such file.");
    focus_name_ = true;
  } else if (purpose_ == Purpose::Save && exists && !confirmed) {
    would_replace_ = true;
  } else {
    std::exchange(then_, nullptr)({&path, 1});
  }
}

void FilePicker::draw(Kit& kit) {
  if (auto listing = listing_.take()) {
    entries_ = std::move(listing->entries);
    problem_ = std::move(listing->problem);
  }
  if (!is_open()) return;
  const bool stays = kit.dialog(title_, {620, 560}, [&] {
    draw_places(kit);
    if (purpose_ == Purpose::Pictures) draw_ticking(kit);
    const bool has_remark = !problem_.empty() || would_replace_;
    kit.list("entries", kit.height_left() - kit.px(has_remark ? 112 : 88),
             [&] { draw_entries(kit); });
    draw_answer(kit);
  });
  if (!stays) close();
}

void FilePicker::draw_places(Kit& kit) {
  const bool wants_pictures = purpose_ == Purpose::Pictures;
  const std::array places{
      folder_.parent_path(), environment_.home_folder,
      wants_pictures ? environment_.pictures_folder : environment_.example_folder};
  const std::array<Button, 3> buttons{
      {{.label = tr_in("folder", "Up"), .icon = Icon::Back, .enabled = places[0] != folder_},
       {.label = tr_in("folder", "Home"), .icon = Icon::Folder, .enabled = !places[1].empty()},
       {.label = wants_pictures ? tr_in("folder", "Pictures") : tr("Example macros"),
        .icon = Icon::Folder}}};
  const bool has_third = (wants_pictures || offers_macros_) && !places[2].empty();
  const auto clicked = kit.buttons(std::span{buttons}.first(has_third ? 3 : 2));
  if (clicked) enter(places[*clicked]);
  kit.caption(kit.fitted_end(storage::utf8_of(folder_), Font::Small, kit.width()));
}

void FilePicker::draw_ticking(Kit& kit) {
  const auto count = std::ranges::count(entries_, true, &Entry::is_ticked);
  const auto files = std::ranges::count(entries_, false, &Entry::is_folder);
  const std::string title = count == 0 ? tr("Click each picture that you want.")
                                       : tr_n("{count} chosen", "{count} chosen", count);
  const auto clicked = kit.title_row(
      title, Font::Body,
      {{.label = tr("Choose all"), .look = Button::Look::Quiet, .enabled = count < files},
       {.label = tr("Choose none"), .look = Button::Look::Quiet, .enabled = count > 0}});
  if (!clicked) return;
  for (Entry& entry : entries_) entry.is_ticked = clicked == 0U && !entry.is_folder;
  name_.clear();
  focus_name_ = true;
}

void FilePicker::draw_entries(Kit& kit) {
  if (entries_.empty() && !is_busy()) {
    kit.caption(purpose_ == Purpose::Pictures ? tr("This folder has no pictures.")
                                              : tr("This folder is empty."));
  }
  Entry* chosen = nullptr;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(entries_.size()), kit.px(28));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      Entry& entry = entries_[row];
      ImGui::PushID(row);
      const Touch touch = kit.touch(entry.name, {kit.width(), kit.px(28)});
      ImGui::PopID();
      if (touch.hovered) kit.fill(touch.rect, kit.colours().surface, 6);
      if (entry.is_ticked) kit.fill(touch.rect.grown(-1), faded(kit.colours().accent, 0.22F), 6);
      const Icon icon = entry.is_ticked ? Icon::Check : Icon::File;
      const glm::vec2 pen{touch.rect.low.x + kit.px(16), touch.rect.centre().y};
      draw_icon(entry.is_folder ? Icon::Folder : icon, pen, kit.px(15),
                entry.is_folder || entry.is_ticked ? kit.colours().accent : kit.colours().muted);
      kit.write(pen + glm::vec2{kit.px(18), 0},
                kit.fitted(entry.name, Font::Body, touch.rect.width() - kit.px(40)), Font::Body,
                kit.colours().text, {0, 0.5});
      if (touch.clicked) chosen = &entry;
    }
  }
  ImGui::PopStyleVar();

  if (chosen == nullptr) return;
  if (chosen->is_folder) {
    enter(folder_ / storage::path_from_utf8(chosen->name));
  } else if (purpose_ == Purpose::Pictures) {
    chosen->is_ticked = !chosen->is_ticked;
    name_.clear();
    focus_name_ = true;
  } else if (purpose_ != Purpose::Folder) {
    name_ = chosen->name;
    accept(false);
  }
}

void FilePicker::draw_answer(Kit& kit) {
  // ImGui would put the caret where it last was in a field that it knows, and select nothing.
  ImGui::PushID(times_opened_);
  const Edit edit =
      kit.text_field("##name", name_,
                     {.label = purpose_ == Purpose::Folder ? tr("Folder name") : tr("File name"),
                      .font = Font::Body,
                      .take_focus = std::exchange(focus_name_, false)});
  ImGui::PopID();
  if (edit.changed) {
    would_replace_ = false;
    problem_.clear();
  }
  if (would_replace_) kit.remark(tr("That file exists already."), Tone::Warning);
  if (!problem_.empty()) kit.remark(kit.fitted(problem_, Font::Small, kit.width()), Tone::Error);

  const std::array verbs{tr("Open"), tr("Save"), tr("Use this folder"), tr("Open")};
  const auto clicked = kit.buttons(
      {{.label = tr("Cancel"), .key = "Esc"},
       {.label = would_replace_ ? tr("Replace it") : verbs[static_cast<std::size_t>(purpose_)],
        .look = Button::Look::Primary,
        .enabled = purpose_ == Purpose::Folder || !name_.empty() ||
                   std::ranges::any_of(entries_, &Entry::is_ticked),
        .key = "Enter",
        .confirms = would_replace_}});
  if (clicked == 0U) {
    close();
  } else if (is_open() && (clicked || edit.submitted)) {
    accept(would_replace_);
    focus_name_ = true;
  }
}

}  // namespace rubik::app
