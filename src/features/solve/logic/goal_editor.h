#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rubik/notation/diagnostic.h"
#include "rubik/solver/goal.h"
#include "rubik/storage/document.h"

namespace rubik::app {

inline constexpr std::string_view kAnySuffix = "any";

/// A goal as it is drawn. Its colours are named by the sides of the cube as that is held.
struct GoalPicture {
  PartialFacelets stickers;
  /// Those without a value that may still have only some colours, as on an oriented edge.
  std::array<bool, kStickerCount> is_narrowed{};
};

/// The finder's goal: a preset or a painted one, both of which are kept, with undo.
class GoalEditor {
 public:
  using Spins = std::array<std::optional<int>, 6>;

  GoalEditor();

  const solver::Goal& goal() const { return goal_; }
  const GoalPicture& picture() const { return picture_; }
  bool is_painted() const { return now_.is_painted; }
  /// Of the preset, as in "cross" and "D".
  const std::string& name() const { return now_.name; }
  const std::string& suffix() const { return now_.suffix; }
  const Spins& spins() const { return now_.spins; }
  /// As `rubik-cli find --goal` takes it.
  std::string text() const;

  /// An empty suffix is the usual one. Returns whether there is such a preset.
  bool choose(std::string_view preset_name, std::string_view preset_suffix = {});
  /// Goes back to the preset, or to the painted goal, as it was left.
  void use_painted(bool painted);
  /// Starts a painted goal from these.
  void paint_all(const PartialFacelets& stickers);
  /// All grey but the centres; or every sticker as on a solved cube.
  void clear();
  void fill();
  bool is_clear() const;
  bool is_filled() const;
  /// No colour is grey. A preset is copied first. A stroke over many stickers is one step to undo.
  void paint(std::size_t sticker, std::optional<Face> colour, bool continues_stroke = false);
  void set_spins(const Spins& wanted);
  /// Takes a preset's name, a state with or without `?`, or the turns that lead to a state. Other
  /// text changes nothing.
  std::optional<notation::Diagnostic> read(std::string_view source);

  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }
  void undo() { step(past_, future_); }
  void redo() { step(future_, past_); }

  void save(storage::Json& data) const;
  /// Throws if the data are damaged.
  void restore(const storage::Json& data);

 private:
  struct Choice {
    std::string name = "solved";
    std::string suffix;
    PartialFacelets painted;
    bool is_painted = false;
    Spins spins{};

    friend bool operator==(const Choice&, const Choice&) = default;
  };

  void change_to(Choice next, bool joins_last_step = false);
  void step(std::vector<Choice>& from, std::vector<Choice>& to);
  void derive();

  Choice now_;
  std::vector<Choice> past_;
  std::vector<Choice> future_;
  bool stroke_has_painted_ = false;
  solver::Goal goal_;
  GoalPicture picture_;
};

}  // namespace rubik::app
