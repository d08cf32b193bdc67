#include "solver/attempt.h"

#include <algorithm>
#include <stdexcept>

#include "i18n/tr.h"

namespace rubik::solver {
namespace {

Cubies checked_cubies(const Permutation& position) {
  const std::optional<Pieces> pieces = pieces_of(position);
  if (!pieces || !invariants_of(*pieces).solvable()) {
    throw std::invalid_argument{tr("no turns lead to this position")};
  }
  return cubies_of(*pieces);
}

Moves written_in(Metric metric, const Turns& turns) {
  Moves moves(turns.size());
  std::ranges::transform(turns, moves.begin(), move_of);
  Moves written;
  for (const Move move : simplified(moves)) {
    if (move.quarter_turns % 2 != 0) {
      written.push_back(move);
    } else if (metric == Metric::HalfTurn) {
      written.push_back({move.layer, 2});
    } else {
      written.insert(written.end(), 2, {move.layer, 1});
    }
  }
  return written;
}

/// By the facet tables, with which the search shares no code.
void check(const Moves& moves, Permutation position) {
  for (const Move move : moves) {
    position = position.then(face_turn(leading_face(move.layer), move.quarter_turns));
  }
  if (!position.is_identity()) throw std::logic_error{tr("the solver's answer is wrong")};
}

}  // namespace

Attempt::Attempt(const Permutation& position, TableSource& tables, const Request& request)
    : position_(position),
      cube_(checked_cubies(position)),
      tables_(tables),
      request_(request),
      deadline_(request.stop, request.seconds) {
  // Each quarter turn changes the corners' parity.
  if (metric() == Metric::QuarterTurn && is_odd_arrangement(pieces_of(position).value().corners)) {
    best_.lower_bound = 1;
  }
}

Moves Attempt::checked(const Turns& solution) const {
  Moves moves(solution.size());
  std::ranges::transform(solution, moves.begin(), move_of);
  check(moves, position_);
  return moves;
}

void Attempt::offer(const Turns& solution) {
  Moves moves = written_in(metric(), solution);
  if (is_within(static_cast<int>(moves.size()))) return;
  check(moves, position_);
  best_.moves = std::move(moves);
  has_answer_ = true;
  report_change();
}

void Attempt::raise_bound(int length) {
  if (has_answer_) length = std::min(length, best_.length());
  if (length <= best_.lower_bound) return;
  best_.lower_bound = length + (length - best_.lower_bound) % length_step();
  report_change();
}

void Attempt::start_reporting() {
  reporting_ = true;
  report_change();
}

void Attempt::report_change() const {
  if (reporting_ && request_.on_progress) request_.on_progress({best_});
}

void Attempt::report(double fraction, double start, std::optional<TableId> table) const {
  if (!reporting_ || !request_.on_progress) return;
  Progress progress{best_, table, fraction};
  if (fraction > 0) progress.seconds_left = (Deadline::now() - start) * (1 - fraction) / fraction;
  request_.on_progress(progress);
}

std::shared_ptr<const Table> Attempt::table(TableId id, Effort effort, const Deadline& deadline) {
  if (effort == Effort::InMemory) return tables_.table(id, effort, {});
  // What cannot be built in time would be thrown away.
  if (deadline.seconds_left() < 2 * info(id).build_seconds) effort = Effort::Load;

  const double start = Deadline::now();
  double last_report = start;
  std::stop_source stop;
  const std::stop_callback forward{request_.stop, [&stop] { stop.request_stop(); }};
  const auto on_progress = [&](double fraction) {
    if (deadline.expired()) stop.request_stop();
    if (Deadline::now() < last_report + kSecondsBetweenReports) return;
    last_report = Deadline::now();
    report(fraction, start, id);
  };
  return tables_.table(id, effort, {request_.threads, stop.get_token(), on_progress});
}

Answer Attempt::finish(Outcome outcome) {
  best_.outcome = outcome;
  return best_;
}

Answer Attempt::finish_if(bool succeeded) {
  if (succeeded) return finish(Outcome::Done);
  return finish(deadline_.cancelled() ? Outcome::Cancelled : Outcome::TimeUp);
}

}  // namespace rubik::solver
