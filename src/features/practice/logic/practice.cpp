#include "features/practice/logic/practice.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "play/sessions.h"
#include "session/controller.h"

namespace rubik::app {
namespace {

/// A replay shows the scrambled cube for this long before its clock starts.
constexpr double kReplayLeadInSeconds = 1;

}  // namespace

void Practice::start_solve() {
  if (is_timing() || is_preparing()) return;
  replay_.reset();
  timer_.reset();
  scramble_.start(
      [&solvers = workspace().solvers, seed = workspace().seeds.next()](const std::stop_token&) {
        Random random{seed};
        return solvers.scramble(random);
      });
}

void Practice::begin_timing(const Moves& scramble) {
  Workspace& shared = workspace();
  shared.notices.withdraw(tr(kWaitForScramble));
  shared.session.jump(Cube{}.after(scramble), {"timed"}, kByPractice);
  timer_.emplace(scramble, with_inspection, shared.now);
  void_reason_.reset();
  is_new_best_ = false;
  puzzle_ = shared.view.puzzle;
  position_ = shared.session.history().position();
}

/// A time counts only if one puzzle was turned by hand, with no help.
void Practice::check_fair_play(Origin origin, bool was_turned) {
  if (!is_timing()) return;
  if (controller().is_helping()) {
    void_reason_ = tr_later("A solver or a hint was used.");
  } else if (workspace().view.puzzle != puzzle_) {
    void_reason_ = tr_later("The kind of puzzle was changed.");
  } else if (!was_turned) {
    void_reason_ = tr_later("The cube was set to another position.");
  } else if (origin != kByHand) {
    void_reason_ = tr_later("Some turns were not made by hand.");
  }
  if (void_reason_) timer_->make_void();
}

std::string Practice::name_of(const JumpLabel& jump) const {
  if (jump.kind == "timed") return tr_in("jump", "Timed solve");
  return jump.kind == "replay" ? tr_in("jump", "Replay") : "";
}

void Practice::time_change(const Change& change) {
  const play::History& history = workspace().session.history();
  const std::size_t from = std::exchange(position_, history.position());
  Moves turns{change.turns.begin(), change.turns.end()};
  if (change.kind == Change::Kind::Seek) {
    // Undo and redo are turns like any other.
    const auto path = history.turns_between(std::min(from, position_), std::max(from, position_));
    turns = position_ < from ? inverse(path) : Moves{path.begin(), path.end()};
  }
  check_fair_play(change.origin, !turns.empty());
  for (const Move move : turns) timer_->turn(move, workspace().now);
  if (timer_->phase() == play::SolveTimer::Phase::Finished) record();
}

void Practice::record() {
  play::Solve solve = timer_->solve();
  solve.id = last_id_ = workspace().seeds.next();
  solve.date = workspace().environment.date();
  solve.mirror_blocks = spec_of(puzzle_).kind == geometry::Puzzle::Mirror;
  const std::optional<play::Milliseconds> best = shown_results().averages.best_single();
  is_new_best_ = best && solve.result() && *solve.result() < *best;
  results_.add(solve);
}

void Practice::on_change(const Change& change) {
  replayed_.reset();
  if (change.origin != kByPractice || change.kind != Change::Kind::Turns) replay_.reset();
  if (is_timing()) {
    time_change(change);
  } else if (change.kind == Change::Kind::Jump || change.origin != kByHand) {
    // A turn too many at the end of a solve leaves its time in sight, and the reason for a void
    // one stays until there is a new position.
    if (!void_reason_ || change.kind == Change::Kind::Jump) timer_.reset();
  }
}

void Practice::stop() {
  scramble_.cancel();
  replay_.reset();
  replayed_.reset();
  if (!is_timing()) return timer_.reset();
  timer_->give_up(workspace().now);
  timer_->phase() == play::SolveTimer::Phase::Finished ? record() : timer_.reset();
}

/// The page that a replay is watched on would take the key for its own clock.
bool Practice::on_key(const KeyPress& press) {
  if (!replay_ || workspace().keys.command_for(press) != Command{Action::PlayPause}) return false;
  if (!press.is_repeat) pause_or_go_on();
  return true;
}

bool Practice::on_action(Action action) {
  if (replay_ && action == Action::PlayPause) {
    pause_or_go_on();
    return true;
  }
  if (action != Action::PlayPause && action != Action::Scramble) return false;
  if (shows_a_page(feature_)) replay_.reset();
  // Only with a clock in sight; elsewhere on the tab the keys keep their usual meanings.
  if ((!timer_ && !replay_ && !replayed_) || shows_a_page(feature_)) return false;
  start_solve();
  return true;
}

std::string Practice::turn_refusal() const { return is_preparing() ? tr(kWaitForScramble) : ""; }

const play::Solve* Practice::last_solve() const {
  const std::vector<play::Solve>& solves = shown_results().solves;
  const bool is_finished = timer_ && timer_->phase() == play::SolveTimer::Phase::Finished;
  return is_finished && !solves.empty() && solves.back().id == last_id_ ? &solves.back() : nullptr;
}

void Practice::pause_or_go_on() {
  if (replay_->paused_at) {
    replay_->start += workspace().now - *std::exchange(replay_->paused_at, std::nullopt);
  } else {
    replay_->paused_at = workspace().now;
  }
}

void Practice::start_replay(const play::Solve& solve) {
  if (is_timing()) return;
  scramble_.cancel();
  timer_.reset();
  // A real cube is scrambled with white on top and green in front.
  const bool has_own_colours =
      solve.session >= play::kFirstRealSession && workspace().settings.scheme != kWesternScheme;
  workspace().session.jump(play::start_of(solve), {"replay"}, kByPractice,
                           has_own_colours ? std::optional{kWesternScheme} : std::nullopt);
  replay_ = Replay{
      .solve = solve, .start = workspace().now + kReplayLeadInSeconds, .page = page_on_show()};
}

play::Milliseconds Practice::replay_time() const {
  const double now = replay_->paused_at.value_or(workspace().now);
  const auto elapsed = static_cast<play::Milliseconds>(1000 * (now - replay_->start));
  return std::clamp<play::Milliseconds>(elapsed, 0, replay_->solve.time);
}

void Practice::keep_replaying() {
  const std::vector<play::TimedTurn>& turns = replay_->solve.turns;
  const double elapsed = 1000 * (workspace().now - replay_->start);
  while (replay_->turns_made < turns.size() &&
         static_cast<double>(turns[replay_->turns_made].at) <= elapsed) {
    workspace().session.turn(turns[replay_->turns_made++].move, kByPractice);
  }
  const double end = static_cast<double>(replay_->solve.time) + 1000 * kReplayLeadInSeconds;
  if (replay_->turns_made < turns.size() || elapsed < end) return;
  if (replay_->page == nullptr) replayed_ = std::move(replay_->solve);
  replay_.reset();
}

Pace Practice::update() {
  const bool was_active = is_preparing() || is_timing();
  if (const std::optional<Moves> scramble = scramble_.take()) begin_timing(*scramble);
  check_fair_play();
  const std::string former_error = results_.error();
  const bool saving = results_.update(workspace().now);
  // The page that shows it may never be opened in this run.
  if (results_.error() != former_error) {
    workspace().notices.withdraw(former_error);
    if (!results_.error().empty()) workspace().notices.show(results_.error(), Tone::Error);
  }
  if (replay_ && replay_->page != page_on_show()) replay_.reset();
  if (!replay_ || replay_->paused_at) return was_active || saving ? Pace::Slow : Pace::Rest;
  keep_replaying();
  return Pace::Smooth;
}

void Practice::save(storage::Json& data) const { data = {{"inspection", with_inspection}}; }

void Practice::restore(const storage::Json& data) {
  with_inspection = data.value("inspection", false);
}

}  // namespace rubik::app
