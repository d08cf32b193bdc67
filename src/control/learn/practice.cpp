#include "control/learn/practice.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <ctime>

namespace rubik::control {
namespace {

/// A replay shows the scrambled cube for this long before its clock starts.
constexpr double kReplayLeadInSeconds = 1;

}  // namespace

Practice::Practice(Workspace& workspace, std::filesystem::path results_file)
    : Activity(workspace, TabId::Play), results_(std::move(results_file)) {}

void Practice::start_solve() {
  if (is_timing() || is_preparing()) return;
  replay_.reset();
  timer_.reset();
  scramble_.start([&solvers = workspace().solvers](const std::stop_token&) {
    Random random{fresh_seed()};
    return solvers.scramble(random);
  });
}

void Practice::begin_timing(const Moves& scramble) {
  Workspace& shared = workspace();
  shared.session.jump(Cube{}.after(scramble), "Timed solve", Origin::Practice);
  timer_.emplace(scramble, with_inspection, shared.now);
  void_reason_.clear();
  is_new_best_ = false;
  assists_ = shared.assists;
  mirror_blocks_ = shows_mirror_blocks();
  position_ = shared.session.history().position();
}

void Practice::make_void(std::string reason) {
  if (!is_timing()) return;
  timer_->make_void();
  void_reason_ = std::move(reason);
}

void Practice::check_fair_play() {
  if (workspace().assists != assists_) make_void("A solver or a hint was used.");
  if (shows_mirror_blocks() != mirror_blocks_) make_void("The kind of puzzle was changed.");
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
  check_fair_play();
  if (change.origin == Origin::Solver || change.origin == Origin::Teacher) {
    make_void("A solver or a hint was used.");
  } else if (turns.empty()) {
    make_void("The cube was set to another position.");
  } else if (change.origin != Origin::Player) {
    make_void("Some turns were not made by hand.");
  }
  for (const Move move : turns) timer_->turn(move, workspace().now);
  if (timer_->phase() == play::SolveTimer::Phase::Finished) record();
}

void Practice::record() {
  play::Solve solve = timer_->solve();
  solve.id = fresh_seed();
  solve.date = std::time(nullptr);
  solve.mirror_blocks = mirror_blocks_;
  const std::optional<play::Milliseconds> best = page().statistics.best;
  is_new_best_ = best && solve.result() && *solve.result() < *best;
  results_.add(solve);
}

void Practice::on_change(const Change& change) {
  if (change.origin != Origin::Practice || change.kind != Change::Kind::Turns) replay_.reset();
  if (is_timing()) {
    time_change(change);
  } else if (change.kind == Change::Kind::Jump || change.origin != Origin::Player) {
    // A turn too many at the end of a solve leaves its time in sight, and the reason for a void
    // one stays until there is a new position.
    if (void_reason_.empty() || change.kind == Change::Kind::Jump) timer_.reset();
  }
}

void Practice::stop() {
  scramble_.cancel();
  replay_.reset();
  if (is_timing()) {
    timer_->give_up(workspace().now);
    if (timer_->phase() == play::SolveTimer::Phase::Finished) {
      record();
      return;
    }
  }
  timer_.reset();
}

bool Practice::on_action(Action action) {
  // Only with a clock in sight; elsewhere on the tab the keys keep their usual meanings.
  const bool asks_for_solve = action == Action::PlayPause || action == Action::Scramble;
  if (!asks_for_solve || (!timer_ && !replay_)) return false;
  start_solve();
  return true;
}

void Practice::start_replay(const play::Solve& solve) {
  if (is_timing()) return;
  scramble_.cancel();
  timer_.reset();
  workspace().session.jump(Cube{}.after(solve.scramble), "Replay", Origin::Practice);
  replay_ = Replay{solve, workspace().now + kReplayLeadInSeconds};
}

play::Milliseconds Practice::replay_time() const {
  const auto elapsed = static_cast<play::Milliseconds>(1000 * (workspace().now - replay_->start));
  return std::clamp<play::Milliseconds>(elapsed, 0, replay_->solve.time);
}

void Practice::keep_replaying() {
  const std::vector<play::TimedTurn>& turns = replay_->solve.turns;
  const double elapsed = 1000 * (workspace().now - replay_->start);
  while (replay_->turns_made < turns.size() &&
         static_cast<double>(turns[replay_->turns_made].at) <= elapsed) {
    workspace().session.turn(turns[replay_->turns_made++].move, Origin::Practice);
  }
  const double end = static_cast<double>(replay_->solve.time) + 1000 * kReplayLeadInSeconds;
  if (replay_->turns_made == turns.size() && elapsed >= end) replay_.reset();
}

void Practice::export_csv(const std::filesystem::path& path) {
  workspace().exports.write(path, [solves = results_.all()] { return to_csv(solves); });
}

Pace Practice::update() {
  const bool was_active = is_preparing() || is_timing();
  if (const std::optional<Moves> scramble = scramble_.take()) begin_timing(*scramble);
  check_fair_play();
  const std::string former_trouble = results_.trouble();
  const bool saving = results_.update();
  // The page that shows it may never be opened in this run.
  if (results_.trouble() != former_trouble) {
    workspace().notices.withdraw(former_trouble);
    if (!results_.trouble().empty()) workspace().notices.show(results_.trouble(), Tone::Error);
  }
  if (replay_) {
    keep_replaying();
    return Pace::Smooth;
  }
  return was_active || saving ? Pace::Slow : Pace::Rest;
}

void Practice::save(storage::Json& data) const { data = {{"inspection", with_inspection}}; }

void Practice::restore(const storage::Json& data) {
  with_inspection = data.value("inspection", false);
}

}  // namespace rubik::control
