#include <algorithm>
#include <cctype>
#include <string>

#include "rubik/solver/goal.h"

namespace rubik::solver {
namespace {

/// The pieces of names such as "DF DFR".
std::vector<Cell> pieces(std::string_view names) {
  std::vector<Cell> cells(1);
  for (const char character : names) {
    if (const auto face = face_of_letter(character)) {
      cells.back() = cells.back() + normal(*face);
    } else {
      cells.emplace_back();
    }
  }
  return cells;
}

constexpr std::string_view kEdges = "UF UR UB UL DF DR DB DL FR FL BR BL";
constexpr std::string_view kCorners = "UFR UFL UBR UBL DFR DFL DBR DBL";
constexpr std::string_view kTwoLayers = "DF DR DB DL FR FL BR BL DFR DFL DBR DBL";
using Patterns = std::vector<Pattern>;

Pattern placed(std::string_view names) { return Pattern{}.place(pieces(names)); }

Pattern edges_oriented() { return Pattern{}.orient(pieces(kEdges), Face::F); }

Pattern domino() {
  return edges_oriented().orient(pieces(kCorners), Face::U).gather(pieces("FR FL BR BL"));
}

Pattern first_block() {
  Pattern block = placed("DL FL BL DFL DBL");
  for (const Cell centre : pieces("U F D B")) block.poses(centre).set();
  return block;
}

/// Half turns make only 96 of the 576 orders that keep each corner in its tetrad.
Patterns half_turn_reduction() {
  const Pattern edges =
      edges_oriented().gather(pieces("FR FL BR BL")).gather(pieces("UF UB DF DB"));
  Patterns patterns;
  std::vector<Cube> cubes(1);
  for (std::size_t next = 0; next < cubes.size(); ++next) {
    const Cube cube = cubes[next];
    Pattern pattern = edges;
    for (const Cell corner : pieces(kCorners)) {
      pattern.poses(corner).reset().set(cube.pose(corner).index());
    }
    if (std::ranges::find(patterns, pattern) != patterns.end()) continue;
    patterns.push_back(pattern);
    for (const Face face : kFaces) cubes.push_back(cube.after(turn(face, 2)));
  }
  return patterns;
}

struct NamedGoal {
  std::string_view name;
  /// A suffix says where this face goes, or these others, or both: "xcross:U", ":FL" or ":UBL".
  std::string_view face;
  std::string_view others;
  /// The first is the default.
  std::string_view listed;
  Patterns (*make)();
};

constexpr std::string_view kAnyFace = "D U F B R L any";

// Not translated: they are what scripts type.
constexpr std::array<NamedGoal, 10> kNamedGoals{{
    {"solved", "", "", "", [] { return Patterns{placed(kEdges).place(pieces(kCorners))}; }},
    {"cross", "D", "", kAnyFace, [] { return Patterns{placed("DF DR DB DL")}; }},
    {"xcross", "D", "FR", kAnyFace, [] { return Patterns{placed("DF DR DB DL FR DFR")}; }},
    {"f2l", "D", "", kAnyFace, [] { return Patterns{placed(kTwoLayers)}; }},
    {"oll", "U", "", "U D F B R L any",
     [] { return Patterns{domino().place(pieces(kTwoLayers))}; }},
    {"eo", "", "FB", "fb rl ud any", [] { return Patterns{edges_oriented()}; }},
    {"eoline", "D", "FB", "fb rl D U F B R L any",
     [] { return Patterns{edges_oriented().place(pieces("DF DB"))}; }},
    {"dr", "", "UD", "ud fb rl any", [] { return Patterns{domino()}; }},
    {"htr", "", "", "", half_turn_reduction},
    {"first-block", "L", "D", "LD RD L R any", [] { return Patterns{first_block()}; }},
}};

std::string in_capitals(std::string_view text) {
  std::string capitals{text};
  for (char& character : capitals) {
    character = static_cast<char>(std::toupper(static_cast<unsigned char>(character)));
  }
  return capitals;
}

/// Whether `suffix`, in capitals, names the goal as `rotation` turns it.
bool is_named(const NamedGoal& goal, Rotation rotation, std::string_view suffix) {
  const auto image = [&](std::string_view faces) {
    std::string letters;
    for (const char face : faces) letters += letter(rotation(*face_of_letter(face)));
    return letters;
  };
  const std::string face = image(goal.face);
  const std::string others = image(goal.others);
  if (suffix == "ANY" || suffix == face) return true;
  if (face == goal.face && others.size() == 2 && std::ranges::is_permutation(suffix, others)) {
    return true;
  }
  return suffix.starts_with(face) && std::ranges::is_permutation(suffix, face + others);
}

Pattern turned(const Pattern& pattern, Rotation rotation) {
  Pattern image;
  for (const std::string_view kind : {kEdges, kCorners, std::string_view{"U R F D L B"}}) {
    for (const Cell piece : pieces(kind)) {
      for (const Rotation pose : Rotation::all()) {
        image.poses(rotation(piece))[rotation.inverse().then(pose).then(rotation).index()] =
            pattern.poses(piece)[pose.index()];
      }
    }
  }
  return image;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  while (!text.empty()) {
    words.push_back(text.substr(0, text.find(' ')));
    text.remove_prefix(std::min(words.back().size() + 1, text.size()));
  }
  return words;
}

}  // namespace

std::vector<GoalName> goal_names() {
  std::vector<GoalName> names;
  names.reserve(kNamedGoals.size());
  for (const NamedGoal& goal : kNamedGoals) names.push_back({goal.name, words_of(goal.listed)});
  return names;
}

std::optional<Goal> goal_named(std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::string name = in_capitals(text.substr(0, colon));
  const auto named = std::ranges::find_if(
      kNamedGoals, [&](const NamedGoal& goal) { return in_capitals(goal.name) == name; });
  if (named == kNamedGoals.end()) return std::nullopt;
  const bool has_suffix = colon != std::string_view::npos;
  if (named->listed.empty()) return has_suffix ? std::nullopt : std::optional{Goal{named->make()}};

  const std::string suffix =
      in_capitals(has_suffix ? text.substr(colon + 1) : words_of(named->listed).front());
  const Pattern upright = named->make().front();
  Goal goal;
  for (const Rotation rotation : Rotation::all()) {
    if (suffix.empty() || !is_named(*named, rotation, suffix)) continue;
    const Pattern pattern = turned(upright, rotation);
    if (std::ranges::find(goal.patterns, pattern) == goal.patterns.end()) {
      goal.patterns.push_back(pattern);
    }
  }
  if (goal.patterns.empty()) return std::nullopt;
  return goal;
}

}  // namespace rubik::solver
