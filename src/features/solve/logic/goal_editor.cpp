#include "features/solve/logic/goal_editor.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <bitset>
#include <cctype>
#include <stdexcept>
#include <utility>

#include "i18n/tr.h"
#include "notation/state/partial_state.h"
#include "rubik/notation/state.h"
#include "session/saving/saved_number.h"

namespace rubik::app {
namespace {

constexpr char kAnyColour = '?';
constexpr std::size_t kMostGoalsToUndo = 500;

PartialFacelets centres_alone() {
  PartialFacelets stickers;
  for (const Face face : kFaces) stickers[centre_sticker(face)] = face;
  return stickers;
}

PartialFacelets stickers_of(const Cube& cube) {
  PartialFacelets stickers;
  std::ranges::copy(cube.facelets(), stickers.begin());
  return stickers;
}

std::string full_name(std::string_view name, std::string_view suffix) {
  return std::string{name} + (suffix.empty() ? "" : ":") + std::string{suffix};
}

bool same_but_for_case(std::string_view a, std::string_view b) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  return std::ranges::equal(a, b, {}, lower, lower);
}

/// How many colours the pieces' poses can bring to each sticker place.
std::array<std::size_t, kStickerCount> colour_counts(const solver::Pattern& pattern) {
  std::array<std::bitset<6>, kStickerCount> colours;
  for (std::size_t sticker = 0; sticker < kStickerCount; ++sticker) {
    const Cell piece = sticker_cell(sticker);
    const Face colour = sticker_face(sticker);
    for (const Rotation pose : Rotation::all()) {
      if (pattern.poses(piece)[pose.index()])
        colours[sticker_at(pose(piece), pose(colour))].set(index(colour));
    }
  }
  std::array<std::size_t, kStickerCount> counts{};
  std::ranges::transform(colours, counts.begin(), [](auto each) { return each.count(); });
  return counts;
}

/// Of a piece that matters but has no one place, it marks the stickers that show its orientation.
GoalPicture picture_of(const solver::Pattern& pattern) {
  GoalPicture picture{pattern.stickers()};
  const auto counts = colour_counts(pattern);
  for (std::size_t sticker = 0; sticker < kStickerCount; ++sticker) {
    const Cell piece = sticker_cell(sticker);
    if (picture.stickers[sticker] || pattern.poses(piece).all()) continue;
    picture.is_narrowed[sticker] = std::ranges::none_of(kFaces, [&](Face side) {
      return dot(piece, normal(side)) == 1 && counts[sticker_at(piece, side)] < counts[sticker];
    });
  }
  return picture;
}

/// The least pattern that matches whatever one of them does.
solver::Pattern union_of(std::span<const solver::Pattern> patterns) {
  solver::Pattern all = patterns.front();
  for (const solver::Pattern& pattern : patterns) {
    for (std::size_t sticker = 0; sticker < kStickerCount; ++sticker)
      all.poses(sticker_cell(sticker)) |= pattern.poses(sticker_cell(sticker));
  }
  return all;
}

}  // namespace

GoalEditor::GoalEditor() : now_{.painted = centres_alone()} { derive(); }

std::string GoalEditor::text() const {
  return is_painted() ? notation::format_partial_state(now_.painted) : full_name(name(), suffix());
}

bool GoalEditor::choose(std::string_view preset_name, std::string_view preset_suffix) {
  if (!solver::goal_named(full_name(preset_name, preset_suffix))) return false;
  for (const solver::GoalName& known : solver::goal_names()) {
    if (!same_but_for_case(known.name, preset_name)) continue;
    const auto listed = std::ranges::find_if(known.suffixes, [&](std::string_view each) {
      return preset_suffix.empty() || same_but_for_case(each, preset_suffix);
    });
    Choice next = now_;
    next.name = known.name;
    next.suffix = listed != known.suffixes.end() ? *listed : preset_suffix;
    next.is_painted = false;
    change_to(std::move(next));
    return true;
  }
  return false;
}

void GoalEditor::use_painted(bool painted) {
  Choice next = now_;
  next.is_painted = painted;
  change_to(std::move(next));
}

void GoalEditor::paint_all(const PartialFacelets& stickers) {
  Choice next = now_;
  next.painted = stickers;
  next.is_painted = true;
  change_to(std::move(next));
}

