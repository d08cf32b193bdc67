#pragma once

#include <optional>
#include <set>

#include "features/practice/logic/result_log.h"
#include "session/activity.h"

namespace rubik::app {

/// Times solves of a cube in the user's hands: hold Space, release it, and any key stops.
class RealCube final : public Activity {
 public:
  enum class Phase : std::uint8_t { Idle, Inspecting, Running };
  /// Of the key that starts the clock. One that is let go too soon starts nothing.
  enum class Hold : std::uint8_t { None, TooShort, Ready };

  RealCube(const Feature& page, ResultLog& results)
      : Activity(page), page_(page), results_(results) {}

  bool with_inspection = false;

  Phase phase() const { return phase_; }
  Hold hold() const;
  /// Of the inspection or the solve under way, as of this frame.
  play::Milliseconds elapsed() const { return Moment{workspace().now}.since(began_); }
  /// Earned by the inspection so far.
  play::Penalty penalty() const;
  /// Empty while it is being worked out.
  const std::optional<Moves>& scramble() const { return scramble_; }
  /// The one just made, until the next starts. Null if there is none.
  const play::Solve* last_solve() const;
  /// The kinds of average, by their places, in which it beat all the earlier ones.
  const std::vector<std::size_t>& new_bests() const { return new_bests_; }

  /// The one that solves are added to. It is never a deleted one.
  const SessionResults& session() const;
  void choose_session(std::uint64_t id);
  /// By a session that is not deleted, other than `asker`. Such a name is refused.
  bool is_name_taken(std::string_view name, std::optional<std::uint64_t> asker = {}) const;
  /// And chooses it.
  void make_session(std::string_view name);
  void rename_session(std::uint64_t id, std::string_view name);
  /// The last one stays.
  bool can_delete_session() const;
  void set_session_deleted(std::uint64_t id, bool is_deleted);

  void on_key_edge(const KeyEdge& edge) override;
  bool holds_keyboard() const override;
  bool on_key(const KeyPress& press) override;
  bool on_action(Action action) override;
  std::string turn_refusal() const override;
  /// Ends an inspection.
  void stop() override;
  Pace update() override;

  std::string_view saved_name() const override { return "real_cube"; }
  void save(storage::Json& data) const override;
  void restore(const storage::Json& data) override;

 private:
  struct Moment {
    /// Of the frame that it came in.
    double now = 0;
    /// A key has one; a click has none.
    std::optional<std::int64_t> stamp;

    play::Milliseconds since(const Moment& earlier) const;
  };
  struct HeldKey {
    int code = 0;
    Moment since;
  };

  bool inspects_next() const { return phase_ == Phase::Idle && with_inspection; }
  void begin(const Moment& moment);
  void finish(const Moment& moment, play::Penalty penalty);

  const Feature& page_;
  ResultLog& results_;
  std::uint64_t session_id_ = play::kFirstRealSession;
  Phase phase_ = Phase::Idle;
  Moment began_;
  play::Penalty penalty_ = play::Penalty::None;
  /// The key that went down last, until it comes up.
  std::optional<HeldKey> newest_key_;
  std::optional<HeldKey> start_key_;
  /// Those that stopped the clock, and any that came down with them.
  std::set<int> stop_keys_;
  std::optional<std::uint64_t> last_id_;
  std::vector<std::size_t> new_bests_;
  std::optional<Moves> scramble_;
  /// It works one scramble ahead.
  std::optional<Moves> next_scramble_;
  Job<Moves> scrambling_;
};

}  // namespace rubik::app
