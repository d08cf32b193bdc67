// A way to solve the cube, as lessons and `solve` see it. A method is a table of stages and the
// steps that lead through them; progress, mistakes, drills and pictures all follow from those.
#pragma once

#include <any>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "i18n/tr.h"
#include "rubik/tutor/words.h"

namespace rubik::tutor {

class Method {
 public:
  /// Pieces that are finished together, such as one edge or a pair.
  using Unit = std::vector<Cell>;

  struct Stage {
    enum class Task : std::uint8_t {
      /// One unit after another, and each that is finished must stay so.
      Build,
      /// All its pieces home, by steps that may move those that already are.
      Place,
      /// All its pieces with the top colour up.
      Orient
    };

    Message name;
    Task task = Task::Place;
    /// By their places when the base is underneath.
    std::vector<Unit> units;
    /// With {colour} or {size}: that of the base, or of the top if `goal_names_top`.
    Message goal_by_colour;
    Message goal_by_size;
    bool goal_names_top = false;

    bool is_within_layer(int height) const;
    bool is_on_top() const { return is_within_layer(1); }
    bool is_underneath() const { return is_within_layer(-1); }
  };

  /// A few turns after which all finished work is whole again.
  struct Step {
    enum class Kind : std::uint8_t {
      /// Turns the whole cube so that the base is underneath.
      Hold,
      /// Turns one layer until its pieces meet their centres.
      LineUp,
      /// Gets its pieces ready, and the next step goes on with them.
      Prepare,
      Solve
    };

    /// Turns with one reason. There are none if the cube already stands as they would leave it.
    struct Part {
      Moves moves;
      /// Those of the step's pieces that it is about; empty for all.
      std::vector<Cell> pieces;
    };

    std::size_t stage = 0;
    Kind kind = Kind::Solve;
    Face base = Face::U;
    Cube start;
    /// The homes of the pieces that it is about.
    std::vector<Cell> pieces;
    std::vector<Part> parts;
    /// The part that is learnt by heart, and what scripts call it.
    std::optional<std::size_t> sequence_part;
    std::string_view sequence;
    /// Whether its situation tells of the cube at its start, and so goes stale with a turn.
    bool situation_is_of_start = true;
    /// The method's own, for explain().
    std::any detail;

    Moves moves() const;
    Cube end() const { return start.after(moves()); }
    /// The piece with which the next step must go on, if any.
    std::optional<Cell> piece_in_hand() const;
  };

  struct Description {
    /// For flags and saved files.
    std::string_view id;
    Message name;
    Message summary;
    /// For whoever has mastered it.
    Message next;
    std::vector<Stage> stages;
    /// Its sequences, if they are few enough for one page.
    std::span<const Sequence> sequences;
  };

  explicit Method(Description description) : description_(std::move(description)) {}
  Method(const Method&) = delete;
  Method& operator=(const Method&) = delete;
  virtual ~Method() = default;

  /// Every step that it allows here: one for each piece or pair that could be taken next.
  virtual std::vector<Step> possible_steps(const Cube& cube, Face base) const = 0;
  /// Empty if the cube is solved; it must be solvable. If the stage still has to place `piece`, the
  /// step is about that.
  virtual std::optional<Step> next_step(const Cube& cube, Face base,
                                        std::optional<Cell> piece) const = 0;
  virtual Explanation explain(const Step& step, const Wording& wording) const = 0;
  /// What to know before the first step, a paragraph each.
  virtual std::vector<std::string> introduction(const Wording& wording) const = 0;
  /// What there is to memorise in a stage, in a few words; empty if nothing.
  virtual std::string to_memorise(std::size_t stage) const = 0;

  const Description& description() const { return description_; }
  const Stage& stage(std::size_t number) const { return description_.stages[number]; }
  /// It is also the number of the stage that a solved cube is at.
  std::size_t stage_count() const { return description_.stages.size(); }
  std::string goal(std::size_t stage, Face base, const Wording& wording) const;

  /// The first stage that is not finished, however the cube is held.
  std::size_t stage_of(const Cube& cube, Face base) const;
  /// By their homes.
  std::vector<Unit> units_of(std::size_t stage, Face base) const;
  std::vector<Unit> unfinished_units(const Cube& cube, std::size_t stage, Face base) const;
  /// The pieces that are not yet as the stage leaves them.
  std::vector<Cell> unfinished_pieces(const Cube& cube, std::size_t stage, Face base) const;
  /// Whether the piece is a centre, or belongs to this stage or an earlier one.
  bool matters(Cell home, std::size_t stage, Face base) const;
  /// The same for a sticker, by its home: of a piece to be oriented, only the top one matters.
  bool sticker_matters(std::size_t sticker, std::size_t stage, Face base) const;

  /// Every step from here to the solved cube, which must be solvable.
  std::vector<Step> plan(const Cube& cube, Face base) const;
  /// A random position, held base down, in which `stage` is the first that is not finished.
  Cube drill_position(std::size_t stage, Face base, Random& random) const;

 private:
  Description description_;
};

/// `unit` and its three images round the vertical axis.
std::vector<Method::Unit> round_the_cube(const Method::Unit& unit);

/// The turn of the whole cube that puts `base` underneath; it must not be there already.
Move holding_turn(const Cube& cube, Face base);
Explanation explain_holding(const Cube& cube, Face base, const Wording& wording);

}  // namespace rubik::tutor
