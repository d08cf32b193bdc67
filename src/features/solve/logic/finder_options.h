#pragma once

#include <optional>
#include <string>

#include "rubik/notation/diagnostic.h"
#include "rubik/solver/find.h"
#include "rubik/storage/document.h"

namespace rubik::app {

/// All that one search is asked.
struct FinderQuery {
  solver::Question question;
  std::optional<int> max_length;

  /// Whatever the cubes.
  bool asks_the_same_as(const FinderQuery& other) const;
};

/// The moves that the finder may use, how it counts them, and which answers it is to give.
class FinderOptions {
 public:
  enum class Wanted : std::uint8_t { One, AllShortest, Longer, UpToLength };
  static constexpr int kMostExtra = 20;

  FinderOptions();

  TurnMetric metric = TurnMetric::Half;
  Wanted wanted = Wanted::One;
  /// For Longer, and for UpToLength.
  int extra = 1;
  int max_length = 10;
  bool niss = false;

  /// As they were when their text was last sound.
  const Moves& moves() const { return moves_; }
  const std::string& moves_text() const { return moves_text_; }
  const std::optional<notation::Diagnostic>& moves_error() const { return moves_error_; }
  void read_moves(std::string text);
  /// Takes the layer away, or allows it to turn by any amount.
  void toggle(Layer layer);
  bool is_complete() const { return !moves_.empty() && !moves_error_; }

  FinderQuery query(const Cube& cube, const solver::Goal& goal) const;

  void save(storage::Json& data) const;
  /// Throws if the data are damaged.
  void restore(const storage::Json& data);

 private:
  Moves moves_;
  std::string moves_text_;
  std::optional<notation::Diagnostic> moves_error_;
};

}  // namespace rubik::app
