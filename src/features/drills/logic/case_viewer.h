#pragma once

#include "features/drills/logic/case_card.h"
#include "features/drills/logic/drill.h"

namespace rubik::app {

/// What the Cases page lists, the case that is open, and the playing of its algorithm.
class CaseViewer final : public Activity {
 public:
  CaseViewer(const Feature& page, const Notebook& notebook, const Drill& drill)
      : Activity(page), page_(page), notebook_(notebook), drill_(drill) {}

  CaseGroup group = CaseGroup::TwoLook;

  /// Null for the list. The cube stays as it is until the algorithm is played.
  void open(const tutor::cfop::Case* which);
  const tutor::cfop::Case* opened() const { return opened_; }
  /// A case must be open.
  CaseCard card() const { return {*opened_, notebook_.notes().algorithms, notebook_.base()}; }
  /// How much of the algorithm has been played; empty unless the cube is on its way through it.
  std::optional<std::size_t> turns_made() const;
  bool is_playing() const { return next_turn_time_.has_value(); }

  bool on_action(Action action) override;
  std::optional<Clip> clip() const override;
  void on_hide() override { next_turn_time_.reset(); }
  bool is_helping() const override;
  std::string name_of(const JumpLabel& jump) const override;
  void on_change(const Change& change) override;
  void stop() override { next_turn_time_.reset(); }
  Pace update() override;

  std::string_view saved_name() const override { return "cases"; }
  void save(storage::Json& data) const override;
  void restore(const storage::Json& data) override;

 private:
  /// The turns that were being played, and where they start in the history.
  struct Showing {
    Moves moves;
    std::size_t first_step = 0;
  };

  bool is_in_sight() const { return opened_ != nullptr && page_.is_shown() && !drill_.is_on(); }
  void set_up();
  void make_next_turn();

  const Feature& page_;
  const Notebook& notebook_;
  const Drill& drill_;
  const tutor::cfop::Case* opened_ = nullptr;
  std::optional<Showing> showing_;
  std::optional<double> next_turn_time_;
};

}  // namespace rubik::app
