#include "rubik/tutor/lesson.h"

#include "tutor/follower.h"
#include "tutor/methods/beginner/beginner.h"

namespace rubik::tutor {

Lesson::Lesson(const Cube& cube, Face base) { become({beginner_method(), cube, base}); }

void Lesson::become(Follower follower) {
  follower_ = std::make_shared<const Follower>(std::move(follower));
  cube_ = follower_->cube();
  step_.reset();
  if (const auto& step = follower_->step()) step_ = std::any_cast<Step>(step->detail);
}

Verdict Lesson::follow(Move move) {
  Follower next = *follower_;
  const Verdict verdict = next.follow(move);
  become(std::move(next));
  return verdict;
}

Face Lesson::base() const { return follower_->base(); }

std::size_t Lesson::turns_made() const { return follower_->turns_made(); }

Moves Lesson::remaining() const { return follower_->remaining(); }

bool Lesson::is_broken() const { return follower_->is_broken(); }

Moves Lesson::way_back() const { return follower_->way_back(); }

std::vector<Cell> Lesson::broken_pieces() const { return follower_->broken_pieces(); }

}  // namespace rubik::tutor
