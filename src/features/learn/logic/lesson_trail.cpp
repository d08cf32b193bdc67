#include "features/learn/logic/lesson_trail.h"

#include <algorithm>

namespace rubik::app {

LessonTrail::LessonTrail(const Session& session, std::shared_ptr<const tutor::Method> method,
                         Face base)
    : session_(session),
      start_(session.history().position()),
      moments_{{tutor::Follower{std::move(method), session.cube(), base}}} {}

bool LessonTrail::follow(const Change& change) {
  if (change.kind == Change::Kind::Seek) {
    const std::size_t position = session_.history().position();
    if (position < start_ || position >= start_ + moments_.size()) return false;
    const bool was_broken = latest().lesson.is_broken();
    latest_ = position - start_;
    if (was_broken && !latest().lesson.is_broken()) {
      moments_[latest_].verdict = tutor::Verdict::Mended;
    }
    shown_ = std::min(shown_, latest_);
    return true;
  }
  const bool by_hand = change.origin == kByHand || change.origin == kByTeacher;
  if (change.kind == Change::Kind::Jump || !by_hand) return false;

  forget_undone();
  for (const Move move : change.turns) {
    Moment next = moments_.back();
    next.earlier_stage = next.lesson.stage();
    next.verdict = next.lesson.follow(move);
    moments_.push_back(std::move(next));
    ++latest_;
  }
  return true;
}

void LessonTrail::forget_undone() {
  moments_.erase(moments_.begin() + static_cast<std::ptrdiff_t>(latest_ + 1), moments_.end());
}

void LessonTrail::keep_up_with_picture() {
  shown_ = std::max(shown_, latest_ - std::min(latest_, session_.turns_pending()));
}

std::size_t LessonTrail::last_unbroken() const {
  std::size_t moment = latest_;
  while (moments_[moment].lesson.is_broken()) --moment;
  return start_ + moment;
}

std::size_t LessonTrail::step_start() const {
  const auto begins_step = [](const tutor::Follower& lesson) {
    return lesson.step() && lesson.step()->start == lesson.cube();
  };
  std::size_t moment = latest_ > 0 ? latest_ - 1 : 0;
  while (moment > 0 && !begins_step(moments_[moment].lesson)) --moment;
  return start_ + moment;
}

}  // namespace rubik::app
