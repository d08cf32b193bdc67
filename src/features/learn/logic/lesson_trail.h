#pragma once

#include <vector>

#include "session/session.h"
#include "tutor/follower.h"

namespace rubik::app {

inline constexpr Origin kByTeacher{"teacher"};

/// A lesson as it stood at each place in the history, so that undo and redo take it along.
class LessonTrail {
 public:
  struct Moment {
    tutor::Follower lesson;
    /// On the turn that led here.
    tutor::Verdict verdict = tutor::Verdict::OnPlan;
    /// The stage in which that turn was made.
    std::size_t earlier_stage = 0;
  };

  /// Starts from the session's cube, which must be solvable.
  LessonTrail(const Session& session, std::shared_ptr<const tutor::Method> method, Face base);

  /// False if the change leads off the trail, which is then of no more use.
  [[nodiscard]] bool follow(const Change& change);
  /// Moves shown() on as the picture shows the turns.
  void keep_up_with_picture();

  /// For the cube as it truly is.
  const Moment& latest() const { return moments_[latest_]; }
  /// For the cube in the picture.
  const Moment& shown() const { return moments_[shown_]; }
  std::size_t turns_made() const { return latest_; }

  /// The place in the history of latest().
  std::size_t position() const { return start_ + latest_; }
  /// For when the history has other steps after position().
  void forget_undone();
  /// The last place in the history at which no work was broken.
  std::size_t last_unbroken() const;
  /// The place where the present step began, or the one before if no turn of it has been made.
  std::size_t step_start() const;

 private:
  const Session& session_;
  std::size_t start_;
  std::vector<Moment> moments_;
  std::size_t latest_ = 0;
  std::size_t shown_ = 0;
};

}  // namespace rubik::app
