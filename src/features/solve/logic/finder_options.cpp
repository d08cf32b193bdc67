#include "features/solve/logic/finder_options.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "notation/algorithm/move_set.h"
#include "session/saving/saved_number.h"

namespace rubik::app {
namespace {

/// Saved by its number.
template <typename Enum>
Enum saved_option(const storage::Json& data, Enum last) {
  const auto option = static_cast<Enum>(saved_number<std::uint8_t>(data));
  if (option > last) throw std::invalid_argument{"option"};
  return option;
}

}  // namespace

bool FinderQuery::asks_the_same_as(const FinderQuery& other) const {
  const solver::Question& theirs = other.question;
  return question.goal.patterns == theirs.goal.patterns &&
         question.goal.spins == theirs.goal.spins &&
         std::ranges::is_permutation(question.moves, theirs.moves) &&
         question.metric == theirs.metric && question.all == theirs.all &&
         question.extra == theirs.extra && question.niss == theirs.niss &&
         max_length == other.max_length;
}

FinderOptions::FinderOptions() {
  for (const Layer layer : {Layer::U, Layer::D, Layer::R, Layer::L, Layer::F, Layer::B})
    toggle(layer);
}

void FinderOptions::read_moves(std::string text) {
  moves_text_ = std::move(text);
  moves_error_.reset();
  if (moves_text_.find_first_not_of(' ') == std::string::npos) {
    moves_.clear();
  } else if (const auto parsed = notation::parse_move_set(moves_text_)) {
    moves_ = *parsed;
  } else {
    moves_error_ = parsed.error();
  }
}

void FinderOptions::toggle(Layer layer) {
  if (std::erase_if(moves_, [&](Move move) { return move.layer == layer; }) == 0)
    moves_.push_back({layer});
  moves_text_ = to_string(moves_);
  moves_error_.reset();
}

FinderQuery FinderOptions::query(const Cube& cube, const solver::Goal& goal) const {
  FinderQuery result{{.cube = cube,
                      .goal = goal,
                      .moves = moves_,
                      .metric = metric,
                      .all = wanted != Wanted::One,
                      .niss = niss}};
  if (wanted == Wanted::Longer) result.question.extra = extra;
  if (wanted == Wanted::UpToLength) result.max_length = result.question.extra = max_length;
  return result;
}

void FinderOptions::save(storage::Json& data) const {
  data = {{"moves", to_string(moves_)}, {"metric", metric}, {"wanted", wanted}, {"extra", extra},
          {"max_length", max_length},   {"niss", niss}};
}

void FinderOptions::restore(const storage::Json& data) {
  FinderOptions saved;
  saved.read_moves(data.at("moves"));
  if (saved.moves_error_) throw std::invalid_argument{"moves"};
  saved.metric = saved_option(data.at("metric"), TurnMetric::Slice);
  saved.wanted = saved_option(data.at("wanted"), Wanted::UpToLength);
  saved.extra = std::clamp(saved_number<int>(data.at("extra")), 1, kMostExtra);
  saved.max_length =
      std::clamp(saved_number<int>(data.at("max_length")), 1, solver::kMaxFindLength);
  saved.niss = data.at("niss");
  *this = std::move(saved);
}

}  // namespace rubik::app