void GoalEditor::clear() { paint_all(centres_alone()); }

void GoalEditor::fill() { paint_all(stickers_of(Cube{})); }

bool GoalEditor::is_clear() const { return picture_.stickers == centres_alone(); }

bool GoalEditor::is_filled() const { return picture_.stickers == stickers_of(Cube{}); }

void GoalEditor::paint(std::size_t sticker, std::optional<Face> colour, bool continues_stroke) {
  stroke_has_painted_ = stroke_has_painted_ && continues_stroke;
  if (picture_.stickers[sticker] == colour) return;
  Choice next = now_;
  next.painted = picture_.stickers;
  next.painted[sticker] = colour;
  next.is_painted = true;
  change_to(std::move(next), std::exchange(stroke_has_painted_, true));
}

void GoalEditor::set_spins(const Spins& wanted) {
  Choice next = now_;
  next.spins = wanted;
  change_to(std::move(next));
}

std::optional<notation::Diagnostic> GoalEditor::read(std::string_view source) {
  constexpr std::string_view kSpaces = " \t\r\n";
  std::string_view word = source.substr(0, source.find_last_not_of(kSpaces) + 1);
  word.remove_prefix(std::min(word.find_first_not_of(kSpaces), word.size()));
  if (word.empty()) return notation::Diagnostic{.cause = tr("there is no goal in this text")};
  const std::size_t colon = std::min(word.find(':'), word.size());
  if (choose(word.substr(0, colon), word.substr(std::min(colon + 1, word.size())))) return {};

  if (word.find(kAnyColour) != std::string_view::npos &&
      word.find("://") == std::string_view::npos) {
    const auto stickers = notation::parse_partial_state(source);
    if (!stickers) return stickers.error();
    paint_all(*stickers);
    return {};
  }
  const auto state = notation::parse_state_or_scramble(source);
  if (!state) return state.error();
  paint_all(stickers_of(state->cube));
  return {};
}

void GoalEditor::change_to(Choice next, bool joins_last_step) {
  if (next == now_) return;
  if (!joins_last_step) past_.push_back(now_);
  if (past_.size() > kMostGoalsToUndo) past_.erase(past_.begin());
  future_.clear();
  now_ = std::move(next);
  derive();
}

void GoalEditor::step(std::vector<Choice>& from, std::vector<Choice>& to) {
  if (from.empty()) return;
  to.push_back(std::exchange(now_, std::move(from.back())));
  from.pop_back();
  derive();
}

void GoalEditor::derive() {
  if (is_painted()) {
    goal_ = {.patterns = {solver::Pattern{now_.painted}}};
    picture_ = {now_.painted};
  } else {
    goal_ = solver::goal_named(full_name(name(), suffix())).value();
    // Where a suffix leaves a choice of sides or slots, one of them stands for the rest.
    picture_ = picture_of(suffix().empty() ? union_of(goal_.patterns) : goal_.patterns.front());
  }
  goal_.spins = now_.spins;
}

void GoalEditor::save(storage::Json& data) const {
  std::string stickers;
  for (const std::optional<Face> colour : now_.painted)
    stickers += colour ? letter(*colour) : kAnyColour;
  data = {
      {"name", name()}, {"suffix", suffix()}, {"stickers", stickers}, {"painted", is_painted()}};
  for (const std::optional<int> spin : spins())
    data["spins"].push_back(spin ? storage::Json(*spin) : storage::Json());
}

void GoalEditor::restore(const storage::Json& data) {
  Choice saved{
      .name = data.at("name"), .suffix = data.at("suffix"), .is_painted = data.at("painted")};
  if (!solver::goal_named(full_name(saved.name, saved.suffix))) throw std::invalid_argument{"goal"};
  const std::string stickers = data.at("stickers");
  for (std::size_t sticker = 0; sticker < kStickerCount; ++sticker) {
    saved.painted[sticker] = face_of_letter(stickers.at(sticker));
    if (!saved.painted[sticker] && stickers[sticker] != kAnyColour)
      throw std::invalid_argument{"stickers"};
  }
  for (const Face face : kFaces) {
    const storage::Json& spin = data.at("spins").at(index(face));
    if (!spin.is_null()) saved.spins[index(face)] = saved_number<int>(spin) % 4;
  }
  now_ = std::move(saved);
  derive();
}

}  // namespace rubik::app
