#include "features/practice/logic/real_cube.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "session/saving/saved_number.h"

namespace rubik::app {
namespace {

/// As long as csTimer waits, so that a key that bounces or is brushed starts nothing.
constexpr play::Milliseconds kShortestHold = 300;

bool takes_real_solves(const SessionResults& session) {
  return !session.is_on_screen() && !session.record.is_deleted;
}

}  // namespace

play::Milliseconds RealCube::Moment::since(const Moment& earlier) const {
  const play::Milliseconds time =
      stamp && earlier.stamp ? *stamp - *earlier.stamp : std::llround(1000 * (now - earlier.now));
  return std::max<play::Milliseconds>(time, 0);
}

RealCube::Hold RealCube::hold() const {
  if (!start_key_) return Hold::None;
  const bool is_ready =
      inspects_next() || Moment{workspace().now}.since(start_key_->since) >= kShortestHold;
  return is_ready ? Hold::Ready : Hold::TooShort;
}

play::Penalty RealCube::penalty() const {
  if (phase_ != Phase::Inspecting) return penalty_;
  return play::inspection_penalty(static_cast<double>(elapsed()) / 1000);
}

const play::Solve* RealCube::last_solve() const {
  const std::vector<play::Solve>& solves = session().solves;
  return !solves.empty() && solves.back().id == last_id_ ? &solves.back() : nullptr;
}

const SessionResults& RealCube::session() const {
  const SessionResults* chosen = results_.find(session_id_);
  if (chosen != nullptr && takes_real_solves(*chosen)) return *chosen;
  const auto first = std::ranges::find_if(results_.sessions(), takes_real_solves);
  // Two windows can delete the last two between them; update() then brings this one back.
  return first != results_.sessions().end() ? *first : *results_.find(play::kFirstRealSession);
}

void RealCube::choose_session(std::uint64_t id) { session_id_ = id; }

bool RealCube::is_name_taken(std::string_view name, std::optional<std::uint64_t> asker) const {
  const std::string tidy = play::tidy_session_name(name);
  return std::ranges::any_of(results_.sessions(), [&](const SessionResults& each) {
    return each.record.id != asker && !each.record.is_deleted && each.name() == tidy;
  });
}

void RealCube::make_session(std::string_view name) {
  if (is_name_taken(name)) return;
  session_id_ = workspace().seeds.next();
  rename_session(session_id_, name);
}

void RealCube::rename_session(std::uint64_t id, std::string_view name) {
  std::string tidy = play::tidy_session_name(name);
  if (!tidy.empty() && !is_name_taken(tidy, id)) results_.set({id, std::move(tidy)});
}

bool RealCube::can_delete_session() const {
  return std::ranges::count_if(results_.sessions(), takes_real_solves) > 1;
}

void RealCube::set_session_deleted(std::uint64_t id, bool is_deleted) {
  const SessionResults* found = results_.find(id);
  if (found == nullptr || (is_deleted && !can_delete_session())) return;
  std::string name = found->record.name;
  if (!is_deleted && is_name_taken(found->name(), id)) {
    // Its name has been given to another since. A long one needs room for the number.
    const std::string stem = play::tidy_session_name(found->name(), play::kLongestSessionName - 10);
    int number = 1;
    do {
      name = tr("{name} ({number})", "name"_a = stem, "number"_a = ++number);
    } while (is_name_taken(name, id) && std::cmp_less_equal(number, results_.sessions().size()));
  }
  results_.set({id, std::move(name), is_deleted});
}

void RealCube::begin(const Moment& moment) {
  penalty_ = phase_ == Phase::Inspecting
                 ? play::inspection_penalty(static_cast<double>(moment.since(began_)) / 1000)
                 : play::Penalty::None;
  phase_ = inspects_next() ? Phase::Inspecting : Phase::Running;
  began_ = moment;
  last_id_.reset();
}

void RealCube::finish(const Moment& moment, play::Penalty penalty) {
  phase_ = Phase::Idle;
  const SessionResults& results = session();
  std::array<std::optional<play::Average>, play::kAverageKinds.size()> bests;
  for (std::size_t kind = 0; kind < bests.size(); ++kind) bests[kind] = results.averages.best(kind);

  last_id_ = workspace().seeds.next();
  results_.add({.id = *last_id_,
                .date = workspace().environment.date(),
                .scramble = scramble_.value_or(Moves{}),
                .time = moment.since(began_) / 10 * 10,
                .penalty = penalty,
                .session = results.record.id});
  scramble_ = std::exchange(next_scramble_, std::nullopt);
  new_bests_.clear();
  for (std::size_t kind = 0; kind < bests.size(); ++kind) {
    if (bests[kind] && bests[kind]->time && results.averages.best(kind) != bests[kind]) {
      new_bests_.push_back(kind);
    }
  }
}

void RealCube::on_key_edge(const KeyEdge& edge) {
  const Moment moment{workspace().now, edge.stamp};
  newest_key_.reset();
  if (edge.kind != KeyEdge::Kind::Down) {
    stop_keys_.erase(edge.code);
    if (!start_key_ || start_key_->code != edge.code) return;
    const bool was_ready = inspects_next() || moment.since(start_key_->since) >= kShortestHold;
    start_key_.reset();
    if (was_ready && edge.kind == KeyEdge::Kind::Up && page_.is_shown()) begin(moment);
  } else if (!holds_keyboard()) {
    newest_key_ = HeldKey{edge.code, moment};
  } else if (!start_key_ || edge.key == "Esc") {
    start_key_.reset();
    stop_keys_.insert(edge.code);
    if (phase_ != Phase::Running) return;
    finish(moment, edge.key == "Esc" ? play::Penalty::DidNotFinish : penalty_);
  }
}

bool RealCube::holds_keyboard() const {
  return page_.is_shown() && (phase_ == Phase::Running || start_key_ || !stop_keys_.empty());
}

bool RealCube::on_key(const KeyPress& press) {
  if (!page_.is_shown() || workspace().keys.command_for(press) != Command{Action::PlayPause})
    return false;
  if (scramble_ && !press.is_repeat) start_key_ = newest_key_;
  return true;
}

bool RealCube::on_action(Action action) {
  if (!page_.is_shown()) return false;
  switch (action) {
    case Action::PlayPause:
      if (phase_ == Phase::Running) {
        finish({workspace().now}, penalty_);
      } else if (scramble_) {
        begin({workspace().now});
      }
      return true;
    case Action::Scramble:
      if (phase_ == Phase::Idle) scramble_ = std::exchange(next_scramble_, std::nullopt);
      return true;
    case Action::Stop:
    case Action::Open:
    case Action::Copy:
    case Action::Screenshot:
    case Action::Help:
    case Action::Settings: return false;
    default:
      if (workspace().keys.binding_of(action).shows_tab) return false;
      // All the rest are for the cube on screen, which is out of sight.
      workspace().notices.show(turn_refusal());
      return true;
  }
}

std::string RealCube::turn_refusal() const {
  return page_.is_shown()
             ? tr("This page times a real cube. Choose On screen to use the other one.")
             : "";
}

void RealCube::stop() {
  if (phase_ == Phase::Inspecting) phase_ = Phase::Idle;
}

Pace RealCube::update() {
  if (!page_.is_shown()) {
    stop();
    return Pace::Rest;
  }
  if (session().record.is_deleted) set_session_deleted(session().record.id, false);
  const bool was_waiting = scrambling_.is_running();
  if (std::optional<Moves> found = scrambling_.take()) {
    (scramble_ ? next_scramble_ : scramble_) = std::move(found);
  }
  if (!next_scramble_ && !scrambling_.is_running()) {
    scrambling_.start(
        [&solvers = workspace().solvers, seed = workspace().seeds.next()](const std::stop_token&) {
          Random random{seed};
          return solvers.scramble(random);
        });
  }
  const bool is_busy = was_waiting || scrambling_.is_running();
  return is_busy || phase_ != Phase::Idle || start_key_ ? Pace::Slow : Pace::Rest;
}

void RealCube::save(storage::Json& data) const {
  data = {{"inspection", with_inspection}, {"session", session_id_}};
}

void RealCube::restore(const storage::Json& data) {
  with_inspection = data.value("inspection", false);
  session_id_ = saved_number(data, "session", play::kFirstRealSession);
}

}  // namespace rubik::app
