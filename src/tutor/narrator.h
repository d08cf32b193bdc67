#pragma once

#include <fmt/format.h>

#include <algorithm>

#include "rubik/tutor/words.h"
#include "tutor/places.h"
#include "tutor/steps.h"

namespace rubik::tutor {

/// Words one step. "Sticker" and "matches" become "end" and "is flush with" for mirror blocks.
class Narrator {
 public:
  Narrator(const Step& step, const Wording& wording)
      : step_(step),
        wording_(wording),
        piece_(step.pieces.front()),
        kind_(faces_of(piece_).size() == 2 ? "edge" : "corner"),
        base_(centre_name(step.base, wording)),
        top_(centre_name(opposite(step.base), wording)),
        mark_(wording.by_size ? "end" : "sticker") {}

  Explanation explanation() const {
    Explanation result{.title = title(), .situation = situation(), .why = why()};
    Cube cube = step_.start;
    for (const Part& part : step_.parts) {
      const Cube before = cube;
      cube.apply(part.moves);
      result.instructions.push_back(instruction(part, before, cube));
    }
    return result;
  }

 private:
  std::string_view either(std::string_view by_colour, std::string_view by_size) const {
    return wording_.by_size ? by_size : by_colour;
  }

  std::string centre_on(const Cube& cube, Face side) const {
    return centre_name(cube.centre_on(side), wording_);
  }

  /// "between the red and green centres", for any place outside the centres.
  std::string beside_centres(Cell place) const {
    const std::vector<Face> sides = faces_of({place.x, 0, place.z});
    if (sides.size() == 1) return fmt::format("by the {} centre", centre_on(step_.start, sides[0]));
    return fmt::format("between the {} and {} centres", centre_on(step_.start, sides[0]),
                       centre_on(step_.start, sides[1]));
  }

  std::size_t finished_count() const {
    return 4 - unfinished_pieces(step_.start, step_.stage, step_.base).size();
  }

  bool finishes_stage() const { return stage_of(step_.end(), step_.base) != step_.stage; }
  bool has_part(Reason reason) const {
    return std::ranges::count(step_.parts, reason, &Part::reason) > 0;
  }
  /// Whether the two edges that are still to flip lie opposite each other.
  bool is_line() const {
    return place_of(step_.start, step_.pieces[0]) + place_of(step_.start, step_.pieces[1]) ==
           2 * kUp;
  }

  std::string title() const;
  std::string pattern_title() const;
  std::string situation() const;
  std::string piece_situation() const;
  std::string pattern_situation() const;
  std::string instruction(const Part& part, const Cube& before, const Cube& after) const;
  std::string holding(const Part& part, const Cube& after) const;
  std::string aiming(const Part& part, const Cube& after) const;
  std::string pattern_aim() const;
  std::string why() const;
  std::string why_sequence() const;

  const Step& step_;
  Wording wording_;
  Cell piece_;
  std::string_view kind_;
  std::string base_;
  std::string top_;
  std::string_view mark_;
};

}  // namespace rubik::tutor
