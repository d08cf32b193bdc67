#include "features/review/logic/reviewer.h"

#include <algorithm>

#include "play/sessions.h"
#include "review/reconstruction.h"
#include "session/clip.h"

namespace rubik::app {
namespace {

/// The eye needs a moment to take in a position before it moves.
constexpr double kReviewLeadIn = 0.7;
/// A text field is slow with more.
constexpr std::size_t kLongestEditedText = std::size_t{64} * 1024;

}  // namespace

void Reviewer::open(const play::Solve& solve) {
  open(solve.session == 0 ? RecordedSolve{Cube{}.after(solve.scramble), std::nullopt, solve.turns}
                          : RecordedSolve{play::start_of(solve), kWesternScheme, solve.turns});
}

void Reviewer::open(const RecordedSolve& solve) {
  source_.clear();
  warnings_.clear();
  error_.reset();
  if (!solve.can_be_reviewed()) {
    job_.cancel();
    error_ = {.cause = tr_n("a review needs a scramble, and then from 1 to {count} move",
                            "a review needs a scramble, and then from 1 to {count} moves",
                            review::kMostMoves)};
    return;
  }
  job_.start([solve, algorithms = algorithms_](const std::stop_token& stop) {
    return Outcome{review::review_of(solve.attempt(), algorithms, stop), solve.scheme};
  });
}

void Reviewer::open_text(std::string reconstruction) {
  source_ = std::move(reconstruction);
  warnings_.clear();
  error_.reset();
  if (source_.size() <= kLongestEditedText) text = source_;
  job_.start([source = source_,
              algorithms = algorithms_](const std::stop_token& stop) -> notation::Parsed<Outcome> {
    auto reading = review::read_reconstruction(source);
    if (!reading) return reading.error();
    // Scrambles are written for a cube with white on top and green in front.
    return Outcome{review::review_of(std::move(reading->attempt), algorithms, stop), kWesternScheme,
                   std::move(reading->warnings)};
  });
}

void Reviewer::take(notation::Parsed<Outcome> outcome) {
  if (!outcome) {
    error_ = outcome.error();
    return;
  }
  close();
  review_ = std::move(outcome->review);
  scheme_ = outcome->scheme;
  warnings_ = std::move(outcome->warnings);
  for (const Cube& cube : review::positions_of(review_->attempt)) {
    if (!cube.is_solved()) positions_.push_back(cube.facets());
  }
  if (page_.is_shown()) go_to(review_->split.inspection());
}

void Reviewer::close() {
  job_.cancel();
  review_.reset();
  positions_.clear();
  error_.reset();
  warnings_.clear();
  replay_.reset();
  retry_.reset();
}

void Reviewer::set_cube(const Cube& cube) {
  replay_.reset();
  watched_.reset();
  retry_.reset();
  const bool has_own_colours = scheme() != workspace().settings.scheme;
  Session& session = workspace().session;
  // However much is looked at, the history gains one jump, and undo leads back to the user's cube.
  if (own_steps_from_) session.seek(*own_steps_from_, kByReview);
  own_steps_from_ = session.history().position();
  session.jump(cube, {"review"}, kByReview, has_own_colours ? scheme_ : std::nullopt);
}

void Reviewer::go_to(std::size_t move) {
  set_cube(review_->cube_after(move));
  replay_.emplace(workspace().session, workspace().settings, review_->attempt, move);
}

void Reviewer::replay_from(std::size_t move) {
  go_to(move);
  replay_->play(workspace().now, kReviewLeadIn);
}

void Reviewer::watch(std::size_t finding) {
  const review::Finding& shown = review_->findings[finding];
  review::Attempt line{review_->cube_after(shown.begin), shown.better};
  set_cube(line.start);
  watched_ = finding;
  replay_.emplace(workspace().session, workspace().settings, std::move(line), 0);
  replay_->play(workspace().now, kReviewLeadIn);
}

void Reviewer::try_again(std::size_t move) {
  const review::Split& split = review_->split;
  const std::size_t step = split.step_at(move);
  const std::size_t begin = split.method == review::Method::Other ? move : split.steps[step].begin;
  set_cube(review_->cube_after(begin));
  retry_ = Retry{step, begin};
}

bool Reviewer::awaits(Action action) const {
  return is_on_show() && (action == Action::PlayPause || action == Action::Next ||
                          action == Action::Back || action == Action::Replay);
}

bool Reviewer::on_action(Action action) {
  if (!awaits(action)) return false;
  if (retry_) {
    if (action == Action::Replay) try_again(retry_->begin);
    if (action == Action::PlayPause) replay_from(retry_->begin);
    return true;
  }
  const std::size_t start = review_->split.inspection();
  if (!replay_) go_to(start);
  if (action == Action::Next) {
    replay_->step();
  } else if (action == Action::Back) {
    replay_->step_back();
  } else if (action == Action::Replay) {
    go_to(start);
  } else if (replay_->is_playing()) {
    replay_->pause();
  } else if (!replay_->is_at_end()) {
    replay_->play(workspace().now);
  } else {
    watched_ ? watch(*watched_) : replay_from(start);
  }
  return true;
}

bool Reviewer::on_paste(std::string_view pasted) {
  if (!page_.is_shown()) return false;
  open_text(std::string{pasted});
  return true;
}

std::optional<Clip> Reviewer::clip() const {
  if (!is_on_show()) return std::nullopt;
  if (watched()) return Clip{tr("The shorter way"), replay_->line().start, replay_->line().moves};
  return Clip{tr("The solve under review"), review_->attempt.start, review_->attempt.moves};
}

bool Reviewer::is_helping() const {
  return is_on_show() &&
         std::ranges::find(positions_, workspace().session.cube().facets()) != positions_.end();
}

std::string Reviewer::name_of(const JumpLabel& jump) const {
  return jump.kind == "review" ? tr_in("jump", "Review") : "";
}

void Reviewer::on_change(const Change& change) {
  if (change.origin == kByReview) return;
  own_steps_from_.reset();
  replay_.reset();
  if (!retry_) return;
  // A turn too many leaves the result in sight.
  if (retry_->result && change.origin == kByHand && change.kind != Change::Kind::Jump) return;
  if (recorder_.current().turns.empty()) return retry_.reset();
  retry_->result = effort_if_done(*review_, *retry_, recorder_.current());
}

void Reviewer::stop() {
  job_.cancel();
  retry_.reset();
  if (replay_) replay_->pause();
}

Pace Reviewer::update() {
  const bool was_working = is_working();
  if (auto outcome = job_.take()) take(*std::move(outcome));
  if (replay_ && !page_.is_shown()) replay_->pause();
  if (!replay_ || !replay_->is_playing()) return was_working ? Pace::Slow : Pace::Rest;
  replay_->update(workspace().now);
  return Pace::Smooth;
}

}  // namespace rubik::app
