#include "review/reconstruction.h"

#include <algorithm>
#include <cmath>

#include "i18n/tr.h"
#include "notation/algorithm/link.h"
#include "notation/algorithm/study.h"
#include "notation/text/characters.h"

namespace rubik::review {
namespace {

using notation::Diagnostic;
using notation::Macro;
using notation::Study;

/// A link may hold a set-up as long as the solve, and the solve's inverse.
constexpr std::size_t kMostWrittenMoves = 3 * kMostMoves;

Diagnostic too_many_moves() {
  return {.cause = tr_n("a review takes at most {count} move",
                        "a review takes at most {count} moves", kMostMoves),
          .is_limit = true};
}

Moves moves_of(const Macro& written) {
  Moves moves;
  for (const notation::MacroTurn& turn : written.turns) moves.push_back(turn.move);
  return moves;
}

/// A reconstruction is often passed on with the link that plays it. Such lines become spaces, so
/// that all else keeps its place.
std::string without_links(std::string_view text, std::string& linked_scramble) {
  std::string rest{text};
  for (notation::Cursor cursor{text}; !cursor.at_end(); cursor.advance()) {
    const std::uint32_t begin = cursor.offset();
    cursor.skip_to_line_end();
    const std::string_view line = text.substr(begin, cursor.offset() - begin);
    if (const auto link = notation::read_whole_link(line)) {
      if (!link->ends_at_setup) linked_scramble = link->setup;
      rest.replace(begin, line.size(), line.size(), ' ');
    }
    if (cursor.at_end()) break;
  }
  return rest;
}

/// read_study() knows an unnamed scramble by being solved, which that of a DNF is not. Returns how
/// many moves it has.
std::size_t unsolved_scramble(std::string_view text, const Macro& written) {
  constexpr std::size_t kShortestScramble = 15;
  if (written.lines.size() < 2) return 0;
  const auto first = written.turns_of(written.lines.front());
  const bool looks_like_one =
      first.size() >= kShortestScramble && std::ranges::all_of(first, [&](const auto& turn) {
        return reach(turn.move.layer) == Reach::Outer &&
               !text.substr(turn.source.end).starts_with('@');
      });
  return looks_like_one ? first.size() : 0;
}

struct WrittenTime {
  double value = 0;
  bool has_fraction = false;
};

/// The "@132" with which `text` starts.
std::optional<WrittenTime> time_at(std::string_view text) {
  const auto is_digit_at = [&](std::size_t place) {
    return place < text.size() && text[place] >= '0' && text[place] <= '9';
  };
  if (!text.starts_with('@') || !is_digit_at(1)) return std::nullopt;
  WrittenTime time;
  std::size_t place = 1;
  for (; is_digit_at(place); ++place) time.value = 10 * time.value + (text[place] - '0');
  time.has_fraction = text.substr(place).starts_with('.') && is_digit_at(place + 1);
  for (double unit = 0.1; time.has_fraction && is_digit_at(++place); unit /= 10) {
    time.value += unit * (text[place] - '0');
  }
  return time;
}

struct BadTime {
  std::size_t move = 0;
  const char* cause = nullptr;
};

Result<std::vector<Milliseconds>, BadTime> times_in(std::string_view text,
                                                    std::span<const notation::MacroTurn> turns) {
  constexpr double kDay = 86'400'000;
  std::vector<std::optional<WrittenTime>> written;
  for (const auto& turn : turns) written.push_back(time_at(text.substr(turn.source.end)));
  const auto first = std::ranges::find_if(written, [](auto time) { return time.has_value(); });
  if (first == written.end()) return std::vector<Milliseconds>{};

  // Some recorders give the time of day.
  const double zero = (*first)->value > kDay ? (*first)->value : 0;
  std::vector<double> clock;
  bool has_fractions = false;
  for (std::size_t i = 0; i < turns.size(); ++i) {
    const double before = clock.empty() ? 0 : clock.back();
    if (!written[i] && !is_rotation(turns[i].move)) return BadTime{i, tr("this turn has no time")};
    clock.push_back(written[i] ? written[i]->value - zero : before);
    if (clock.back() < before) return BadTime{i, tr("this is timed before the move before it")};
    if (!(clock.back() <= kDay)) return BadTime{i, tr("this time is more than a day")};
    has_fractions = has_fractions || (written[i] && written[i]->has_fraction);
  }
  const double unit = has_fractions && clock.back() < 1000 ? 1000 : 1;
  std::vector<Milliseconds> times;
  times.reserve(clock.size());
  for (const double each : clock) times.push_back(std::llround(each * unit));
  if (times.back() == 0) times.clear();
  return times;
}

}  // namespace

notation::Parsed<Reconstruction> read_reconstruction(std::string_view text,
                                                     const std::optional<Cube>& scrambled) {
  if (text.size() > kMostTextBytes) {
    return Diagnostic{
        .cause = tr("a review takes at most {size} KiB of text", "size"_a = kMostTextBytes / 1024),
        .is_limit = true};
  }
  std::string linked_scramble;
  std::string kept = without_links(text, linked_scramble);
  auto whole = notation::parse_in_lines(kept, kMostWrittenMoves);
  if (kept != text && whole && whole->turns.empty()) {
    kept = text;
    whole = notation::parse_in_lines(kept, kMostWrittenMoves);
  }
  if (!whole) {
    return whole.error().is_limit && whole.error().line == 0 ? too_many_moves() : whole.error();
  }
  if (whole->turns.empty()) return Diagnostic{.cause = tr("there are no turns to review")};

  Study study = notation::read_study(kept);
  const auto solution = notation::parse_in_lines(study.algorithm, kMostWrittenMoves);
  if (!solution) return Diagnostic{.cause = solution.error().cause};
  Cube start = Cube{}.after(notation::turns_to_start(study));
  Moves moves = moves_of(*solution);
  if (start == Cube{}) {
    const std::size_t count = unsolved_scramble(study.algorithm, *solution);
    const Cube guess = Cube{}.after(std::span{moves}.first(count));
    if (count > 0 && (!scrambled || scrambled == guess)) {
      start = guess;
      moves.erase(moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(count));
    } else if (const auto linked = notation::parse_in_lines(linked_scramble, kMostMoves)) {
      start.apply(moves_of(*linked));
    }
  }
  if (moves.size() > kMostMoves) return too_many_moves();
  if (scrambled && !start.is_solved() && start.facets() != scrambled->facets()) {
    return Diagnostic{.cause = tr("this has a scramble of its own, which is not the one given"),
                      .fix = tr("leave one of them out")};
  }
  if (scrambled && start.is_solved()) start = *scrambled;
  if (start.is_solved()) {
    return Diagnostic{.cause = tr("there is no scramble, or it leaves the cube solved"),
                      .fix = tr("put it on a first line, after \"Scramble:\"")};
  }
  if (count_turns(moves) == 0) {
    return Diagnostic{.cause = tr("there are no turns after the scramble"),
                      .fix = tr("if its lines were joined, end one after each comment")};
  }

  Reconstruction result{{start, moves}, whole->warnings};
  const auto times = times_in(study.algorithm, std::span{solution->turns}.last(moves.size()));
  if (times) {
    result.attempt.times = *times;
  } else {
    // The solution's turns are the last of the whole text's, in a link too.
    const std::size_t from_end = std::min(moves.size() - times.error().move, whole->turns.size());
    result.warnings.push_back(notation::diagnostic_at(
        kept, whole->turns[whole->turns.size() - from_end].source, times.error().cause,
        tr("the solve is reviewed without its times")));
  }
  return result;
}

}  // namespace rubik::review
