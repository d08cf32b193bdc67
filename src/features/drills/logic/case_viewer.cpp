#include "features/drills/logic/case_viewer.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "session/clip.h"
#include "session/saving/saved_number.h"

namespace rubik::app {
namespace {

constexpr Origin kByCaseViewer{"cases"};
constexpr double kFirstLookSeconds = 0.9;
constexpr double kCaseTurnGapSeconds = 0.25;

}  // namespace

void CaseViewer::open(const tutor::cfop::Case* which) {
  opened_ = which;
  showing_.reset();
  stop();
}

std::optional<std::size_t> CaseViewer::turns_made() const {
  if (!showing_ || showing_->moves != card().moves) return std::nullopt;
  return workspace().session.history().position() - showing_->first_step;
}

void CaseViewer::set_up() {
  const CaseCard shown = card();
  Session& session = workspace().session;
  session.jump(shown.position, {"case"}, kByCaseViewer);
  face_the_front(workspace().view);
  showing_ = {shown.moves, session.history().position()};
}

void CaseViewer::make_next_turn() {
  const std::optional<std::size_t> made = turns_made();
  if (!made || *made == showing_->moves.size()) return stop();
  workspace().session.turn(showing_->moves[*made], kByCaseViewer,
                           2 * workspace().settings.turn_seconds);
  if (*made + 1 == showing_->moves.size()) stop();
}

bool CaseViewer::on_action(Action action) {
  if (!is_in_sight()) return false;
  const std::optional<std::size_t> made = turns_made();
  switch (action) {
    case Action::PlayPause:
      if (is_playing()) {
        stop();
      } else if (!made || made == showing_->moves.size()) {
        set_up();
        next_turn_time_ = workspace().now + kFirstLookSeconds;
      } else {
        next_turn_time_ = workspace().now;
      }
      return true;
    case Action::Next:
      stop();
      made ? make_next_turn() : set_up();
      return true;
    case Action::Back:
      stop();
      if (made > 0U) workspace().session.undo(kByCaseViewer);
      return true;
    case Action::Replay:
      stop();
      made ? workspace().session.seek(showing_->first_step, kByCaseViewer) : set_up();
      return true;
    case Action::Stop:
      if (!is_playing()) open(nullptr);
      return false;
    default: return false;
  }
}

std::optional<Clip> CaseViewer::clip() const {
  if (!is_in_sight()) return std::nullopt;
  const CaseCard shown = card();
  return Clip{opened_->name(), shown.position, shown.moves};
}

bool CaseViewer::is_helping() const {
  if (!is_in_sight()) return false;
  const Permutation& facets = workspace().session.cube().facets();
  return showing_ || std::ranges::any_of(Rotation::all(), [&](Rotation frame) {
           const auto match = recognise(Cube{facets, frame}, opened_->set);
           return match && match->which == opened_;
         });
}

std::string CaseViewer::name_of(const JumpLabel& jump) const {
  return jump.kind == "case" ? tr_in("jump", "Case") : "";
}

void CaseViewer::on_change(const Change& change) {
  if (change.origin == kByCaseViewer) return;
  stop();
  if (!showing_) return;
  // The user may make the turns, or go back and forth through them, by hand.
  const play::History& history = workspace().session.history();
  const std::size_t first = showing_->first_step;
  const bool follows =
      change.kind != Change::Kind::Jump && history.position() >= first &&
      history.position() - first <= showing_->moves.size() &&
      std::ranges::equal(history.turns_between(first, history.position()),
                         std::span{showing_->moves}.first(history.position() - first));
  if (!follows) showing_.reset();
}

Pace CaseViewer::update() {
  if (!is_in_sight()) stop();
  if (!next_turn_time_) return Pace::Rest;
  const double now = workspace().now;
  if (workspace().session.turns_pending() > 0) {
    next_turn_time_ = now + kCaseTurnGapSeconds;
  } else if (now >= *next_turn_time_) {
    // Without animation, this pause is all that lets the eye follow.
    next_turn_time_ = now + 3 * kCaseTurnGapSeconds;
    make_next_turn();
  }
  return Pace::Smooth;
}

void CaseViewer::save(storage::Json& data) const { data = {{"group", static_cast<int>(group)}}; }

void CaseViewer::restore(const storage::Json& data) {
  const auto number = saved_number<std::uint8_t>(data, "group", static_cast<std::uint8_t>(group));
  group = std::min(static_cast<CaseGroup>(number), CaseGroup::Chosen);
}

}  // namespace rubik::app
