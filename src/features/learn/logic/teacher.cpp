#include "features/learn/logic/teacher.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "session/clip.h"
#include "session/saving/saved_number.h"

namespace rubik::app {
namespace {

using tutor::Verdict;

constexpr double kFadeSeconds = 0.25;
constexpr double kAdmireSeconds = 1.8;
// The pauses while playing, and how much slower than usual the teacher turns.
constexpr double kBetweenTurnsSeconds = 0.2;
constexpr double kBetweenStepsSeconds = 2;
constexpr double kTeachingSlowness = 2;

bool ends_step(Verdict verdict) {
  return verdict == Verdict::StepDone || verdict == Verdict::StageDone;
}

}  // namespace

tutor::Wording Teacher::wording() const {
  const geometry::PuzzleSpec& puzzle = workspace().view.puzzle_spec();
  std::array<int, 6> sizes{};
  for (const Face centre : kFaces) sizes[index(centre)] = puzzle.size_of(centre);
  return {workspace().session.scheme(), !puzzle.has_colours(), sizes};
}

void Teacher::set_method(std::size_t number) {
  end();
  method_number_ = number;
}

void Teacher::take_up_new_algorithms() {
  if (taught_algorithms_.own() == algorithms_.own()) return;
  taught_algorithms_ = algorithms_;
  methods_ = tutor::methods(algorithms_);
  if (trail_ && !lost_trail_) follow_from_here(lesson().base());
}

void Teacher::start(LessonMode mode) {
  set_mode(mode);
  workspace().session.cube().is_solved() ? start_afresh() : follow_new_cube();
}

void Teacher::start_afresh() {
  workspace().session.jump(Cube{permutation_of(random_pieces(random_))}, {"lesson"}, kByTeacher);
  follow_new_cube();
}

void Teacher::start_drill(std::size_t stage) {
  const Face base = usual_base(wording());
  workspace().session.jump(method().drill_position(stage, base, random_), {"drill"}, kByTeacher);
  if (!drill_) mode_ = LessonMode::Try;
  follow_from_here(base);
  drill_ = stage;
}

void Teacher::end() {
  stop();
  trail_.reset();
  lost_trail_ = is_set_aside_ = false;
  drill_.reset();
  admire_until_.reset();
}

void Teacher::follow_from_here(Face base) {
  stop();
  trail_.emplace(workspace().session, methods_[method_number_], base);
  lost_trail_ = is_set_aside_ = false;
  asked_help_ = Help::None;
  aimed_at_.reset();
  admire_until_.reset();
}

void Teacher::follow_new_cube() {
  end();
  const Cube& cube = workspace().session.cube();
  if (!is_reachable(cube.facets())) {
    workspace().notices.show(
        tr("No turns can solve this cube, so there is nothing to teach on it."), Tone::Warning);
  } else if (!cube.is_solved()) {
    follow_from_here(tutor::best_base(cube, usual_base(wording())));
  }
}

void Teacher::take_cube_back() {
  is_set_aside_ = false;
  trail_->forget_undone();
  workspace().session.seek(trail_->position(), kByTeacher);
  lost_trail_ = workspace().session.cube() != trail_->latest().lesson.cube();
}

bool Teacher::finishes(const tutor::Follower& lesson) const {
  return lesson.stage() > drill_.value_or(method().stage_count() - 1);
}

void Teacher::set_mode(LessonMode mode) {
  mode_ = mode;
  stop();
}

Help Teacher::help_in(const tutor::Follower& lesson) const {
  const std::optional<tutor::Method::Step>& step = lesson.step();
  // How to hold the cube is nothing that a learner could work out.
  if (mode_ == LessonMode::Watch || (step && step->kind == tutor::Method::Step::Kind::Hold))
    return Help::NextTurn;
  return std::max(usual_help_, asked_help_);
}

void Teacher::set_usual_help(Help help) {
  usual_help_ = help;
  asked_help_ = Help::None;
}

std::optional<Move> Teacher::turn_to_show() const {
  if (!trail_ || is_finished() || help() != Help::NextTurn) return std::nullopt;
  return lesson().remaining().front();
}

void Teacher::make_next_turn() {
  const tutor::Follower& latest = trail_->latest().lesson;
  if (finishes(latest)) return;
  workspace().session.turn(latest.remaining().front(), kByTeacher,
                           kTeachingSlowness * workspace().settings.turn_seconds);
}

void Teacher::keep_playing() {
  const double now = workspace().now;
  const double pause = ends_step(moment().verdict) ? kBetweenStepsSeconds : kBetweenTurnsSeconds;
  if (workspace().session.turns_pending() > 0 || admire_until_) {
    next_turn_time_ = now + pause;
  } else if (now >= *next_turn_time_) {
    make_next_turn();
    const bool step_ended = ends_step(trail_->latest().verdict);
    // Without animation, this pause is all that lets the eye follow.
    next_turn_time_ = now + (step_ended ? kBetweenStepsSeconds : 3 * kBetweenTurnsSeconds);
    if (finishes(trail_->latest().lesson) || (step_ended && pauses_after_step)) stop();
  }
}

bool Teacher::on_key(const KeyPress& press) {
  if (!trail_ || !is_in_sight() || mode_ != LessonMode::Try || is_finished()) return false;
  const auto* key = std::ranges::find(kRotationKeys, press.chord(), &RotationKey::chord);
  if (key == kRotationKeys.end()) return false;
  if (!press.is_repeat) workspace().session.turn(key->move, kByHand);
  return true;
}

bool Teacher::on_action(Action action) {
  if (!is_in_sight()) return false;
  if (action == Action::PlayPause && (!trail_ || is_finished())) {
    drill_ ? start_drill(*drill_) : start(mode_);
    return true;
  }
  if (!trail_ || lost_trail_ || is_set_aside_) return false;
  Session& session = workspace().session;
  const bool watching = mode_ == LessonMode::Watch;
  switch (action) {
    case Action::Back:
      if (can_go_back()) session.undo(kByHand);
      return true;
    case Action::Replay:
      trail_->latest().lesson.is_broken() ? session.seek(trail_->last_unbroken(), kByTeacher)
                                          : session.seek(trail_->step_start(), kByHand);
      return true;
    case Action::Hint:
      // It is for the step that the cube is at, which the picture may not have reached.
      if (const Help given = help_in(trail_->latest().lesson); given != Help::NextTurn)
        asked_help_ = static_cast<Help>(static_cast<int>(given) + 1);
      return true;
    case Action::ResetView: workspace().view.fly_to(camera_for(lesson())); return true;
    case Action::PlayPause:
      if (watching) next_turn_time_ = is_playing() ? std::nullopt : std::optional{workspace().now};
      return watching;
    case Action::Next:
      if (!watching) return false;
      stop();
      make_next_turn();
      return true;
    default: return false;
  }
}

std::optional<Clip> Teacher::clip() const {
  if (!trail_ || !is_in_sight() || is_finished()) return std::nullopt;
  const std::optional<tutor::Method::Step>& step = lesson().step();
  if (!step) return std::nullopt;
  return Clip{lesson().method().explain(*step, wording()).title, step->start, step->moves()};
}

std::string Teacher::name_of(const JumpLabel& jump) const {
  if (jump.kind == "lesson") return tr_in("jump", "Lesson");
  return jump.kind == "drill" ? tr_in("jump", "Drill") : "";
}

void Teacher::on_change(const Change& change) {
  if (!trail_) return;
  if (change.origin != kByTeacher) stop();
  const bool by_other_page = is_shown() && !is_in_sight() && change.origin != kByCommand;
  if (by_other_page && workspace().session.history().position() >= trail_->position()) {
    is_set_aside_ = true;
  } else if (change.origin.is_challenge) {
    end();
  } else if (is_set_aside_ || (!lost_trail_ && !trail_->follow(change))) {
    lost_trail_ = true;
  } else if (change.kind == Change::Kind::Turns && ends_step(trail_->latest().verdict)) {
    asked_help_ = Help::None;
  }
}

void Teacher::aim_camera() {
  const std::optional<tutor::Method::Step>& step = lesson().step();
  const CameraSubject wanted{
      step ? std::optional{step->start} : std::nullopt, lesson().cube().frame(),
      step ? lesson().pieces_in_hand() : std::vector<Cell>{}, std::min(help(), Help::Piece)};
  const bool admired = admire_until_ && workspace().now >= *admire_until_;
  if (aimed_at_ == wanted && !admired) return;

  const bool built_bottom = aimed_at_ && aimed_at_->step_start != wanted.step_start &&
                            moment().verdict == Verdict::StageDone &&
                            lesson().stage() < method().stage_count() &&
                            !method().stage(lesson().stage()).is_on_top();
  aimed_at_ = wanted;
  admire_until_.reset();
  geometry::Camera camera = help() == Help::None ? geometry::Camera{} : camera_for(lesson());
  if (built_bottom) {
    camera = kCameraOnBottom;
    if (!is_finished()) admire_until_ = workspace().now + kAdmireSeconds;
  }
  camera.zoom = workspace().view.destination().zoom;
  workspace().view.fly_to(camera, 0.7);
}

Pace Teacher::update() {
  const double seconds = workspace().now - std::exchange(faded_at_, workspace().now);
  if (is_set_aside_ && !lost_trail_ && is_in_sight()) take_cube_back();
  if (!is_set_aside_ || lost_trail_) take_up_new_algorithms();
  if (!is_in_sight()) {
    stop();
    aimed_at_.reset();
  }
  if (lost_trail_ && is_in_sight()) follow_new_cube();
  PieceLooks wanted{};
  if (trail_ && is_in_sight()) {
    trail_->keep_up_with_picture();
    aim_camera();
    if (is_playing()) keep_playing();
    if (!is_finished()) wanted = looks_for(lesson(), help() != Help::None);
  }
  // After a rest the clock has run on, but the fade has only just begun.
  const double share =
      workspace().settings.reduced_motion ? 1 : std::min(seconds, 0.08) / kFadeSeconds;
  if (fade_towards(looks_, wanted, static_cast<float>(share))) return Pace::Smooth;
  return is_playing() || (admire_until_ && is_in_sight()) ? Pace::Slow : Pace::Rest;
}

void Teacher::decorate(geometry::Scene& scene) const {
  for (std::size_t piece = 0; piece < looks_.size(); ++piece) {
    if (looks_[piece].dim > 0 || looks_[piece].glow > 0) scene.looks[piece] = looks_[piece];
  }
}

void Teacher::save(storage::Json& data) const {
  data = {{"help", static_cast<int>(usual_help_)},
          {"trying", mode_ == LessonMode::Try},
          {"pauses", pauses_after_step}};
  if (method_number_ != 0) data["method"] = method().description().id;
}

void Teacher::restore(const storage::Json& data) {
  const int level = saved_number(data, "help", static_cast<int>(usual_help_));
  usual_help_ = static_cast<Help>(std::clamp(level, 0, static_cast<int>(Help::NextTurn)));
  mode_ = data.value("trying", false) ? LessonMode::Try : LessonMode::Watch;
  pauses_after_step = data.value("pauses", true);
  const auto saved = std::ranges::find(methods_, data.value("method", ""),
                                       [](const auto& each) { return each->description().id; });
  const auto number = static_cast<std::size_t>(saved - methods_.begin()) % methods_.size();
  if (number != method_number_) set_method(number);
}

}  // namespace rubik::app
