#pragma once

#include <functional>

#include "features/drills/logic/case_notes.h"
#include "session/activity.h"
#include "session/job.h"

namespace rubik::app {

/// Keeps the notes in cases.json, which belongs to no play. A change shows at once, and is made
/// again on another thread to whatever the file then holds, so that windows keep each other's work.
class Notebook final : public Activity {
 public:
  /// `in_force` is kept the same as the notes' algorithms.
  Notebook(const Feature& page, tutor::cfop::Algorithms& in_force);
  ~Notebook() override;

  const CaseNotes& notes() const { return notes_; }
  bool has(const tutor::cfop::Case& which) const { return notes_.chosen.contains(which.id); }
  /// The centre whose colour goes underneath.
  Face base() const;

  void choose(const CaseList& cases, bool chosen);
  /// Gives what is wrong with it, if anything.
  std::optional<notation::Diagnostic> set_own(const tutor::cfop::Case& which,
                                              const std::string& text);
  void use_usual(const tutor::cfop::Case& which);

  void add_try(DrillCube cube, const tutor::cfop::Case& which, const CaseTry& latest);
  /// Without a `replacement` it is removed.
  void amend_try(DrillCube cube, const tutor::cfop::Case& which, const CaseTry& former,
                 const std::optional<CaseTry>& replacement);
  void clear_tries(DrillCube cube, const CaseList& cases);

  /// Another window may have written meanwhile.
  void on_show() override { wants_sync_ = true; }
  Pace update() override;

 private:
  /// It owns what it needs, since it is run on both threads.
  using Edit = std::function<void(CaseNotes&)>;

  struct Synced {
    CaseNotes notes;
    bool saved = true;
    std::string message;
  };

  static Synced sync(const std::filesystem::path& path, CaseNotes known,
                     const std::vector<Edit>& edits);
  void edit(Edit change);
  void start_sync();
  void finish_sync(Synced synced);

  tutor::cfop::Algorithms& in_force_;
  std::filesystem::path path_;
  /// As last read or written, and with the edits since.
  CaseNotes saved_;
  CaseNotes notes_;
  std::vector<Edit> unsaved_;
  /// How many of those the job has.
  std::size_t saving_ = 0;
  bool wants_sync_ = true;
  std::string error_;
  bool error_is_damage_ = false;
  Job<Synced> job_;
};

}  // namespace rubik::app
