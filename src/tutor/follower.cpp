#include "tutor/follower.h"

#include <algorithm>

#include "core/rotation_turns.h"

namespace rubik::tutor {
namespace {

/// A position on the way through a step.
struct Waypoint {
  Cube cube;
  std::size_t turns_made = 0;
  Moves remaining;
};

/// In order, with both positions half way through each half turn.
std::vector<Waypoint> waypoints_of(const Method::Step& step) {
  const Moves moves = step.moves();
  std::vector<Waypoint> waypoints;
  Cube cube = step.start;
  for (std::size_t made = 0; made < moves.size(); ++made) {
    Moves remaining{moves.begin() + static_cast<std::ptrdiff_t>(made), moves.end()};
    waypoints.push_back({cube, made, remaining});
    if (moves[made].quarter_turns == 2) {
      for (const Move quarter : {Move{moves[made].layer, 1}, Move{moves[made].layer, -1}}) {
        remaining.front() = quarter;
        waypoints.push_back({cube.after(quarter), made, remaining});
      }
    }
    cube.apply(moves[made]);
  }
  waypoints.push_back({cube, moves.size(), {}});
  return waypoints;
}

bool builds(const Method& method, std::size_t stage) {
  return method.stage(stage).task == Method::Stage::Task::Build;
}

}  // namespace

Follower::Follower(std::shared_ptr<const Method> method, const Cube& cube, Face base)
    : method_(std::move(method)), cube_(cube), base_(base) {
  begin_step({});
}

/// Pieces on top that are right among themselves count as done: a turn of the top spoils nothing.
std::size_t Follower::stage_reached(const Cube& cube) const {
  const std::size_t last = method_->stage_count() - 1;
  std::size_t reached = method_->stage_of(cube, base_);
  if (reached >= last || !method_->stage(reached).is_on_top()) return reached;
  for (const int amount : {1, 2, -1}) {
    const Cube turned = cube.after(turn(cube.side_of(opposite(base_)), amount));
    reached = std::max(reached, std::min(method_->stage_of(turned, base_), last));
  }
  return reached;
}

/// The pieces that were finished in `before` and are not in `now`.
std::vector<Cell> Follower::spoilt_pieces(const Cube& before, const Cube& now) const {
  const std::size_t reached = stage_reached(before);
  std::vector<Cell> spoilt;
  for (std::size_t stage = stage_reached(now); stage <= reached; ++stage) {
    std::vector<Cell> exempt = spoilt;
    if (stage == reached) {
      if (stage == method_->stage_count() || !builds(*method_, stage)) break;
      for (const Method::Unit& unit : method_->unfinished_units(before, stage, base_)) {
        exempt.insert(exempt.end(), unit.begin(), unit.end());
      }
    }
    for (const Cell piece : method_->unfinished_pieces(now, stage, base_)) {
      if (std::ranges::count(exempt, piece) == 0) spoilt.push_back(piece);
    }
  }
  return spoilt;
}

Moves Follower::remaining() const {
  Moves moves = way_back();
  moves.insert(moves.end(), remaining_.begin(), remaining_.end());
  return moves;
}

const std::vector<Cell>& Follower::pieces_in_hand() const {
  std::size_t end = 0;
  for (const Method::Step::Part& part : step_->parts) {
    end += part.moves.size();
    if (turns_made_ < end) return part.pieces.empty() ? step_->pieces : part.pieces;
  }
  return step_->pieces;
}

std::vector<Cell> Follower::broken_pieces() const {
  return is_broken() ? spoilt_pieces(whole_, cube_) : std::vector<Cell>{};
}

void Follower::begin_step(std::optional<Cell> piece) {
  step_ = method_->next_step(cube_, base_, piece);
  turns_made_ = 0;
  remaining_ = step_ ? step_->moves() : Moves{};
  whole_ = cube_;
}

Verdict Follower::finish_step() {
  const std::size_t before = stage();
  begin_step(step_->piece_in_hand());
  return stage() > before ? Verdict::StageDone : Verdict::StepDone;
}

bool Follower::rejoin(const Method::Step& step, bool in_any_hold) {
  const std::vector<Waypoint> waypoints = waypoints_of(step);
  const auto here = std::find_if(waypoints.rbegin(), waypoints.rend(), [&](const Waypoint& point) {
    return point.cube.facets() == cube_.facets() &&
           (in_any_hold || point.cube.frame() == cube_.frame());
  });
  if (here == waypoints.rend()) return false;
  turns_made_ = here->turns_made;
  remaining_ = rotations_between(cube_.frame(), here->cube.frame());
  remaining_.insert(remaining_.end(), here->remaining.begin(), here->remaining.end());
  return true;
}

/// The learner may have started on another piece, or on a sequence from another side.
bool Follower::rejoin_any_step() {
  for (const bool in_any_hold : {false, true}) {
    for (const Rotation frame : Rotation::all()) {
      if (frame(base_) != Face::D) continue;
      for (const Method::Step& step :
           method_->possible_steps(Cube{whole_.facets(), frame}, base_)) {
        if (!rejoin(step, in_any_hold)) continue;
        step_ = step;
        return true;
      }
    }
  }
  return false;
}

/// After a turn that is off the plan and spoils nothing.
Verdict Follower::plan_again() {
  const std::size_t before = stage();
  const auto units_left = [&](const Cube& cube) {
    return method_->unfinished_units(cube, before, base_).size();
  };
  const bool built_one = builds(*method_, before) && units_left(cube_) < units_left(step_->start);
  const bool reached_end =
      step_->kind != Method::Step::Kind::Hold && step_->end().facets() == cube_.facets();
  begin_step(step_->pieces.front());
  if (stage() > before) return Verdict::StageDone;
  return reached_end || built_one ? Verdict::StepDone : Verdict::OtherRoute;
}

Verdict Follower::judge() {
  if (!step_) {
    begin_step({});
    return Verdict::OtherRoute;
  }
  const bool whole = spoilt_pieces(whole_, cube_).empty();
  if (cube_.is_solved()) return finish_step();
  if (rejoin(*step_, false)) {
    if (remaining_.empty()) return finish_step();
    // Pieces that pass through their homes in the middle of a step are not finished work.
    if (whole && spoilt_pieces(cube_, step_->end()).empty()) whole_ = cube_;
    return Verdict::OnPlan;
  }
  if (!whole) {
    if (rejoin(*step_, true)) return Verdict::OnPlan;
    return rejoin_any_step() ? Verdict::OtherRoute : Verdict::Broken;
  }
  return plan_again();
}

Verdict Follower::follow(Move move) {
  const bool was_broken = is_broken();
  if (!was_broken) {
    slip_ = step_ ? std::optional{Slip{move, remaining_.front()}} : std::nullopt;
  }
  cube_.apply(move);
  const Verdict verdict = judge();
  if (verdict == Verdict::Broken) {
    stray_.push_back(move);
    stray_ = simplified(stray_);
    return verdict;
  }
  stray_.clear();
  if (was_broken || verdict != Verdict::OtherRoute) slip_.reset();
  const bool advanced = verdict == Verdict::StepDone || verdict == Verdict::StageDone;
  return was_broken && !advanced ? Verdict::Mended : verdict;
}

}  // namespace rubik::tutor
