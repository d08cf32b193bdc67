// The language of the Lab tab and of `rubik-cli calc`; docs/lab.md describes it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "rubik/core/cube.h"
#include "rubik/core/result.h"
#include "rubik/core/turn_metric.h"
#include "rubik/group/element.h"
#include "rubik/group/matrix.h"
#include "rubik/notation/diagnostic.h"

namespace rubik::group {

enum class SearchGoal : std::uint8_t { Any, FewestQuarterTurns, FewestFaceTurns };

struct SearchResult {
  /// Face turns, in playing order, that take the position back to solved.
  Moves solution;
  /// No solution is shorter, in the goal's metric.
  int lower_bound = 0;
};

/// Asks for the fewest turns that take a new cube to `target`, held as that is. Some turns do.
struct TurnsWanted {
  Cube target;
  /// Those that may turn. A quarter turn allows any amount, and a half turn only itself.
  Moves layers;
  TurnMetric metric = TurnMetric::Slice;
  /// The length of a way that is already known, so only shorter ones are of use.
  int best = 0;
};

struct TurnsFound {
  /// Empty if the search was stopped, or there are none shorter than the best.
  std::optional<Moves> turns;
  /// No way is shorter.
  int lower_bound = 0;
};

/// Of the calculator's own long work.
struct WorkProgress {
  /// For shortest(g, G), the length of the best product so far. Empty for distances(G).
  std::optional<int> best;
  /// The length or distance that it has come to.
  int length = 0;
  /// From 0 to 1: of that length, or for distances(G) of the whole group.
  double fraction = 0;
  /// Since this search or count began.
  double seconds = 0;
};

/// What the calculator needs from the program around it.
struct Hooks {
  /// The value of `cube`.
  Permutation cube;
  /// Serves solve(g) and shortest(g), and is given reachable positions only. Without it those two
  /// are errors. Its own error is a reason to show to the user.
  std::function<Result<SearchResult, std::string>(const Permutation&, SearchGoal)> search;
  /// A stopped statement is an error, unless it is a search that has an answer to keep.
  std::stop_token stop;
  /// Serves shortest(g, G) where each generator is one turn. Without it a slower search does.
  std::function<TurnsFound(const TurnsWanted&)> find;
  /// Called about ten times a second.
  std::function<void(const WorkProgress&)> on_progress;
  /// Ends each of the calculator's own searches and counts after this long.
  std::optional<double> seconds;
};

enum class Kind : std::uint8_t { Nothing, Number, Truth, Element, Matrix, Group, Text };

/// The outcome of one statement.
struct Answer {
  /// The expression or command as it was written.
  std::string source;
  /// The name that was given to the value, if any.
  std::string name;
  Kind kind = Kind::Nothing;
  /// What to print, with no final line end. An assignment prints nothing.
  std::string text;
  std::vector<std::string> notes;
  /// shortest(g) was stopped before it had a proof.
  bool unproved = false;

  std::optional<Element> element;
  /// The element that was asked about, labelled as it was written: R U in order(R U).
  std::optional<Element> subject;
  /// Those of the group that is the answer or was asked about: R and U in order(<R, U>).
  std::vector<Element> generators;
  std::shared_ptr<const FacetMatrix> matrix;
  /// A group's generators, or the elements that elements(G) and table(G) list.
  std::vector<Element> members;
  /// From table(G): table[a][b] is the index among the members of the product `a b`.
  std::vector<std::vector<std::size_t>> table;
  /// From distances(G): how many elements are at each distance, from 0.
  std::vector<std::uint64_t> distances;
  /// It took a solve(g, G) or a shortest(g, G), which can give a cube's solution away.
  bool searched = false;
};

struct HelpEntry {
  /// What follows `help` to ask for it.
  std::string_view topic;
  std::string_view usage;
  std::string_view meaning;
  /// A statement that works in a new calculator.
  std::string_view example;
};

/// Every form and function of the language.
std::vector<HelpEntry> help_entries();

class Variables;

/// Holds the named values. A copy is independent, so it can go to another thread.
class Calculator {
 public:
  Calculator();
  Calculator(const Calculator& other);
  Calculator& operator=(const Calculator& other);
  ~Calculator();

  /// Runs statements, separated by semicolons or line ends, and reports each as it ends. Stops at
  /// the first error, and returns it; the statement at fault changes nothing.
  [[nodiscard]] std::optional<notation::Diagnostic> run(std::string_view statements,
                                                        const Hooks& hooks,
                                                        const std::function<void(Answer)>& report);

  /// Sorted.
  std::vector<std::string> names() const;

  /// All named values, as text for restore().
  std::string save() const;
  /// Adds the saved values, and returns how many lines it passed over because they are damaged.
  std::size_t restore(std::string_view saved);

 private:
  std::unique_ptr<Variables> variables_;
};

}  // namespace rubik::group
