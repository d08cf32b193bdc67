#include "cli/beginner.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rubik::cli {
namespace {

/// The letters of the faces in which a cell lies, such as "UFR".
std::string letters_of_cell(Cell cell) {
  std::string letters;
  for (const Face face : {Face::U, Face::D, Face::F, Face::B, Face::R, Face::L}) {
    if (dot(cell, normal(face)) == 1) letters += letter(face);
  }
  return letters;
}

}  // namespace

BeginnerSolution solve_as_beginner(const Permutation& position, const tutor::Wording& wording) {
  const Cube cube{position};
  BeginnerSolution solution{.steps = tutor::plan(cube, tutor::best_base(cube, usual_base(wording))),
                            .wording = wording};
  for (const tutor::Step& step : solution.steps) {
    const Moves moves = step.moves();
    solution.moves.insert(solution.moves.end(), moves.begin(), moves.end());
  }
  return solution;
}

std::vector<std::string> BeginnerSolution::lines() const {
  std::vector<std::string> all;
  all.reserve(steps.size());
  for (const tutor::Step& step : steps) {
    all.push_back(fmt::format("{} // Stage {}, {}: {}", to_string(step.moves()),
                              index(step.stage) + 1, name(step.stage),
                              explain(step, wording).text()));
  }
  return all;
}

Json BeginnerSolution::steps_as_json() const {
  Json all = Json::array();
  for (const tutor::Step& step : steps) {
    Json pieces = Json::array();
    for (const Cell home : step.pieces) {
      pieces.push_back({{"name", piece_name(home, step.base, wording)},
                        {"from", letters_of_cell(step.start.pose(home)(home))},
                        {"home", letters_of_cell(step.start.frame()(home))}});
    }
    all.push_back({{"stage", index(step.stage) + 1},
                   {"stage_name", name(step.stage)},
                   {"moves", to_string(step.moves())},
                   {"sequence", step.sequence ? Json(sequence(*step.sequence).name) : Json()},
                   {"pieces", pieces},
                   {"explanation", explain(step, wording).text()}});
  }
  return all;
}

}  // namespace rubik::cli
