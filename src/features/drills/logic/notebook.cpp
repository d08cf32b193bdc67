#include "features/drills/logic/notebook.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "rubik/tutor/words.h"

namespace rubik::app {

using tutor::cfop::Case;

Notebook::Notebook(const Feature& page, tutor::cfop::Algorithms& in_force)
    : Activity(page),
      in_force_(in_force),
      path_(workspace().environment.data_folder / "cases.json") {}

Notebook::~Notebook() {
  try {
    if (job_.is_running()) {
      Synced synced = job_.wait();
      if (synced.saved) {
        unsaved_.erase(unsaved_.begin(), unsaved_.begin() + static_cast<std::ptrdiff_t>(saving_));
        saved_ = std::move(synced.notes);
      }
    }
    if (!unsaved_.empty()) sync(path_, saved_, unsaved_);
  } catch (const std::exception&) {
    // The window has closed, so there is nowhere to say it.
  }
}

Face Notebook::base() const {
  return usual_base(
      tutor::Wording{workspace().session.scheme(), !workspace().view.puzzle_spec().has_colours()});
}

void Notebook::choose(const CaseList& cases, bool chosen) {
  edit([cases, chosen](CaseNotes& notes) {
    for (const Case* which : cases) {
      notes.chosen.erase(which->id);
      if (chosen) notes.chosen.insert(which->id);
    }
  });
}

std::optional<notation::Diagnostic> Notebook::set_own(const Case& which, const std::string& text) {
  tutor::cfop::Algorithms trial;
  if (auto fault = set_algorithm(trial, which, text)) return fault;
  edit([&which, text](CaseNotes& notes) { set_algorithm(notes.algorithms, which, text); });
  return std::nullopt;
}

void Notebook::use_usual(const Case& which) {
  edit([&which](CaseNotes& notes) { notes.algorithms.reset(which); });
}

void Notebook::add_try(DrillCube cube, const Case& which, const CaseTry& latest) {
  edit([cube, id = which.id, latest](CaseNotes& notes) { notes.records_on(cube)[id].add(latest); });
}

void Notebook::amend_try(DrillCube cube, const Case& which, const CaseTry& former,
                         const std::optional<CaseTry>& replacement) {
  edit([cube, id = which.id, former, replacement](CaseNotes& notes) {
    std::vector<CaseTry>& tries = notes.records_on(cube)[id].tries;
    const auto found = std::find(tries.rbegin(), tries.rend(), former);
    if (found == tries.rend()) return;
    if (replacement) {
      *found = *replacement;
    } else {
      tries.erase(std::prev(found.base()));
    }
  });
}

void Notebook::clear_tries(DrillCube cube, const CaseList& cases) {
  edit([cube, cases](CaseNotes& notes) {
    for (const Case* which : cases) notes.records_on(cube).erase(which->id);
  });
}

void Notebook::edit(Edit change) {
  change(notes_);
  in_force_ = notes_.algorithms;
  unsaved_.push_back(std::move(change));
  wants_sync_ = true;
}

/// If the file has gone, or nothing of it can be read, what is `known` takes its place.
Notebook::Synced Notebook::sync(const std::filesystem::path& path, CaseNotes known,
                                const std::vector<Edit>& edits) {
  Synced synced{std::move(known)};
  std::vector<std::string> faults;
  const auto read = [&](const storage::Json& data, int /*version*/) {
    faults.clear();
    synced.notes = case_notes_from_json(data, faults);
    return faults.empty();
  };
  if (edits.empty()) {
    const storage::LoadReport loaded = storage::open_document(path, kCaseNotesFormat, read);
    if (loaded.found != storage::Found::Damaged) {
      if (loaded.found != storage::Found::Missing) synced.message = loaded.message;
      return synced;
    }
  }
  const storage::SaveReport report = storage::update_document(path, kCaseNotesFormat, read, [&] {
    for (const Edit& each : edits) each(synced.notes);
    return case_notes_to_json(synced.notes);
  });
  synced.saved = report.saved;
  synced.message = report.message;
  if (!faults.empty() && report.saved) {
    // Translators: {damage} is a whole sentence about a damaged file.
    synced.message = tr_n("{damage}. Only {count} entry was left out: {first}.",
                          "{damage}. Only {count} entries were left out, from {first} on.",
                          faults.size(), "damage"_a = report.message, "first"_a = faults.front());
  }
  return synced;
}

void Notebook::start_sync() {
  wants_sync_ = false;
  saving_ = unsaved_.size();
  job_.start([path = path_, known = saved_, edits = unsaved_](const std::stop_token&) {
    return sync(path, known, edits);
  });
}

void Notebook::finish_sync(Synced synced) {
  if (synced.message != error_) {
    // A damaged file is mended at once, but the user still has to hear of it.
    if (!error_is_damage_) workspace().notices.withdraw(error_);
    error_ = std::move(synced.message);
    error_is_damage_ = synced.saved;
    if (!error_.empty()) workspace().notices.show(error_, Tone::Error);
  }
  // What could not be saved is tried again with the next change, and at the end.
  if (!synced.saved && saving_ > 0) return;
  unsaved_.erase(unsaved_.begin(), unsaved_.begin() + static_cast<std::ptrdiff_t>(saving_));
  notes_ = saved_ = std::move(synced.notes);
  for (const Edit& each : unsaved_) each(notes_);
  in_force_ = notes_.algorithms;
}

Pace Notebook::update() {
  const bool was_busy = job_.is_running();
  if (std::optional<Synced> synced = job_.take()) finish_sync(*std::move(synced));
  if (wants_sync_ && !job_.is_running()) start_sync();
  return was_busy || job_.is_running() ? Pace::Slow : Pace::Rest;
}

}  // namespace rubik::app
